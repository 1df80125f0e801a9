// A map in few draw calls: one for each shape and look, whatever the number of parts.
import {
  BackSide,
  Box3,
  BufferAttribute,
  Color,
  Group,
  InstancedMesh,
  Mesh,
  Vector3,
  type BufferGeometry,
  type MeshLambertMaterial,
  Raycaster,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { readParts, type MapData, type Part } from "../data/map";
import { unpackNumbers } from "../data/packed";
import { meshGeometry, shapeGeometry } from "./shapes";
import { cutMaterial, surfaceMaterial, type Look } from "./surface";

// A model whose copies have more vertices than this is worth a draw call of its own.
const mostCopiedVertices = 200_000;

interface Batch {
  mesh: Mesh<BufferGeometry, MeshLambertMaterial>;
  look: Look;
  parts: Part[];
  /** Of merged models: how many vertices each part has. */
  vertexCounts?: number[];
}

function lookOf(part: Part): Look | undefined {
  if (part.transparency >= 0.95) return part.collides || part.kills ? "invisible" : undefined;
  if (part.kills) return "lethal";
  return part.transparency >= 0.2 ? "glass" : "solid";
}

function groupBy<T>(items: T[], keyOf: (item: T) => string | number): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function instanced(geometry: BufferGeometry, parts: Part[], look: Look): Batch {
  const mesh = new InstancedMesh(geometry, surfaceMaterial(parts[0].shape, look), parts.length);
  parts.forEach((part, i) => mesh.setMatrixAt(i, part.matrix));
  return { mesh, look, parts };
}

function merged(models: BufferGeometry[], parts: Part[], look: Look): Batch {
  const copies = parts.map((part) => models[part.model].clone().applyMatrix4(part.matrix));
  const vertexCounts = copies.map((copy) => copy.attributes.position.count);
  const mesh = new Mesh(mergeGeometries(copies), surfaceMaterial(parts[0].shape, look));
  return { mesh, look, parts, vertexCounts };
}

function batchesOf(parts: Part[], models: BufferGeometry[]): Batch[] {
  const look = lookOf(parts[0]);
  const { shape } = parts[0];
  if (!look || shape === "terrain") return [];
  if (shape !== "hulls" && shape !== "mesh") return [instanced(shapeGeometry(shape), parts, look)];
  const heavy = (copies: Part[]) =>
    (copies.length - 1) * models[copies[0].model].attributes.position.count > mostCopiedVertices;
  const groups = groupBy(parts, (part) => part.model);
  const light = groups.filter((copies) => !heavy(copies)).flat();
  return [
    ...groups.filter(heavy).map((copies) => instanced(models[copies[0].model], copies, look)),
    ...(light.length > 0 ? [merged(models, light, look)] : []),
  ];
}

function setVertexColors(mesh: Batch["mesh"], colors: ArrayLike<number>) {
  const channels = new Float32Array(colors.length * 3);
  const color = new Color();
  for (let i = 0; i < colors.length; i++) color.setHex(colors[i]).toArray(channels, i * 3);
  mesh.geometry.setAttribute("color", new BufferAttribute(channels, 3));
  mesh.material.vertexColors = true;
}

function terrainBatch(terrain: NonNullable<MapData["terrain"]>, parts: Part[]): Batch {
  const mesh = new Mesh(meshGeometry(terrain), surfaceMaterial("terrain", "solid"));
  mesh.geometry.computeVertexNormals();
  setVertexColors(mesh, unpackNumbers(terrain.colors));
  return { mesh, look: "solid", parts: parts.filter(({ shape }) => shape === "terrain") };
}

export class MapModel {
  readonly object = new Group();
  readonly parts: Part[];
  readonly bounds = new Box3();
  private readonly batches: Batch[];
  private cutHeight = Infinity;

  constructor(readonly data: MapData) {
    this.parts = readParts(data);
    const models = data.models.map(meshGeometry);
    this.batches = groupBy(this.parts, (part) => `${part.shape} ${String(lookOf(part))}`).flatMap(
      (parts) => batchesOf(parts, models),
    );
    if (data.terrain) this.batches.push(terrainBatch(data.terrain, this.parts));
    for (const { mesh } of this.batches) {
      mesh.castShadow = mesh.receiveShadow = !mesh.material.transparent;
      mesh.material.shadowSide = BackSide;
      this.object.add(mesh);
    }
    this.bounds.setFromObject(this.object);
    if (this.bounds.isEmpty()) this.bounds.expandByPoint(new Vector3());
    this.paint(new Map());
    this.showInvisible(false);
  }

  /** Gives some parts, by number, another colour than their own. */
  paint(colors: Map<number, string>) {
    const colorOf = (part: Part) => new Color(colors.get(part.id) ?? part.color);
    for (const { mesh, parts, vertexCounts } of this.batches) {
      if (mesh instanceof InstancedMesh) {
        parts.forEach((part, i) => mesh.setColorAt(i, colorOf(part)));
        if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
      } else if (vertexCounts) {
        const each = (part: Part, i: number) =>
          Array<number>(vertexCounts[i]).fill(colorOf(part).getHex());
        setVertexColors(mesh, parts.flatMap(each));
      }
    }
  }

  get hasInvisible() {
    return this.batches.some(({ look }) => look === "invisible");
  }

  showInvisible(shown: boolean) {
    for (const { mesh, look } of this.batches) mesh.visible = shown || look !== "invisible";
  }

  cutAbove(height: number) {
    this.cutHeight = height;
    for (const { mesh } of this.batches) cutMaterial(mesh.material, height);
  }

  /** Points that together span what is drawn. */
  corners(): Vector3[] {
    const unit = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => new Vector3(i & 1, (i >> 1) & 1, i >> 2));
    const size = this.bounds.getSize(new Vector3());
    return unit.map((corner) => corner.multiply(size).add(this.bounds.min));
  }

  hasRoofOver(point: Vector3): boolean {
    const ray = new Raycaster(point, new Vector3(0, 1, 0), 1);
    const roofs = this.batches.filter(
      ({ look, parts }) => look !== "invisible" && parts.at(0)?.shape !== "terrain",
    );
    return roofs.some(({ mesh }) => ray.intersectObject(mesh).length > 0);
  }

  /** The nearest drawn point along a ray, and its part. */
  pick(ray: Raycaster): { point: Vector3; distance: number; part?: Part } | undefined {
    const hits = this.batches
      .filter(({ mesh }) => mesh.visible)
      .flatMap((batch) => ray.intersectObject(batch.mesh).map((hit) => ({ ...hit, batch })))
      .filter(({ point }) => point.y <= this.cutHeight);
    const hit = hits.sort((a, b) => a.distance - b.distance).at(0);
    if (!hit) return undefined;
    let vertex = hit.face?.a ?? 0;
    const index = hit.instanceId ?? hit.batch.vertexCounts?.findIndex((n) => (vertex -= n) < 0);
    return { point: hit.point, distance: hit.distance, part: hit.batch.parts[index ?? 0] };
  }
}
