import type { Tone } from "../data/report";

// Okabe and Ito's colours for readers with any colour vision, with wine for black.
export const palette = [
  "#1d86cf",
  "#e69f00",
  "#009e73",
  "#cc79a7",
  "#d55e00",
  "#56b4e9",
  "#d9c927",
  "#b03074",
];

export const seriesColor = (index: number) => palette[index % palette.length];

export const toneColors: Record<Exclude<Tone, "plain">, string> = {
  good: palette[2],
  warning: palette[1],
  bad: palette[4],
};

const listeners: (() => void)[] = [];
const root = document.documentElement;

export const isDark = () => root.dataset.theme === "dark";

export function setDark(dark: boolean) {
  root.dataset.theme = dark ? "dark" : "light";
  for (const listener of listeners) listener();
}

export function onTheme(listener: () => void) {
  listeners.push(listener);
}

/** A colour of style/theme.css, for what CSS does not draw. */
export const themeColor = (name: string) => getComputedStyle(root).getPropertyValue(name).trim();

const system = matchMedia("(prefers-color-scheme: dark)");
system.onchange = () => setDark(system.matches);
setDark(system.matches);
