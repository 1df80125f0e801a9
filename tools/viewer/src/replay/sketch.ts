// All that is drawn anew for each tick, in one draw call for each kind of thing.
import { BoxGeometry, EdgesGeometry, Group, Matrix4, Vector3 } from "three";
import { Bodies } from "../scene/bodies";
import type { Label } from "../scene/labels";
import { Dots, Lines } from "../scene/lines";
import { Solids } from "../scene/solids";

const cubeEdges = new EdgesGeometry(new BoxGeometry()).attributes.position;

export const raised = (point: Vector3, height: number) => point.clone().setY(point.y + height);

/** From a character's root: just over its head, and just over the ground. */
export const overHead = (root: Vector3) => raised(root, 2.2);
export const atFeet = (root: Vector3) => raised(root, -2.8);

export function boxAt(centre: Vector3, size: Vector3 | number): Matrix4 {
  const scale = typeof size === "number" ? new Vector3().setScalar(size) : size;
  return new Matrix4().scale(scale).setPosition(centre);
}

export class Sketch {
  readonly bodies = new Bodies();
  readonly trails = new Lines(3);
  readonly lines = new Lines(1.5);
  /** Also seen through walls. */
  readonly faint = new Lines(1.5, { opacity: 0.5, depthTest: false });
  readonly dashes = new Lines(1.5, { dashed: true });
  readonly dots = new Dots(7);
  readonly glowingBoxes = new Solids("block", "glowing");
  readonly glowingBalls = new Solids("ball", "glowing");
  readonly clearBoxes = new Solids("block", "volume");
  readonly clearBalls = new Solids("ball", "volume");
  readonly labels: Label[] = [];

  private readonly batches = [
    ...[this.bodies, this.trails, this.lines, this.faint, this.dashes, this.dots],
    ...[this.glowingBoxes, this.glowingBalls, this.clearBoxes, this.clearBalls],
  ];
  readonly object = new Group().add(...this.batches.map((batch) => batch.object));

  /** The edges of a unit cube that the matrix places. */
  outline(lines: Lines, matrix: Matrix4, color: string) {
    const corner = (i: number) => new Vector3().fromBufferAttribute(cubeEdges, i);
    for (let i = 0; i < cubeEdges.count; i += 2) {
      lines.add([corner(i).applyMatrix4(matrix), corner(i + 1).applyMatrix4(matrix)], color);
    }
  }

  /** A level circle, or a share of one. */
  ring(lines: Lines, centre: Vector3, radius: number, color: string, share = 1) {
    const points = Array.from({ length: 49 }, (_, i) =>
      new Vector3().setFromCylindricalCoords(radius, (-i / 24) * Math.PI * share, 0).add(centre),
    );
    lines.add(points, color);
  }

  /** Shows what was added, and gives its labels. */
  finish(): Label[] {
    for (const batch of this.batches) batch.finish();
    return this.labels.splice(0);
  }
}
