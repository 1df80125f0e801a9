// A recorded run, read by entity, field and tick.
import { MathUtils, Vector3 } from "three";
import { unpackJson, unpackNumbers, type Numbers } from "../data/packed";
import type { EntityData, FieldData, GameEvent, PlayerData, RunData, Value } from "../data/replay";

export interface Span {
  from: number;
  /** Included. */
  to: number;
}

export function pointOf(value: Value | undefined): Vector3 | undefined {
  return Array.isArray(value) ? new Vector3(...value) : undefined;
}

export function numberOf(value: Value | undefined): number | undefined {
  return typeof value === "number" ? value : undefined;
}

export class Entity {
  readonly name: string;
  readonly fields: Map<string, FieldData>;
  private readonly unpacked = new Map<string, Numbers>();

  constructor(
    data: EntityData,
    readonly ticks: Span,
  ) {
    this.name = data.name;
    this.fields = new Map(data.fields.map((field) => [field.name, field]));
  }

  /** The value at the nearest recorded tick; 0 for a field that the entity lacks. */
  number(name: string, tick: number): number {
    let values = this.unpacked.get(name);
    if (!values) {
      const field = this.fields.get(name);
      if (!field) return 0;
      this.unpacked.set(name, (values = unpackNumbers(field.values)));
    }
    return values[MathUtils.clamp(tick, this.ticks.from, this.ticks.to) - this.ticks.from];
  }

  choice(name: string, tick: number): string {
    return this.fields.get(name)?.names?.[this.number(name, tick)] ?? "";
  }

  position(tick: number): Vector3 {
    const x = this.number("position.x", tick);
    return new Vector3(x, this.number("position.y", tick), this.number("position.z", tick));
  }

  speed(tick: number): number {
    const x = this.number("velocity.x", tick);
    return Math.hypot(x, this.number("velocity.y", tick), this.number("velocity.z", tick));
  }

  /** The ticks around this one, at most `reach` away, in which a field keeps its value. */
  steady(name: string, tick: number, reach = Infinity): Span {
    const value = this.number(name, tick);
    const same = (other: number) =>
      Math.abs(other - tick) <= reach && this.number(name, other) === value;
    let [from, to] = [tick, tick];
    while (from > this.ticks.from && same(from - 1)) from--;
    while (to < this.ticks.to && same(to + 1)) to++;
    return { from, to };
  }

  /** The whole run, cut wherever the field changes. */
  spans(name: string): Span[] {
    const spans = [this.steady(name, this.ticks.from)];
    while (spans[spans.length - 1].to < this.ticks.to) {
      spans.push(this.steady(name, spans[spans.length - 1].to + 1));
    }
    return spans;
  }

  path({ from, to }: Span): Vector3[] {
    return Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => this.position(from + i));
  }
}

export class Player extends Entity {
  readonly balls: Entity[] = [];

  constructor(
    data: EntityData,
    ticks: Span,
    readonly setup: PlayerData,
    readonly color: string,
  ) {
    super(data, ticks);
  }

  rule(key: string): number | undefined {
    return numberOf(this.setup.rules[key]);
  }

  playing(tick: number): boolean {
    return this.number("playing", tick) !== 0;
  }

  healthShare(tick: number): number {
    return this.number("health", tick) / (this.rule("character.max_health") ?? 100);
  }

  /** Empty while the ability is idle. */
  phase(tick: number): string {
    return this.number("ability.phase", tick) ? this.choice("ability.phase", tick) : "";
  }
}

/** An event, or damage that goes on for several ticks, as a beam's does. */
export interface Episode extends GameEvent {
  lastTick: number;
}

function episodesOf(events: GameEvent[]): Episode[] {
  const episodes: Episode[] = [];
  const latestDamage = new Map<string, Episode>();
  for (const event of events) {
    const key = JSON.stringify([event.player, event.details.by, event.details.cause]);
    const earlier = event.type === "damage" ? latestDamage.get(key) : undefined;
    if (earlier && event.tick - earlier.lastTick <= 1) {
      earlier.lastTick = event.tick;
      earlier.details.amount = Number(earlier.details.amount) + Number(event.details.amount);
    } else {
      const episode = { ...event, lastTick: event.tick };
      episodes.push(episode);
      if (event.type === "damage") latestDamage.set(key, episode);
    }
  }
  return episodes;
}

export class Run {
  readonly rate: number;
  readonly ticks: Span;
  readonly game: Entity;
  readonly players: Player[];
  readonly events: Episode[];

  /** Entities come as the game, each player, then balls, which are named after their thrower. */
  constructor(
    readonly data: RunData,
    colorOf: (player: string) => string,
  ) {
    this.rate = data.rate;
    this.ticks = { from: data.first_tick, to: data.last_tick };
    this.game = new Entity(data.entities[0], this.ticks);
    this.players = data.players.map(
      (setup, i) => new Player(data.entities[i + 1], this.ticks, setup, colorOf(setup.name)),
    );
    for (const ball of data.entities.slice(1 + data.players.length)) {
      this.owner(ball.name)?.balls.push(new Entity(ball, this.ticks));
    }
    this.events = episodesOf(unpackJson(data.events) as GameEvent[]);
  }

  player(name: string): Player | undefined {
    return this.players.find((player) => player.name === name);
  }

  /** The player that an entity is, or that threw it. */
  owner(entity: string): Player | undefined {
    const thrower = () => this.players.findLast(({ name }) => entity.startsWith(`${name}.`));
    return this.player(entity) ?? thrower();
  }

  /** Into Replay.maps. */
  mapAt(tick: number): number {
    return this.data.maps[this.game.number("round.map", tick)];
  }
}
