// States and events as a reader would say them.
import type { Value } from "../data/replay";
import { sentenceCase, shortText } from "../ui/format";
import type { Episode, Player } from "./run";

export function detailText(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map((x) => Number(x.toFixed(1))).join(", ")}]`;
  return typeof value === "number" ? shortText(value) : String(value ?? "");
}

export function eventDetails({ details, tick, lastTick }: Episode): string {
  const parts = Object.entries(details)
    .filter(([, value]) => value !== "")
    .map(([name, value]) => `${name} ${detailText(value)}`);
  if (lastTick > tick) parts.push(`over ${lastTick - tick + 1} ticks`);
  return parts.join(" · ");
}

export function eventTitle({ player, type }: Episode): string {
  return player ? `${player} ${type.replaceAll("_", " ")}` : sentenceCase(type);
}

export function abilityTitle({ setup }: Player): string {
  return setup.ability === "gods_dash" ? "God's Dash" : sentenceCase(setup.ability);
}

/** What a player is doing; empty if nothing of note. */
export function statusText(player: Player, tick: number): string {
  if (!player.playing(tick)) {
    return player.number("alive", tick) || !player.number("deaths", tick) ? "waiting" : "dead";
  }
  const tau = player.number("ability.tau", tick);
  const boost = player.number("boost", tick) ? player.choice("boost", tick) : "";
  return [player.phase(tick), tau ? `τ ${shortText(tau)}` : "", boost].filter(Boolean).join(" · ");
}

export const secondsText = (tick: number, rate: number) => `${(tick / rate).toFixed(3)} s`;
