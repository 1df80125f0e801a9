// Charts of coloured cells.
import * as Plot from "@observablehq/plot";
import type { Estimate, HeatMap, Matchups } from "../data/report";
import { div, element } from "../ui/dom";
import { axisText, estimateText, valueText } from "../ui/format";
import { isDark } from "../ui/theme";
import { chart, labelWidth } from "./frame";

interface Cell extends Estimate {
  row: number;
  column: number;
}

function cellsOf(grid: Estimate[][]): Cell[] {
  return grid.flatMap((cells, row) => cells.map((cell, column) => ({ ...cell, row, column })));
}

function namedScale(names: string[], label: string, every = 1): Plot.ScaleOptions {
  const domain = names.map((_, i) => i);
  return {
    type: "band",
    domain,
    label,
    padding: 0,
    tickSize: 0,
    tickPadding: 8,
    ticks: domain.filter((i) => i % every === 0),
    tickFormat: (i: number) => names[i],
  };
}

const tip = (cells: Cell[], title: (cell: Cell) => string) =>
  Plot.tip(cells, Plot.pointer({ x: "column", y: "row", title, lineWidth: 40 }));

export function heatMapChart({ x, y, value: axis, columns, rows, cells: grid }: HeatMap) {
  const cells = cellsOf(grid);
  const known = cells.filter((cell) => cell.value !== null);
  const values = known.map((cell) => cell.value ?? 0).sort((a, b) => a - b);
  const bright = 0.4 * values[0] + 0.6 * values[values.length - 1];
  const text = (cell: Cell) => valueText(cell.value ?? 0, axis.unit);
  const title = (cell: Cell) =>
    `${x.label}: ${columns[cell.column]}\n${y.label}: ${rows[cell.row]}\n` +
    `${axis.label}: ${estimateText(cell, axis.unit)}`;
  const rowHeight = Math.min(40, 560 / rows.length);
  const marginLeft = labelWidth(rows) + 30;
  return chart((width) => {
    const columnWidth = (width - marginLeft) / columns.length;
    const roomy = rowHeight > 16 && columnWidth > labelWidth(known.map(text)) - 8;
    const at = { x: "column", y: "row" };
    const ink = (cell: Cell) => ((cell.value ?? 0) > bright ? "#111" : "#fff");
    return {
      height: Math.max(rows.length * rowHeight, 160) + 54,
      marginLeft,
      marginBottom: 46,
      x: namedScale(columns, axisText(x), Math.ceil(labelWidth(columns) / columnWidth)),
      y: { ...namedScale(rows, axisText(y), Math.ceil(18 / rowHeight)), reverse: true },
      color: {
        type: "linear",
        scheme: "viridis",
        legend: known.length > 0,
        label: axisText(axis),
        tickFormat: (value: number) => valueText(value, axis.unit),
      },
      marks: [
        Plot.cell(cells, { ...at, fill: "var(--raised)", inset: roomy ? 1 : 0 }),
        Plot.cell(known, { ...at, fill: "value", inset: roomy ? 1 : 0, r: roomy ? 3 : 0 }),
        roomy ? Plot.text(known, { ...at, text, fill: ink }) : null,
        tip(cells, title),
      ],
    };
  });
}

interface Matrix {
  heading: string;
  grid: Estimate[][];
  /** The value that has no colour, and how far from it the colour is full. */
  neutral: number;
  reach: number;
  text: (value: number) => string;
}

function matrixChart(names: string[], { heading, grid, neutral, reach, text }: Matrix) {
  const cells = cellsOf(grid);
  const known = cells.filter((cell) => cell.value !== null);
  const at = { x: "column", y: "row" };
  const strong = (cell: Cell) => Math.abs((cell.value ?? 0) - neutral) > reach * 0.7;
  const title = (cell: Cell) =>
    `${names[cell.row]} against ${names[cell.column]}\n${estimateText(cell, "%")}`;
  const marginLeft = labelWidth(names) + 22;
  const drawing = chart((width) => {
    const slanted = (width - marginLeft) / names.length < labelWidth(names) - 10;
    const marginBottom = slanted ? 34 + labelWidth(names) * 0.55 : 46;
    return {
      height: names.length * 42 + marginBottom,
      marginLeft,
      marginBottom,
      x: { ...namedScale(names, "Opponent"), tickRotate: slanted ? -35 : 0 },
      y: namedScale(names, "Ability"),
      color: {
        type: "linear",
        clamp: true,
        domain: [neutral - reach, neutral, neutral + reach],
        range: ["#c2540a", isDark() ? "#272c36" : "#f1f2f5", "#146eb4"],
      },
      marks: [
        Plot.cell(cells, { ...at, stroke: "var(--line)", inset: 2, r: 4 }),
        Plot.cell(known, { ...at, fill: "value", inset: 1.5, r: 4 }),
        Plot.text(known, {
          ...at,
          text: (cell: Cell) => text(cell.value ?? 0),
          fill: (cell: Cell) => (strong(cell) || isDark() ? "#fff" : "#111"),
        }),
        tip(known, title),
      ],
    };
  });
  return div("", element("h3", "", heading), drawing);
}

export function matchupsChart({ names, before, after }: Matchups): HTMLElement {
  const rates = { neutral: 0.5, reach: 0.5, text: (rate: number) => `${Math.round(rate * 100)}%` };
  if (after.length === 0) {
    return matrixChart(names, { heading: "Win rate of the row", grid: before, ...rates });
  }
  const change = after.map((cells, row) =>
    cells.map(({ value }, column) => {
      const old = before[row][column].value;
      return { value: value === null || old === null ? null : value - old, low: null, high: null };
    }),
  );
  const points = (share: number) => {
    const whole = Math.sign(share) * Math.round(Math.abs(share) * 100);
    return `${whole > 0 ? "+" : ""}${whole}`;
  };
  const changes = { grid: change, neutral: 0, reach: 0.3, text: points };
  return div(
    "matrices",
    matrixChart(names, { heading: "Win rate of the row, before", grid: before, ...rates }),
    matrixChart(names, { heading: "After", grid: after, ...rates }),
    matrixChart(names, { heading: "Change (percentage points)", ...changes }),
  );
}
