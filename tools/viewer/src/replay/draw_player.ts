// A player and its ability at one tick. Abilities are known by their fields and rules, not by
// name, so one that extends another, or a new one with the same fields, is drawn too.
import { Vector3 } from "three";
import { bodyFrame } from "../scene/bodies";
import { colored, div, span } from "../ui/dom";
import { pointOf, type Entity, type Player } from "./run";
import { atFeet, boxAt, overHead, type Sketch } from "./sketch";
import { statusText } from "./words";

export const fire = "#ff8a1f";
const trailSeconds = 1.5;
const routeSeconds = 6;

export interface Pose {
  player: Player;
  tick: number;
  rate: number;
  ghost: boolean;
  selected: boolean;
}

export function healthBar(player: Player, tick: number): HTMLElement {
  const bar = div("health");
  bar.style.setProperty("--share", String(player.healthShare(tick)));
  return bar;
}

function drawTrail(sketch: Sketch, { player, tick, rate, ghost, selected }: Pose) {
  if (!selected && !player.playing(tick)) return;
  const reach = Math.round((selected ? routeSeconds : trailSeconds) * rate);
  // One who has just died keeps the route that led there.
  const at = player.playing(tick) ? tick : player.steady("playing", tick, reach).from - 1;
  if (!player.playing(at)) return;
  const { from, to } = player.steady("playing", at, reach);
  const recent = Math.max(from, tick - Math.round(trailSeconds * rate));
  const route = () => player.path({ from, to: selected ? to : at });
  if (ghost) sketch.dashes.add(route(), player.color);
  else sketch.faint.add(route(), player.color);
  if (!ghost) sketch.trails.add(player.path({ from: recent, to: at }), player.color);
}

function drawBall(sketch: Sketch, ball: Entity, { player, tick, rate, ghost }: Pose) {
  if (!ball.number("flying", tick)) return;
  const size = 2 * Math.max(player.rule("ability.ball_radius") ?? 1, 0.3);
  const flight = ball.steady("flying", tick, 10 * rate);
  sketch.dashes.add(ball.path(flight), fire);
  sketch.clearBalls.add(boxAt(ball.position(tick), size * 1.7), fire);
  if (ghost) return;
  sketch.glowingBalls.add(boxAt(ball.position(tick), size), fire);
  sketch.trails.add(ball.path({ from: flight.from, to: tick }), fire);
}

function drawAbility(sketch: Sketch, { player, tick, rate, ghost }: Pose) {
  const phase = player.phase(tick);
  const root = player.position(tick);
  const frame = bodyFrame(root, player.number("yaw", tick));
  const progress = (rule: string) => {
    const elapsed = (tick - player.steady("ability.phase", tick).from + 1) / rate;
    return Math.min(elapsed / (player.rule(rule) ?? 0), 1);
  };

  if (phase === "charging" && !ghost) {
    sketch.ring(sketch.faint, atFeet(root), 4, player.color);
    sketch.ring(sketch.trails, atFeet(root), 4, player.color, progress("ability.max_charge"));
  }

  const area = player.rule("ability.area");
  if (area && phase === "windup") sketch.outline(sketch.dashes, boxAt(root, area), player.color);

  const hand = pointOf(player.setup.rules["ability.hand"]);
  if (hand && phase && phase !== "flying" && !ghost) {
    const grown = phase === "windup" ? progress("ability.windup") : 1;
    const size = 2 * (player.rule("ability.ball_radius") ?? 1) * grown;
    sketch.glowingBalls.add(boxAt(hand.applyMatrix4(frame), size), fire);
  }

  const length = player.number("ability.beam_length", tick);
  if (length > 0) {
    const muzzle = pointOf(player.setup.rules["ability.muzzle"]) ?? new Vector3();
    const width = player.rule("ability.width") ?? 1;
    const centre = muzzle.clone().setZ(muzzle.z - length / 2);
    const beam = (across: number) =>
      frame.clone().multiply(boxAt(centre, new Vector3(across, across, length)));
    sketch.clearBoxes.add(beam(width * 1.8), player.color);
    if (!ghost) sketch.glowingBoxes.add(beam(width), player.color);
  }
}

/** Health lost or gained just now. */
function healthChange(player: Player, tick: number, rate: number): HTMLElement | false {
  const since = player.steady("playing", tick, Math.round(0.7 * rate)).from;
  const change = Math.round(player.number("health", tick) - player.number("health", since));
  return change !== 0 && (change < 0 ? span("bad", ` −${-change}`) : span("good", ` +${change}`));
}

function nameTag({ player, tick, rate, ghost, selected }: Pose): HTMLElement {
  const status = ghost ? "ghost" : statusText(player, tick);
  const tag = div(
    `tag${ghost ? " ghost" : selected ? " selected" : ""}`,
    player.name,
    status !== "" && span("muted", ` ${status}`),
    healthChange(player, tick, rate),
    healthBar(player, tick),
  );
  return colored(tag, player.color);
}

export function drawPlayer(sketch: Sketch, pose: Pose, { trails = true, body = true }) {
  const { player, tick, ghost } = pose;
  if (trails) drawTrail(sketch, pose);
  for (const ball of player.balls) drawBall(sketch, ball, pose);
  if (!player.playing(tick)) return;
  drawAbility(sketch, pose);
  if (!body) return;
  const root = player.position(tick);
  sketch.bodies.add(root, player.number("yaw", tick), player.color, ghost);
  if (!ghost || pose.selected)
    sketch.labels.push({ position: overHead(root), element: nameTag(pose) });
}
