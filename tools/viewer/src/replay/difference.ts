// Cause, first difference and effect, as `reprise diff` gives them.
import type { Change, Comparison } from "../data/replay";
import { button } from "../ui/controls";
import { div, element, span } from "../ui/dom";
import type { Playback } from "./playback";
import { secondsText } from "./words";

function change({ key, a, b }: Change): HTMLElement {
  const both = (a !== "" || b !== "") && div("", span("muted", a, " → "), element("b", "", b));
  return div("change", span("key", key), both);
}

function part(title: string, ...content: (HTMLElement | false)[]): HTMLElement {
  return element("section", "", element("h3", "", title), ...content);
}

export function differencePanel(playback: Playback, comparison: Comparison) {
  const { first, causes, effects, remarks } = comparison;
  const say = (text: string) => element("p", "", text);
  const runs = playback.runs.map((run) =>
    div("change", span(run === playback.ghost ? "stroke ghost" : "stroke"), run.data.name),
  );
  const jump =
    first &&
    button(`Tick ${first.tick} (${secondsText(first.tick, playback.run.rate)})`, () => {
      playback.select(playback.run.owner(first.entity)?.name ?? "");
      playback.seek(first.tick);
    });
  const noCause = say(first ? "Nothing in the set-up or the inputs, so the code." : "None.");
  return {
    element: div(
      "difference",
      element("section", "runs", ...runs),
      part("Cause", ...causes.map(change), causes.length === 0 && noCause),
      first && jump
        ? part("First difference", jump, change({ ...first, key: `${first.entity}.${first.key}` }))
        : part("First difference", say("None: the states agree at every tick.")),
      part(
        "Effect",
        ...remarks.map(say),
        ...effects.map(change),
        effects.length + remarks.length === 0 && say("None on events or metrics."),
      ),
    ),
  };
}
