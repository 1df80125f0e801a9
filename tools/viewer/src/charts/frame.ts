// What the charts share.
import * as Plot from "@observablehq/plot";
import type { Axis, Guide } from "../data/report";
import { div, onWidth, span, swatch } from "../ui/dom";
import { axisText, valueText } from "../ui/format";
import { onTheme, seriesColor } from "../ui/theme";

type Interval = [number, number];

/**
 * A chart that is drawn again when its width or the theme changes. If it is `zoomable`, a drag
 * across it chooses a part of the x axis, and a double click all of it.
 */
export function chart(
  options: (width: number, zoom?: Interval) => Plot.PlotOptions,
  zoomable = false,
): HTMLElement {
  const node = div(zoomable ? "chart zoomable" : "chart");
  let plot: Plot.Plot | undefined;
  let zoom: Interval | undefined;
  const draw = () => {
    const width = node.clientWidth;
    if (width > 0) node.replaceChildren((plot = Plot.plot({ width, ...options(width, zoom) })));
  };
  onWidth(node, draw);
  onTheme(draw);
  if (!zoomable) return node;

  let pressed = NaN;
  const valueAt = (x: number) =>
    Number(plot?.scale("x")?.invert?.(x - node.getBoundingClientRect().left));
  node.addEventListener("pointerdown", ({ clientX }) => (pressed = clientX), { capture: true });
  node.onpointerup = ({ clientX }) => {
    if (!(Math.abs(clientX - pressed) > 8)) return;
    zoom = [valueAt(Math.min(pressed, clientX)), valueAt(Math.max(pressed, clientX))];
    pressed = NaN;
    draw();
  };
  node.ondblclick = () => {
    zoom = undefined;
    draw();
  };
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
  // Two guides may be close, so their labels point away from each other.
  const aside = (guide: Guide) => {
    if (guides.length < 2) return {};
    const leftmost = guide === [...guides].sort((a, b) => a.at - b.at)[0];
    return leftmost
      ? ({ textAnchor: "end", dx: -3 } as const)
      : ({ textAnchor: "start", dx: 3 } as const);
  };
  return direction === "x"
    ? [
        Plot.ruleX(guides, { x: "at", ...line }),
        ...guides.map((guide) =>
          Plot.text([guide], { x: "at", frameAnchor: "top", dy: -15, ...text, ...aside(guide) }),
        ),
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
