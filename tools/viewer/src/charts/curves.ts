import * as Plot from "@observablehq/plot";
import type { Curves, Series } from "../data/report";
import { div } from "../ui/dom";
import { estimateText, valueText } from "../ui/format";
import { seriesColor } from "../ui/theme";
import { chart, guideMarks, legend, numberScale } from "./frame";

const inside = (x: number, [low, high] = [-Infinity, Infinity]) => x >= low && x <= high;

function within(series: Series, zoom?: [number, number]): Series {
  return { ...series, points: series.points.filter(({ x }) => inside(x, zoom)) };
}

function seriesMarks({ points, style }: Series, index: number): Plot.Markish[] {
  const color = seriesColor(index);
  const rows = points.map(({ x, y, label }) => ({ x, label, ...y }));
  const interval = { x: "x", y1: "low", y2: "high" };
  const at = { x: "x", y: "value" };
  const lone = style === "points" || rows.length === 1;
  const few = rows.length <= 40;
  const named = rows.filter((row) => row.label);
  return [
    lone
      ? Plot.ruleX(rows, { ...interval, stroke: color, strokeWidth: 1.5 })
      : Plot.areaY(rows, { ...interval, fill: color, fillOpacity: 0.18 }),
    lone ? null : Plot.line(rows, { ...at, stroke: color, strokeWidth: 2 }),
    lone || style === "line_and_points"
      ? Plot.dot(rows, { ...at, fill: color, r: few ? 4 : 2.5 })
      : null,
    index === 0 && rows.length <= 12
      ? Plot.text(named, {
          ...at,
          text: "label",
          dy: -13,
          fill: "var(--text)",
          stroke: "var(--panel)",
        })
      : null,
  ];
}

export function curvesChart({ x, y, series, x_guides, y_guides }: Curves): HTMLElement {
  const values = series.flatMap(({ points }) =>
    points.flatMap(({ y }) => [y.value, y.low, y.high]),
  );
  const [only, ...others] = new Set(values.filter((value) => value !== null));
  if (values.some((value) => value !== null) && others.length === 0 && y_guides.length === 0) {
    return div("flat muted", `${valueText(only, y.unit)} wherever it was measured`);
  }
  const tips = series.flatMap(({ name, points }) =>
    points.map((point) => ({
      x: point.x,
      y: point.y.value,
      lines: [
        point.label || name,
        `${x.label}: ${valueText(point.x, x.unit)}`,
        `${y.label}: ${estimateText(point.y, y.unit)}`,
      ].filter(Boolean),
    })),
  );
  const title = (tip: (typeof tips)[number]) => tip.lines.join("\n");
  const drawing = chart(
    (width, zoom) => ({
      height: 320,
      marginTop: 24,
      marginRight: 24,
      marginBottom: 46,
      marginLeft: 64,
      x: { ...numberScale(x), domain: zoom, inset: 12, ticks: width / 100 },
      y: { ...numberScale(y), grid: true, nice: true, ticks: 6 },
      marks: [
        Plot.frame({ anchor: "bottom", strokeOpacity: 0.3 }),
        ...series.map((each, i) => seriesMarks(within(each, zoom), i)).reverse(),
        guideMarks(
          "x",
          x_guides.filter(({ at }) => inside(at, zoom)),
        ),
        guideMarks("y", y_guides),
        Plot.tip(
          tips.filter((tip) => inside(tip.x, zoom)),
          Plot.pointer({ x: "x", y: "y", title, lineWidth: 40 }),
        ),
      ],
    }),
    true,
  );
  return div("", legend(series.map(({ name }) => name)), drawing);
}
