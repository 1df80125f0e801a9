// What sim/report/map_data.cpp writes.
import { Matrix4, Vector3 } from "three";
import { unpackJson, unpackNumbers, type PackedNumbers } from "./packed";

export type Point = [number, number, number];

export interface MeshData {
  vertices: PackedNumbers;
  triangles: PackedNumbers;
}

export interface MapData {
  name: string;
  parts: { shapes: string[]; frames: PackedNumbers; looks: PackedNumbers; paths: string };
  models: MeshData[];
  terrain?: MeshData & { colors: PackedNumbers };
  pickups: { kind: string; position: Point }[];
}

export interface Part {
  id: number;
  path: string;
  shape: string;
  model: number;
  color: number;
  transparency: number;
  collides: boolean;
  kills: boolean;
  spawnPad: boolean;
  size: Vector3;
  /** From the unit cube to the world. */
  matrix: Matrix4;
}

export function readParts({ parts }: MapData): Part[] {
  const frames = unpackNumbers(parts.frames);
  const looks = unpackNumbers(parts.looks);
  return (unpackJson(parts.paths) as string[]).map((path, id) => {
    const vector = (index: number) => new Vector3().fromArray(frames, id * 15 + index * 3);
    const [shapeId, model, color, percent, collides, kills, pad] = looks.slice(id * 7, id * 7 + 7);
    const shape = parts.shapes[shapeId];
    const size = vector(1);
    // Round parts do not stretch.
    if (shape === "ball") size.setScalar(Math.min(size.x, size.y, size.z));
    if (shape === "cylinder") size.y = size.z = Math.min(size.y, size.z);
    const matrix = new Matrix4().makeBasis(vector(2), vector(3), vector(4));
    matrix.scale(size).setPosition(vector(0));
    const flags = { collides: !!collides, kills: !!kills, spawnPad: !!pad };
    return { id, path, shape, model, color, transparency: percent / 100, size, matrix, ...flags };
  });
}

export function readPoints(packed: PackedNumbers): Vector3[] {
  const numbers = unpackNumbers(packed);
  return Array.from({ length: numbers.length / 3 }, (_, i) =>
    new Vector3().fromArray(numbers, i * 3),
  );
}
