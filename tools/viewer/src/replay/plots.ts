// The selected player's height, speed and health over the timeline's window.
import * as Plot from "@observablehq/plot";
import { div, element, onWidth, span } from "../ui/dom";
import { shortText } from "../ui/format";
import type { Playback } from "./playback";
import type { Player, Run, Span } from "./run";

const height = 96;
const margins = { marginLeft: 38, marginRight: 10, marginTop: 6, marginBottom: 18 };

interface Curve {
  /** Undefined where the player is not on the map. */
  at: (tick: number) => number | undefined;
  ghost?: boolean;
}

/** The least and the greatest value in each pixel, so that no peak is lost. */
function sample({ at }: Curve, { from, to }: Span, pixels: number): [number, number][] {
  const stride = Math.ceil((to - from + 1) / pixels);
  const points: [number, number][] = [];
  for (let start = from; start <= to; start += stride) {
    const ticks = Array.from({ length: Math.min(stride, to - start + 1) }, (_, i) => start + i);
    const known = ticks
      .map((tick): [number, number] => [tick, at(tick) ?? NaN])
      .filter(([, value]) => !isNaN(value))
      .sort((a, b) => a[1] - b[1]);
    if (known.length === 0) points.push([start, NaN]);
    else points.push(...[known[0], known[known.length - 1]].sort((a, b) => a[0] - b[0]));
  }
  return points;
}

function drawPlot(playback: Playback, curves: Curve[], width: number) {
  const { window, run, selected } = playback;
  const lines = curves.map((curve) => sample(curve, window, width));
  const values = lines.flatMap((points) => points.map(([, y]) => y).filter((y) => !isNaN(y)));
  const [low, high] = [Math.min(0, ...values), Math.max(...values)];
  const marks = lines.map((points, i) =>
    Plot.line(points, {
      x: ([tick]: number[]) => tick / run.rate,
      y: ([, value]: number[]) => value,
      stroke: curves[i].ghost ? "currentColor" : playback.colorOf(selected),
      strokeDasharray: curves[i].ghost ? "3 3" : undefined,
    }),
  );
  return Plot.plot({
    ...{ width, height, ...margins, marks },
    x: {
      domain: [window.from / run.rate, window.to / run.rate],
      ticks: width / 80,
      tickSize: 0,
      tickPadding: 6,
      tickFormat: (seconds: number) => `${Number(seconds.toFixed(3))} s`,
    },
    y: {
      domain: [low, high > low ? high : low + 1],
      ...{ nice: true, grid: true, ticks: 3, tickSize: 0, tickFormat: shortText },
    },
  });
}

function plot(playback: Playback, name: string, unit: string, curves: () => Curve[]): HTMLElement {
  const value = span("value");
  const picture = div("chart");
  const cursor = div("playhead");
  let width = 0;
  let drawn = "";
  const inner = () => width - margins.marginLeft - margins.marginRight;
  const update = () => {
    const { window, selected, tick } = playback;
    const now = curves().at(-1)?.at(tick);
    value.textContent = now === undefined ? "" : now.toFixed(2);
    if (inner() <= 0) return;
    const share = (tick - window.from) / (window.to - window.from);
    cursor.style.left = `${margins.marginLeft + share * inner()}px`;
    cursor.hidden = share < 0 || share > 1;
    const wanted = JSON.stringify([window, selected, width]);
    if (wanted !== drawn) picture.replaceChildren(drawPlot(playback, curves(), width));
    drawn = wanted;
  };
  picture.onpointerdown = picture.onpointermove = ({ buttons, clientX }) => {
    if (buttons !== 1) return;
    const { from, to } = playback.window;
    const share = (clientX - picture.getBoundingClientRect().left - margins.marginLeft) / inner();
    playback.seek(from + Math.min(Math.max(share, 0), 1) * (to - from));
  };
  onWidth(picture, (latest) => {
    width = latest;
    update();
  });
  playback.watch(update);
  const heading = element("h3", "", `${name} (${unit})`, value);
  return div("plot", heading, div("area", picture, cursor));
}

export function plots(playback: Playback): HTMLElement {
  type Measure<T> = (player: Player, tick: number) => T;
  const read = <T>(run: Run, measure: Measure<T>) => {
    const player = run.player(playback.selected);
    return (tick: number) => {
      const own = playback.tickIn(run, tick);
      const there = player && (player.playing(own) || player.playing(own - 1));
      return there && own <= run.ticks.to ? measure(player, own) : undefined;
    };
  };
  const each = (measure: Measure<number>) => () =>
    playback.runs.map((run) => ({ at: read(run, measure), ghost: run === playback.ghost }));
  const field = (name: string) => each((player, tick) => player.number(name, tick));
  const speed = each((player, tick) => player.speed(tick));
  const distance = (): Curve[] => {
    const [a, b] = playback.runs.map((run) => read(run, (player, tick) => player.position(tick)));
    const at = (tick: number) => {
      const [ghost, main] = [a(tick), b(tick)];
      return ghost && main?.distanceTo(ghost);
    };
    return [{ at }];
  };
  return div(
    "plots",
    playback.ghost && plot(playback, "Distance to ghost", "studs", distance),
    plot(playback, "Height", "studs", field("position.y")),
    plot(playback, "Speed", "studs/s", speed),
    plot(playback, "Health", "points", field("health")),
  );
}
