// What the reader is looking at. Every panel draws from this, and changes it through its methods.
import { MathUtils } from "three";
import type { Replay } from "../data/replay";
import { seriesColor } from "../ui/theme";
import { Run, type Player, type Span } from "./run";

export const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 8];

// Of a longer run the timeline starts with this much, which is more than a round.
const openingSeconds = 240;

function longestLived({ players }: Run): string {
  const lifetime = (player: Player) =>
    player
      .spans("playing")
      .reduce((sum, { from, to }) => sum + (player.playing(from) ? to - from : 0), 0);
  const lifetimes = players.map(lifetime);
  return players.at(lifetimes.indexOf(Math.max(...lifetimes)))?.name ?? "";
}

export class Playback {
  readonly run: Run;
  readonly ghost?: Run;
  /** The players of both runs. */
  readonly names: string[];
  /** Of the longer run, in ticks of the one that is not the ghost, as are all ticks here. */
  readonly ticks: Span;
  /** The ticks that the timeline and the plots show. */
  window: Span;
  tick: number;
  selected: string;
  playing = false;
  speed = 1;
  private readonly listeners: (() => void)[] = [];
  private frame = 0;

  constructor(readonly replay: Replay) {
    const rosters = [...replay.runs].reverse().flatMap((run) => run.players);
    this.names = [...new Set(rosters.map(({ name }) => name))];
    const runs = replay.runs.map((data) => new Run(data, (name) => this.colorOf(name)));
    this.run = runs[runs.length - 1];
    this.ghost = runs.at(-2);
    const ends = runs.map((run) => this.tickFrom(run, run.ticks.to));
    this.ticks = { from: this.run.ticks.from, to: Math.max(...ends) };

    const first = replay.comparison?.first;
    this.tick = MathUtils.clamp(first?.tick ?? 0, this.ticks.from, this.ticks.to);
    this.selected = (first && this.run.owner(first.entity)?.name) ?? longestLived(this.run);
    this.window = this.ticks;
    this.show(this.tick - (openingSeconds / 2) * this.run.rate, openingSeconds * this.run.rate);
  }

  /** The ghost first. */
  get runs(): Run[] {
    return this.ghost ? [this.ghost, this.run] : [this.run];
  }

  colorOf(name: string): string {
    return seriesColor(this.names.indexOf(name));
  }

  /** A player in the main run, or in the ghost if only that has them. */
  anyPlayer(name: string): Player | undefined {
    return this.run.player(name) ?? this.ghost?.player(name);
  }

  /** Runs with different tick rates are kept together in time. */
  tickIn(run: Run, tick = this.tick): number {
    return Math.round((tick * run.rate) / this.run.rate);
  }

  tickFrom(run: Run, tick: number): number {
    return Math.round((tick * this.run.rate) / run.rate);
  }

  /** Calls the listener now and after every change. */
  watch(listener: () => void) {
    this.listeners.push(listener);
    listener();
  }

  /** Goes to a tick and pauses there. */
  seek(tick: number) {
    this.playing = false;
    this.moveTo(tick);
  }

  step(ticks: number) {
    this.seek(this.tick + ticks);
  }

  /** To the selected player's next or previous event, or one of the game's own. */
  stepEvent(direction: 1 | -1) {
    const ticks = this.run.events
      .filter(({ player }) => player === this.selected || player === "")
      .map(({ tick }) => tick - this.tick)
      .filter((ahead) => ahead * direction > 0);
    this.step(ticks.at(direction > 0 ? 0 : -1) ?? 0);
  }

  select(name: string) {
    if (this.names.includes(name)) this.selected = name;
    this.changed();
  }

  setSpeed(speed: number) {
    this.speed = speed;
    this.changed();
  }

  /** Shows so many ticks on the timeline, as far as the run has them. */
  show(from: number, length: number) {
    const whole = this.ticks.to - this.ticks.from;
    const shown = Math.min(Math.max(Math.round(length), 20), whole);
    const start = MathUtils.clamp(Math.round(from), this.ticks.from, this.ticks.to - shown);
    this.window = { from: start, to: start + shown };
    this.changed();
  }

  togglePlay() {
    this.playing = !this.playing;
    cancelAnimationFrame(this.frame);
    this.moveTo(this.playing && this.tick === this.ticks.to ? this.ticks.from : this.tick);
    let owed = 0;
    let before = performance.now();
    const advance = () => {
      if (!this.playing) return;
      const now = performance.now();
      // A hidden tab gets no frames, and should not leap ahead when it comes back.
      owed += Math.min((now - before) / 1000, 0.5) * this.run.rate * this.speed;
      before = now;
      const ticks = Math.floor(owed);
      owed -= ticks;
      this.playing = this.tick + ticks < this.ticks.to;
      if (ticks > 0 || !this.playing) this.moveTo(this.tick + ticks);
      this.frame = requestAnimationFrame(advance);
    };
    this.frame = requestAnimationFrame(advance);
  }

  private moveTo(tick: number) {
    this.tick = MathUtils.clamp(Math.round(tick), this.ticks.from, this.ticks.to);
    const { from, to } = this.window;
    const outside = this.tick < from || this.tick > to;
    if (outside) this.show(this.tick - (to - from) / 4, to - from);
    else this.changed();
  }

  private changed() {
    for (const listener of this.listeners) listener();
  }
}
