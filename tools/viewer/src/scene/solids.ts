// Many copies of a shape in one draw call. Like the other batches here it is filled by `add` and
// shown by `finish`, after which it starts empty again, so a replay fills it anew for each frame.
import {
  Color,
  DoubleSide,
  GreaterDepth,
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type BufferGeometry,
  type ColorRepresentation,
  type Material,
  type Matrix4,
} from "three";
import { shapeGeometry } from "./shapes";

const materials = {
  lit: () => new MeshLambertMaterial(),
  painted: () => new MeshBasicMaterial({ transparent: true, opacity: 0.8 }),
  glowing: () => new MeshBasicMaterial(),
  ghostly: () => new MeshLambertMaterial({ transparent: true, opacity: 0.5 }),
  volume: () =>
    new MeshBasicMaterial({
      transparent: true,
      opacity: 0.15,
      depthWrite: false,
      side: DoubleSide,
    }),
  // Drawn only where something is in front.
  hidden: () => new MeshBasicMaterial({ depthFunc: GreaterDepth, depthWrite: false }),
};

export type Finish = keyof typeof materials;

export class Solids {
  readonly object = new Group();
  private readonly geometry: BufferGeometry;
  private readonly material: Material;
  private mesh?: InstancedMesh;
  private copies: { matrix: Matrix4; color: Color }[] = [];

  constructor(
    shape: string,
    private readonly look: Finish,
  ) {
    this.geometry = shapeGeometry(shape);
    this.material = materials[look]();
    // The map, then what it hides, then the rest: so a body does not count as hiding itself.
    this.object.renderOrder = look === "hidden" ? 1 : 2;
  }

  add(matrix: Matrix4, color: ColorRepresentation) {
    this.copies.push({ matrix, color: new Color(color) });
  }

  finish(): Group {
    const mesh = this.meshFor(this.copies.length);
    this.copies.forEach(({ matrix, color }, i) => {
      mesh.setMatrixAt(i, matrix);
      mesh.setColorAt(i, color);
    });
    mesh.count = this.copies.length;
    mesh.visible = mesh.count > 0;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    this.copies = [];
    return this.object;
  }

  private meshFor(count: number): InstancedMesh {
    if (this.mesh && this.mesh.instanceMatrix.count >= count) return this.mesh;
    this.mesh?.dispose();
    this.mesh = new InstancedMesh(this.geometry, this.material, count);
    this.mesh.frustumCulled = false;
    this.mesh.castShadow = this.look === "lit";
    this.object.clear().add(this.mesh);
    return this.mesh;
  }
}
