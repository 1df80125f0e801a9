// States and events as a reader would say them.
import type { Value } from "../data/replay";
import { span } from "../ui/dom";
import { sentenceCase, shortText } from "../ui/format";
import type { Episode, Player } from "./run";

export function detailText(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map((x) => Number(x.toFixed(1))).join(", ")}]`;
  return typeof value === "number" ? shortText(value) : String(value ?? "");
}

// Details in braces are filled in. Other types of event go by their names.
const phrases = new Map([
  ["spawn", "spawns"],
  ["use", "uses {ability}"],
  ["refused", "is refused: {reason}"],
  ["charge", "charges"],
  ["launch", "launches with τ {tau}"],
  ["land", "lands on {part}"],
  ["dash", "dashes"],
  ["stomp", "stomps"],
  ["throw", "throws"],
  ["explode", "bursts a ball"],
  ["beam_on", "starts the beam"],
  ["beam_off", "stops the beam"],
  ["swing", "swings"],
  ["damage", "takes {amount} from {by}"],
  ["heal", "heals {amount}"],
  ["pickup", "picks up {kind}"],
  ["death", "dies"],
]);

/** A short sentence, and the details that it leaves out. */
function eventWords({ player, type, details, tick, lastTick }: Episode): [string, string] {
  const phrase = phrases.get(type) ?? type.replaceAll("_", " ");
  const filled = phrase.replace(/{(\w+)}/g, (_, name: string) => detailText(details[name]) || "?");
  const rest = Object.entries(details)
    .filter(([name, value]) => value !== "" && !phrase.includes(`{${name}}`))
    .map(([name, value]) => {
      const plain = name === "cause" || name === "position";
      return `${plain ? "" : `${name} `}${detailText(value)}`;
    });
  if (lastTick > tick) rest.push(`over ${lastTick - tick + 1} ticks`);
  return [player ? `${player} ${filled}` : sentenceCase(filled), rest.join(" · ")];
}

export function eventLine(event: Episode): HTMLElement {
  const [sentence, rest] = eventWords(event);
  return span("", sentence, " ", span("muted", rest));
}

export function abilityTitle({ setup }: Player): string {
  return setup.ability === "gods_dash" ? "God's Dash" : sentenceCase(setup.ability);
}

/** What a player is doing; empty if nothing of note. */
export function statusText(player: Player, tick: number): string {
  if (!player.playing(tick)) {
    if (player.number("alive", tick)) return "survived";
    return player.number("deaths", tick) ? "dead" : "waiting";
  }
  const tau = player.number("ability.tau", tick);
  const boost = player.number("boost", tick) ? player.choice("boost", tick) : "";
  return [player.phase(tick), tau ? `τ ${shortText(tau)}` : "", boost].filter(Boolean).join(" · ");
}

export const secondsText = (tick: number, rate: number) => `${(tick / rate).toFixed(3)} s`;
