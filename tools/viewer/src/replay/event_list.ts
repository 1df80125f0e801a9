import { button, choice } from "../ui/controls";
import { div, fill, span, swatch } from "../ui/dom";
import type { Playback } from "./playback";
import type { Episode } from "./run";
import { eventLine } from "./words";

// The list holds three pages of events around the present, so that a long run costs no more.
const pageSize = 150;

export function eventsPanel(playback: Playback) {
  const list = div("events");
  let everyone = true;
  let drawn = "";

  const row = (event: Episode) => {
    const content = div(
      "",
      span("muted", (event.tick / playback.run.rate).toFixed(2)),
      swatch(event.player ? playback.colorOf(event.player) : "var(--muted)"),
      eventLine(event),
    );
    return button(content, () => {
      playback.select(event.player);
      playback.seek(event.tick);
    });
  };

  const draw = () => {
    const whose = everyone ? undefined : playback.selected;
    const events = playback.run.events.filter(
      ({ player, details }) => everyone || !player || player === whose || details.by === whose,
    );
    const latest = events.findLastIndex(({ tick }) => tick <= playback.tick);
    const first = Math.max(Math.floor(latest / pageSize) - 1, 0) * pageSize;
    const wanted = JSON.stringify([whose, first]);
    if (wanted !== drawn) fill(list, ...events.slice(first, first + 3 * pageSize).map(row));
    drawn = wanted;
    const current = list.children.item(latest - first);
    if (current?.classList.contains("current")) return;
    list.querySelector(".current")?.classList.remove("current");
    current?.classList.add("current");
    current?.scrollIntoView({ block: "nearest" });
  };

  const filter = choice(["Everyone", "Selected"], (option) => {
    everyone = option === "Everyone";
    draw();
  });
  return { element: div("", div("bar", span("muted", "Seconds"), filter.element), list), draw };
}
