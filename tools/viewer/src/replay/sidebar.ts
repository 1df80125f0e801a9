import { button, choice } from "../ui/controls";
import { colored, div, element, fill, span, swatch } from "../ui/dom";
import type { Arena } from "./arena";
import { differencePanel } from "./difference";
import { healthBar } from "./draw_player";
import { eventsPanel } from "./event_list";
import type { Playback } from "./playback";
import { valuesPanel } from "./values";
import { abilityTitle, statusText } from "./words";

interface Panel {
  element: HTMLElement;
  draw?: () => void;
}

function rosterRow(playback: Playback, name: string): HTMLElement | undefined {
  const player = playback.anyPlayer(name);
  if (!player) return undefined;
  const status = span("muted");
  const health = span("meter");
  const row = button(swatch(player.color), () => playback.select(name));
  row.title = player.setup.bot ? `Bot: ${player.setup.bot}` : "Scripted";
  row.append(element("b", "", name), status, health);
  playback.watch(() => {
    const { tick, selected } = playback;
    row.ariaPressed = String(name === selected);
    row.classList.toggle("out", !player.playing(tick));
    status.textContent = [abilityTitle(player), statusText(player, tick)]
      .filter(Boolean)
      .join(" · ");
    fill(health, healthBar(player, tick), String(Math.ceil(player.number("health", tick))));
  });
  return colored(row, player.color);
}

function metricsPanel({ run }: Playback): Panel {
  const rows = run.data.metrics.map(([name, value]) =>
    element("tr", "", element("th", "", name), element("td", "", value)),
  );
  const heading = div("bar", span("muted", "At the end of the run"));
  return { element: div("", heading, element("table", "values", ...rows)) };
}

export function sidebar(playback: Playback, arena: Arena): HTMLElement {
  const { comparison } = playback.replay;
  const panels: Record<string, Panel> = {
    ...(comparison && { Difference: differencePanel(playback, comparison) }),
    Values: valuesPanel(playback, arena),
    Events: eventsPanel(playback),
    Metrics: metricsPanel(playback),
  };
  const body = div("panel");
  let open = Object.values(panels)[0];
  const tabs = choice(Object.keys(panels), (name) => {
    open = panels[name];
    fill(body, open.element);
    open.draw?.();
  });
  tabs.element.className = "tabs";
  fill(body, open.element);
  playback.watch(() => open.draw?.());
  const roster = div("roster", ...playback.names.map((name) => rosterRow(playback, name)));
  const faults = playback.run.data.faults.map((text) => div("note bad", text));
  return element("aside", "", div("faults", ...faults), roster, tabs.element, body);
}
