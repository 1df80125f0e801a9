// Roblox's shapes, each filling a unit cube.
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CylinderGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import type { MeshData } from "../data/map";
import { unpackNumbers } from "../data/packed";

/** The whole bottom face, and those corners of the top that are given as [x, z]. */
function slope(...top: [number, number][]): BufferGeometry {
  const bottom = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((z) => new Vector3(x, -0.5, z)));
  return new ConvexGeometry([...bottom, ...top.map(([x, z]) => new Vector3(x, 0.5, z))]);
}

export function shapeGeometry(shape: string): BufferGeometry {
  switch (shape) {
    case "wedge":
      return slope([-0.5, 0.5], [0.5, 0.5]);
    case "corner_wedge":
      return slope([0.5, -0.5]);
    case "cylinder":
      return new CylinderGeometry(0.5, 0.5, 1, 24).rotateZ(Math.PI / 2);
    case "ball":
      return new SphereGeometry(0.5, 24, 14);
    default:
      return new BoxGeometry();
  }
}

export function meshGeometry({ vertices, triangles }: MeshData): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(unpackNumbers(vertices), 3))
    .setIndex(new BufferAttribute(unpackNumbers(triangles), 1));
}
