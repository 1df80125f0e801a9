// Every recorded field of the selected player at this tick.
import type { FieldData } from "../data/replay";
import { toggle } from "../ui/controls";
import { div, element, fill, span } from "../ui/dom";
import type { Arena } from "./arena";
import type { Playback } from "./playback";
import type { Entity, Run } from "./run";

function fieldText(field: FieldData, value: number, exact: boolean, partPath: () => string) {
  if (field.type === "flag") return value ? "true" : "false";
  if (field.type === "choice") return field.names?.[value] ?? String(value);
  if (field.type === "part") return value < 0 ? "nothing" : partPath();
  return exact || Number.isInteger(value)
    ? String(value)
    : value.toFixed(3).replace("-0.000", "0.000");
}

export function valuesPanel(playback: Playback, arena: Arena) {
  const body = element("tbody");
  const heading = span("muted");
  let exact = false;

  const cell = (run: Run, entity: Entity | undefined, name: string) => {
    const tick = playback.tickIn(run);
    const field = entity?.fields.get(name);
    if (!entity || !field || tick > run.ticks.to) return { short: "–", full: "–" };
    const value = entity.number(name, tick);
    const path = () => arena.map(run.mapAt(tick)).parts.at(value)?.path ?? String(value);
    return {
      short: fieldText(field, value, false, path),
      full: fieldText(field, value, true, path),
    };
  };

  const rowsOf = (entities: (Entity | undefined)[]) => {
    const names = new Set(entities.flatMap((entity) => [...(entity?.fields.keys() ?? [])]));
    return [...names].map((name) => {
      const cells = playback.runs.map((run, i) => cell(run, entities[i], name));
      const differs = cells.some(({ full }) => full !== cells[0].full);
      // A difference that rounding would hide is shown in full.
      const inFull = exact || (differs && cells[0].short === cells[1].short);
      const texts = cells.map(({ short, full }) => element("td", "", inFull ? full : short));
      return element("tr", differs ? "warning" : "", element("th", "", name), ...texts);
    });
  };

  const draw = () => {
    const players = playback.runs.map((run) => run.player(playback.selected));
    const balls = (playback.anyPlayer(playback.selected)?.balls ?? []).flatMap(({ name }, slot) => {
      const pair = players.map((player) => player?.balls.at(slot));
      const flying = pair.some((ball, i) =>
        ball?.number("flying", playback.tickIn(playback.runs[i])),
      );
      return flying ? [element("tr", "group", element("th", "", name)), ...rowsOf(pair)] : [];
    });
    heading.textContent = `${playback.selected} at tick ${playback.tick}`;
    fill(body, ...rowsOf(players), ...balls);
  };

  const exactButton = toggle("Exact", exact, (on) => {
    exact = on;
    draw();
  });
  const columns = ["", "ghost", "solid"].map((text) => element("td", "muted", text));
  const head = playback.ghost && element("thead", "", element("tr", "", ...columns));
  const table = element("table", "values", head, body);
  return { element: div("", div("bar", heading, exactButton), table), draw };
}
