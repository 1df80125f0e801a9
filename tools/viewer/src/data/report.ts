// The types of sim/report/report.hpp, where they are explained.
import type { MapData, Point } from "./map";
import type { PackedNumbers } from "./packed";

export type Tone = "plain" | "good" | "warning" | "bad";

export interface Axis {
  label: string;
  unit: string;
}

export interface Estimate {
  value: number | null;
  low: number | null;
  high: number | null;
}

export interface Guide {
  at: number;
  label: string;
}

export interface Titled {
  title: string;
  caption: string;
}

export interface Note {
  kind: "note";
  text: string;
  tone: Tone;
  code: string;
}

export interface Table extends Titled {
  kind: "table";
  columns: string[];
  rows: string[][];
  tones: Tone[];
}

export interface Series {
  name: string;
  points: { x: number; y: Estimate; label: string }[];
  style: "line" | "points" | "line_and_points";
}

export interface Curves extends Titled {
  kind: "curves";
  x: Axis;
  y: Axis;
  series: Series[];
  x_guides: Guide[];
  y_guides: Guide[];
}

export interface HeatMap extends Titled {
  kind: "heat_map";
  x: Axis;
  y: Axis;
  value: Axis;
  columns: string[];
  rows: string[];
  cells: Estimate[][];
}

export interface Bars extends Titled {
  kind: "bars";
  value: Axis;
  bars: { label: string; value: Estimate; series: string }[];
  guides: Guide[];
}

export interface Matchups extends Titled {
  kind: "matchups";
  names: string[];
  before: Estimate[][];
  after: Estimate[][];
}

export interface Layer {
  name: string;
  tone: Tone;
  marks: { position: Point; label: string; yaw?: number }[];
  rays: { from: Point; to: Point }[];
  paths: PackedNumbers[];
  tiles: PackedNumbers;
  tile_size: number;
  parts: number[];
  hidden: boolean;
}

export interface MapView extends Titled {
  kind: "map";
  map: MapData;
  layers: Layer[];
}

export type Section = Note | Table | Curves | HeatMap | Bars | Matchups | MapView;

export interface Report {
  kind: "report";
  title: string;
  subtitle: string;
  sections: Section[];
}
