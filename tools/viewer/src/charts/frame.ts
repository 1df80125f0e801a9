// What the charts share.
import * as Plot from "@observablehq/plot";
import type { Axis, Guide } from "../data/report";
import { div, onWidth, span, swatch } from "../ui/dom";
import { axisText, valueText } from "../ui/format";
import { onTheme, seriesColor } from "../ui/theme";

/** A chart that is drawn again when its width or the theme changes. */
export function chart(options: (width: number) => Plot.PlotOptions): HTMLElement {
  const node = div("chart");
  const draw = () => {
    const width = node.clientWidth;
    if (width > 0) node.replaceChildren(Plot.plot({ width, ...options(width) }));
  };
  onWidth(node, draw);
  onTheme(draw);
  return node;
}

export function numberScale(axis: Axis): Plot.ScaleOptions {
  return {
    label: axisText(axis),
    labelAnchor: "center",
    labelArrow: false,
    tickSize: 0,
    tickPadding: 8,
    tickFormat: (value: number) =>
      axis.unit === "%" ? valueText(value, "%") : String(Number(value.toPrecision(10))),
  };
}

export function guideMarks(direction: "x" | "y", guides: Guide[]): Plot.Markish[] {
  const line = { strokeDasharray: "4 4", strokeOpacity: 0.7 };
  const text = { text: "label", fill: "currentColor", stroke: "var(--panel)" };
  return direction === "x"
    ? [
        Plot.ruleX(guides, { x: "at", ...line }),
        Plot.text(guides, { x: "at", frameAnchor: "top", dy: -15, ...text }),
      ]
    : [
        Plot.ruleY(guides, { y: "at", ...line }),
        Plot.text(guides, { y: "at", frameAnchor: "right", dy: -9, ...text }),
      ];
}

export function legend(names: string[]): HTMLElement | false {
  const entries = names.map((name, i) => span("", swatch(seriesColor(i)), name));
  return names.length > 1 && div("legend", ...entries);
}

/** Room for the longest label, in pixels. */
export function labelWidth(labels: string[]): number {
  return 16 + 7 * labels.reduce((most, label) => Math.max(most, label.length), 0);
}
