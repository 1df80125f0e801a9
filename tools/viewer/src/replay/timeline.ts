// A lane for each player, with ability phases as bars and events as marks.
import { div, element, fill, onWidth, span } from "../ui/dom";
import { onTheme, themeColor } from "../ui/theme";
import type { Playback } from "./playback";
import type { Episode, Run, Span } from "./run";
import { eventLine, secondsText } from "./words";

const rulerHeight = 20;
const nameWidth = 84;
const rightMargin = 12;
const mostLanes = 12;

interface Lane {
  name: string;
  run: Run;
}

/** The least of 1, 2, 5 and 10 times a power of ten that is at least this. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export class Timeline {
  private readonly canvas = element("canvas");
  private readonly playhead = div("playhead");
  private readonly tip = div("readout tip");
  readonly element = div("timeline", this.canvas, this.playhead, this.tip);
  private width = 0;
  private drawn = "";

  constructor(private readonly playback: Playback) {
    const redraw = (width = this.width) => {
      this.width = width;
      this.drawn = "";
      this.update();
    };
    this.canvas.style.height = `${this.height}px`;
    onWidth(this.element, redraw);
    onTheme(redraw);
    playback.watch(() => this.update());
    this.watchPointer();
  }

  private get allLanes(): Lane[] {
    const { names, runs, run } = this.playback;
    const shown = names.length * runs.length <= mostLanes ? [...runs].reverse() : [run];
    return names.flatMap((name) => shown.map((each) => ({ name, run: each })));
  }

  /** In a crowd, the selected player and those beside it in the roster. */
  private get lanes(): Lane[] {
    const { names, selected } = this.playback;
    const page = Math.floor(names.indexOf(selected) / mostLanes) * mostLanes;
    return this.allLanes.slice(page, page + mostLanes);
  }

  private get laneHeight() {
    return this.allLanes.length > 4 ? 13 : 20;
  }

  private get height() {
    return rulerHeight + Math.min(this.allLanes.length, mostLanes) * this.laneHeight + 4;
  }

  private get tickWidth() {
    const { from, to } = this.playback.window;
    return (this.width - nameWidth - rightMargin) / Math.max(to - from, 1);
  }

  private xOf(tick: number) {
    return nameWidth + (tick - this.playback.window.from) * this.tickWidth;
  }

  private tickAt(x: number) {
    const { from, to } = this.playback.window;
    return Math.min(from + Math.max(x - nameWidth, 0) / this.tickWidth, to);
  }

  private update() {
    const { window, selected, tick } = this.playback;
    if (this.tickWidth <= 0) return;
    this.playhead.style.left = `${this.xOf(tick)}px`;
    this.playhead.hidden = tick < window.from || tick > window.to;
    const wanted = JSON.stringify([window, selected]);
    if (wanted !== this.drawn) this.draw();
    this.drawn = wanted;
  }

  private draw() {
    const { playback, canvas, laneHeight } = this;
    canvas.width = this.width * devicePixelRatio;
    canvas.height = this.height * devicePixelRatio;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.textBaseline = "middle";
    const family = getComputedStyle(canvas).fontFamily;
    const middle = (lane: number) => rulerHeight + (lane + 0.5) * laneHeight;

    this.lanes.forEach(({ name, run }, lane) => {
      const selected = name === playback.selected && run === playback.run;
      pen.font = `${selected ? 600 : 400} 11px ${family}`;
      pen.fillStyle = themeColor(selected ? "--text" : "--muted");
      pen.fillText(run === playback.run ? name : "  ghost", 0, middle(lane));
    });
    pen.clearRect(nameWidth - 8, 0, this.width, this.height);
    pen.rect(nameWidth - 5, 0, this.width - nameWidth - 2, this.height);
    pen.clip();
    pen.font = `11px ${family}`;
    this.drawRuler(pen);
    this.lanes.forEach((lane, i) => this.drawLane(pen, lane, middle(i)));
    this.drawMoments(pen);
  }

  private drawRuler(pen: CanvasRenderingContext2D) {
    const { window, run } = this.playback;
    const step = roundStep(70 / (this.tickWidth * run.rate));
    for (let i = Math.ceil(window.from / run.rate / step); i * step * run.rate <= window.to; i++) {
      const x = Math.round(this.xOf(i * step * run.rate));
      pen.fillStyle = themeColor("--line");
      pen.fillRect(x, 4, 1, this.height - 8);
      const text = `${Number((i * step).toFixed(3))} s`;
      pen.fillStyle = themeColor("--muted");
      if (x + pen.measureText(text).width < this.xOf(window.to)) pen.fillText(text, x + 5, 10);
    }
  }

  private drawLane(pen: CanvasRenderingContext2D, { name, run }: Lane, y: number) {
    const player = run.player(name);
    if (!player) return;
    const half = this.laneHeight / 2 - 2;
    const text = themeColor("--text");
    const color = run === this.playback.run ? player.color : themeColor("--muted");
    const x = (tick: number) => this.xOf(this.playback.tickFrom(run, tick));
    const bar = ({ from, to }: Span, reach: number) =>
      pen.fillRect(x(from), y - reach, Math.max(x(to) - x(from), 1), 2 * reach);

    Object.assign(pen, { fillStyle: color, globalAlpha: 0.5 });
    for (const life of player.spans("playing")) if (player.playing(life.from)) bar(life, 1);
    for (const { from, to } of player.spans("ability.phase")) {
      const phase = player.phase(from);
      if (!phase) continue;
      const shade = player.number("ability.phase", from) % 2 ? 0.3 : 0.45;
      pen.clearRect(x(from), y - 1, x(to) - x(from), 2);
      Object.assign(pen, { fillStyle: color, globalAlpha: shade });
      bar({ from, to: to + 1 }, half);
      Object.assign(pen, { fillStyle: text, globalAlpha: 1 });
      const fits = half > 6 && pen.measureText(phase).width + 14 < x(to) - x(from);
      if (fits) pen.fillText(phase, x(from) + 8, y);
    }
    Object.assign(pen, { strokeStyle: text, lineWidth: 1.8, globalAlpha: 1 });
    for (const { type, tick, lastTick, player: whose } of run.events) {
      if (whose !== name || type === "swing") continue;
      pen.fillStyle = type === "damage" ? text : color;
      if (type === "damage") bar({ from: tick, to: lastTick }, 2.5);
      else if (type === "death") pen.stroke(new Path2D(`M${x(tick) - 4} ${y - 4}l8 8m0 -8l-8 8`));
      else pen.fill(new Path2D(`M${x(tick)} ${y - 4}l4 4l-4 4l-4 -4z`));
    }
  }

  /** Lines across all lanes: the game's own events, and the first difference. */
  private drawMoments(pen: CanvasRenderingContext2D) {
    const { run, replay } = this.playback;
    const line = (tick: number) => pen.fillRect(this.xOf(tick) - 0.5, 16, 1, this.height - 20);
    pen.fillStyle = themeColor("--muted");
    for (const { player, tick } of run.events) if (!player) line(tick);
    const first = replay.comparison?.first;
    if (!first) return;
    pen.fillStyle = themeColor("--warning");
    line(first.tick);
    pen.fill(new Path2D(`M${this.xOf(first.tick) - 5} 14h10l-5 7z`));
  }

  private laneAt(y: number): Lane | undefined {
    return this.lanes[Math.floor((y - rulerHeight) / this.laneHeight)];
  }

  private showTip(x: number, y: number) {
    const { name, run } = this.laneAt(y) ?? { name: "", run: this.playback.run };
    const place = (tick: number) => this.xOf(this.playback.tickFrom(run, tick));
    const near = run.events.filter(
      ({ player, tick, lastTick }) =>
        (player === name || !player) && place(tick) - 5 < x && x < place(lastTick) + 5,
    );
    const line = (event: Episode) =>
      div("", span("muted", secondsText(event.tick, run.rate)), " ", eventLine(event));
    fill(this.tip, ...near.slice(0, 6).map(line));
    this.tip.style.left = `${Math.max(Math.min(x - 40, this.width - this.tip.offsetWidth), 0)}px`;
  }

  private watchPointer() {
    const { canvas, playback } = this;
    canvas.onpointerdown = ({ offsetX, offsetY, pointerId }) => {
      playback.select(this.laneAt(offsetY)?.name ?? playback.selected);
      if (offsetX < nameWidth - 6) return;
      canvas.setPointerCapture(pointerId);
      playback.seek(this.tickAt(offsetX));
    };
    canvas.onpointermove = ({ offsetX, offsetY, pointerId }) => {
      if (canvas.hasPointerCapture(pointerId)) playback.seek(this.tickAt(offsetX));
      this.showTip(offsetX, offsetY);
    };
    canvas.onpointerleave = () => fill(this.tip);
    canvas.ondblclick = () => playback.show(0, Infinity);
    const zoom = (event: WheelEvent) => {
      event.preventDefault();
      const { from, to } = playback.window;
      const factor = Math.exp(Math.max(Math.min(event.deltaY, 100), -100) / 300);
      const pivot = this.tickAt(event.offsetX);
      const shift = event.deltaX / this.tickWidth;
      playback.show(pivot - (pivot - from) * factor + shift, (to - from) * factor);
    };
    canvas.addEventListener("wheel", zoom, { passive: false });
  }
}
