// What events leave in the picture for a moment. A type that is not listed shows as its name.
import { Vector3 } from "three";
import type { MapData } from "../data/map";
import { bodyFrame } from "../scene/bodies";
import { div } from "../ui/dom";
import { seriesColor } from "../ui/theme";
import { fire } from "./draw_player";
import { numberOf, pointOf, type Episode, type Player, type Run } from "./run";
import { atFeet, boxAt, overHead, raised, type Sketch } from "./sketch";
import { detailText } from "./words";

const shownSeconds = 0.9;

interface Moment {
  sketch: Sketch;
  details: Episode["details"];
  player: Player;
  /** Where it happened. */
  place: Vector3;
  tick: number;
  /** Seconds since. */
  age: number;
  ghost: boolean;
}

function shout({ sketch, player, place, tick, ghost }: Moment, text: string, tone = "") {
  if (ghost) return;
  const position = overHead(player.playing(tick) ? player.position(tick) : place);
  sketch.labels.push({ position, element: div(`shout ${tone}`, text) });
}

function drawExplosion({ sketch, details, player, place, ghost }: Moment) {
  const radius = numberOf(details.radius) ?? player.rule("ability.blast_radius") ?? 1;
  sketch.ring(ghost ? sketch.dashes : sketch.trails, place, radius, fire);
  if (ghost) return;
  sketch.clearBalls.add(boxAt(place, 2 * radius), fire);
  sketch.dots.add(place, fire);
}

function drawStomp({ sketch, details, player, place, ghost }: Moment) {
  const cube = boxAt(place, numberOf(details.area) ?? 1);
  sketch.outline(ghost ? sketch.dashes : sketch.lines, cube, player.color);
  if (!ghost) sketch.clearBoxes.add(cube, player.color);
}

function drawSwing({ sketch, player, tick, age, ghost }: Moment) {
  const size = pointOf(player.setup.rules["sword.size"]);
  const sinceStrike = age - (player.rule("sword.windup") ?? 0);
  if (!size || ghost || sinceStrike < 0 || sinceStrike > 0.15 || !player.playing(tick)) return;
  const box = boxAt(new Vector3(0, 0, -(player.rule("sword.reach") ?? 0)), size);
  box.premultiply(bodyFrame(player.position(tick), player.number("yaw", tick)));
  sketch.outline(sketch.lines, box, player.color);
  sketch.clearBoxes.add(box, player.color);
}

function drawDash({ sketch, details, player }: Moment) {
  const [from, to] = [pointOf(details.from), pointOf(details.to)];
  if (!from || !to) return;
  sketch.dashes.add([from, to], player.color);
  sketch.dots.add(to, player.color);
}

function drawLanding({ sketch, place, player, ghost }: Moment) {
  sketch.ring(ghost ? sketch.dashes : sketch.trails, atFeet(place), 3, player.color);
}

const drawings = new Map<string, (moment: Moment) => void>([
  ["explode", drawExplosion],
  ["stomp", drawStomp],
  ["swing", drawSwing],
  ["dash", drawDash],
  ["land", drawLanding],
  ["death", (moment) => shout(moment, `${moment.player.name} dies`, "bad")],
  [
    "refused",
    (moment) => shout(moment, `refused: ${detailText(moment.details.reason)}`, "warning"),
  ],
  ["pickup", (moment) => shout(moment, detailText(moment.details.kind), "good")],
]);

// The state shows these already.
const unmarked = [
  "spawn",
  "use",
  "damage",
  "heal",
  "charge",
  "launch",
  "throw",
  "beam_on",
  "beam_off",
  "join",
];

export function drawEvents(sketch: Sketch, run: Run, tick: number, ghost: boolean) {
  for (const event of run.events) {
    if (event.tick > tick) break;
    const { type, details } = event;
    const age = (tick - event.lastTick) / run.rate;
    if (age > shownSeconds || unmarked.includes(type)) continue;
    const player = run.player(event.player);
    if (!player) continue;
    const place = pointOf(details.position) ?? player.position(event.tick);
    const moment = { sketch, details, player, place, tick, age, ghost };
    const draw = drawings.get(type);
    if (draw) draw(moment);
    else shout(moment, type.replaceAll("_", " "));
  }
}

/** The latest spawn of each player: the ray that found the ground, and where they were put. */
export function drawSpawns(sketch: Sketch, run: Run, tick: number) {
  const rayLength = 100;
  const spawns = run.events.filter((event) => event.type === "spawn" && event.tick <= tick);
  for (const { player: name, details } of new Map(spawns.map((e) => [e.player, e])).values()) {
    const color = run.player(name)?.color ?? "gray";
    const [point, root] = [pointOf(details.point), pointOf(details.position)];
    if (root) sketch.ring(sketch.trails, atFeet(root), 2.5, color);
    if (!point) continue;
    const start = raised(point, rayLength);
    const end = pointOf(details.hit) ?? point;
    sketch.lines.add([start, end], color);
    sketch.dots.add(start, color);
    if (root) sketch.dashes.add([end, atFeet(root)], color);
  }
}

/** One that was taken is hollow until it is back. */
export function drawPickups(sketch: Sketch, map: MapData, run: Run, tick: number) {
  if (map.pickups.length === 0) return;
  const roundStart = run.game.steady("round.number", tick).from;
  const taken = run.events.filter(({ type, player, tick: at }) => {
    if (type !== "pickup" || at < roundStart || at > tick) return false;
    return (tick - at) / run.rate < (run.player(player)?.rule("pickups.respawn") ?? 0);
  });
  const kinds = ["speed", "ability", "health", "strength"];
  for (const { kind, position } of map.pickups) {
    const place = new Vector3(...position);
    const color = seriesColor(Math.max(kinds.indexOf(kind), 0));
    const gone = taken.some(({ details }) => pointOf(details.position)?.equals(place));
    (gone ? sketch.clearBalls : sketch.glowingBalls).add(boxAt(place, 1.8), color);
    if (gone || map.pickups.length > 24) continue;
    sketch.labels.push({
      position: raised(place, 0.5),
      element: div("shout small", kind),
      minor: true,
    });
  }
}
