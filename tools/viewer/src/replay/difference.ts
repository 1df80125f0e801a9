// Cause, first difference and effect, as `reprise diff` gives them.
import type { Comparison, ComparisonLine } from "../data/replay";
import { button } from "../ui/controls";
import { div, element, span } from "../ui/dom";
import { sentenceCase } from "../ui/format";
import type { Playback } from "./playback";

function change({ subject, values }: ComparisonLine): HTMLElement {
  const sides = values.split(" -> ");
  const shown =
    sides.length === 2 ? [span("muted", sides[0], " → "), element("b", "", sides[1])] : [values];
  return div("change", span("", subject), values !== "" && div("", ...shown));
}

export function differencePanel(playback: Playback, { first, lines }: Comparison) {
  const runs = playback.runs.map((run) =>
    div("change", span(run === playback.ghost ? "stroke ghost" : "stroke"), run.data.name),
  );
  const sections = [element("section", "runs", ...runs)];
  if (!first) sections.push(element("section", "", "The two runs play the same."));
  for (const line of lines) {
    if (line.label === "first" && first) {
      const jump = button("Go there", () => {
        playback.select(playback.run.owner(first.entity)?.name ?? "");
        playback.seek(first.tick);
      });
      sections.push(element("section", "", element("h3", "", "First difference", jump)));
    } else if (line.label) {
      sections.push(element("section", "", element("h3", "", sentenceCase(line.label))));
    }
    sections[sections.length - 1].append(change(line));
  }
  return { element: div("difference", ...sections) };
}
