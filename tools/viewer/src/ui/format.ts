import type { Axis, Estimate } from "../data/report";

/** Rounded for reading: two decimals, or three significant digits below 1. */
export function shortText(number: number): string {
  return String(Number(Math.abs(number) < 1 ? number.toPrecision(3) : number.toFixed(2)));
}

export function axisText({ label, unit }: Axis): string {
  return unit ? `${label} (${unit})` : label;
}

export function valueText(number: number, unit: string): string {
  return unit === "%" ? `${Number((number * 100).toFixed(1))}%` : shortText(number);
}

export function estimateText({ value, low, high }: Estimate, unit: string): string {
  if (value === null) return "no value";
  const text = valueText(value, unit) + (unit && unit !== "%" ? ` ${unit}` : "");
  if (low === null || high === null || low === high) return text;
  return `${text} (${valueText(low, unit)} to ${valueText(high, unit)})`;
}

/** "laser_beam" as "Laser beam". */
export function sentenceCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}
