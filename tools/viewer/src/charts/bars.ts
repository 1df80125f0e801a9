import * as Plot from "@observablehq/plot";
import type { Bars } from "../data/report";
import { div } from "../ui/dom";
import { estimateText, valueText } from "../ui/format";
import { seriesColor } from "../ui/theme";
import { chart, guideMarks, labelWidth, legend, numberScale } from "./frame";

export function barsChart({ value: axis, bars, guides }: Bars): HTMLElement {
  const labels = [...new Set(bars.map((bar) => bar.label))];
  const series = [...new Set(bars.map((bar) => bar.series))];
  // Label i has the rows from i - 0.5 to i + 0.5, which its series share.
  const thickness = 0.7 / series.length;
  const rows = bars.map((bar) => ({
    ...bar.value,
    y: labels.indexOf(bar.label) - 0.35 + (series.indexOf(bar.series) + 0.5) * thickness,
    color: seriesColor(series.indexOf(bar.series)),
    end: Math.max(0, bar.value.value ?? 0, bar.value.high ?? 0),
    text: bar.value.value === null ? "no value" : valueText(bar.value.value, axis.unit),
    title: `${bar.label} ${bar.series}\n${estimateText(bar.value, axis.unit)}`,
  }));
  const edge = (side: number) => (row: { y: number }) => row.y + side * 0.46 * thickness;
  const drawing = chart((width) => ({
    height: 70 + labels.length * (10 + 20 * series.length),
    marginTop: 24,
    marginRight: 56,
    marginBottom: 46,
    marginLeft: Math.min(labelWidth(labels), width / 2),
    x: { ...numberScale(axis), grid: true, nice: true, ticks: width / 130 },
    y: { domain: [labels.length - 0.5, -0.5], axis: null },
    marks: [
      Plot.axisY(
        labels.map((_, i) => i),
        { text: (i: number) => labels[i], tickSize: 0, tickPadding: 10, label: null },
      ),
      Plot.rect(rows, { x1: 0, x2: "value", y1: edge(-1), y2: edge(1), fill: "color", r: 2 }),
      Plot.ruleX([0], { strokeOpacity: 0.4 }),
      guideMarks("x", guides),
      Plot.ruleY(
        rows.filter(({ low, high }) => low !== high),
        { x1: "low", x2: "high", y: "y", stroke: "var(--text)", marker: "tick" },
      ),
      Plot.text(rows, {
        ...{ x: "end", y: "y", text: "text", textAnchor: "start", dx: 7 },
        ...{ fill: "var(--text)", stroke: "var(--panel)" },
      }),
      Plot.tip(rows, Plot.pointerY({ x: "value", y: "y", title: "title", lineWidth: 40 })),
    ],
  }));
  return div("", legend(series), drawing);
}
