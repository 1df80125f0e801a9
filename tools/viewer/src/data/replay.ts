// What sim/report/replay_page.cpp writes.
import type { MapData, Point } from "./map";
import type { PackedNumbers } from "./packed";

export type Value = number | boolean | string | Point;

export interface FieldData {
  name: string;
  type: "number" | "flag" | "choice" | "part";
  /** Of a choice's values. */
  names?: string[];
  /** One for each tick. */
  values: PackedNumbers;
}

export interface EntityData {
  name: string;
  fields: FieldData[];
}

export interface PlayerData {
  name: string;
  ability: string;
  bot: string;
  /** Those of the player's ability start with "ability.". */
  rules: Partial<Record<string, Value>>;
}

export interface GameEvent {
  tick: number;
  type: string;
  player: string;
  details: Partial<Record<string, Value>>;
}

export interface RunData {
  name: string;
  faults: string[];
  rate: number;
  first_tick: number;
  last_tick: number;
  /** Into Replay.maps. */
  maps: number[];
  entities: EntityData[];
  players: PlayerData[];
  /** Packed JSON of GameEvent[], by tick. */
  events: string;
  metrics: [string, string][];
}

export interface ComparisonLine {
  /** Empty after the first line of each kind. */
  label: string;
  subject: string;
  values: string;
}

export interface Comparison {
  first?: { tick: number; entity: string };
  lines: ComparisonLine[];
}

export interface Replay {
  kind: "replay";
  title: string;
  subtitle: string;
  maps: MapData[];
  /** Of two, the first is the ghost. */
  runs: RunData[];
  comparison?: Comparison;
}
