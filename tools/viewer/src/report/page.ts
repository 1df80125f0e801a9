import { barsChart } from "../charts/bars";
import { curvesChart } from "../charts/curves";
import { heatMapChart, matchupsChart } from "../charts/grids";
import type { Note, Report, Section, Titled } from "../data/report";
import { copyButton } from "../ui/controls";
import { div, element } from "../ui/dom";
import { header } from "../ui/header";
import { mapView } from "./map_view";
import { sortableTable } from "./table";

function note({ text, tone, code }: Note): HTMLElement {
  const copy = copyButton("copy", "Copy", () => code);
  const listing = code !== "" && div("code", element("pre", "", code), copy);
  return div(`note ${tone}`, element("p", "", text), listing);
}

function card({ title, caption, kind }: Titled & Section, content: HTMLElement): HTMLElement {
  return element(
    "section",
    `card ${kind}`,
    title !== "" && element("h2", "", title),
    caption !== "" && element("p", "muted", caption),
    content,
  );
}

function sectionElement(section: Section): HTMLElement {
  switch (section.kind) {
    case "note":
      return note(section);
    case "table":
      return card(section, sortableTable(section));
    case "curves":
      return card(section, curvesChart(section));
    case "heat_map":
      return card(section, heatMapChart(section));
    case "bars":
      return card(section, barsChart(section));
    case "matchups":
      return card(section, matchupsChart(section));
    case "map":
      return card(section, mapView(section));
  }
}

export function reportPage({ title, subtitle, sections }: Report): HTMLElement {
  // Small charts that follow each other stand side by side.
  const main = element("main");
  let charts: HTMLElement | undefined;
  for (const section of sections) {
    const small = section.kind === "curves" || section.kind === "bars";
    charts = small ? (charts ?? main.appendChild(div("charts"))) : undefined;
    (charts ?? main).append(sectionElement(section));
  }
  return div("report", header(title, subtitle), main);
}
