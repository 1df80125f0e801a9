// Lines and dots whose width is in pixels, so that they show from any distance.
import { Color, type ColorRepresentation, type Vector3 } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";

export class Lines {
  readonly object: LineSegments2;
  private positions: number[] = [];
  private colors: number[] = [];

  constructor(linewidth: number, { dashed = false, opacity = 1, depthTest = true } = {}) {
    const material = new LineMaterial({ linewidth, vertexColors: true, dashed, depthTest });
    Object.assign(material, { opacity, transparent: true, dashSize: 0.9, gapSize: 0.7 });
    this.object = new LineSegments2(new LineSegmentsGeometry(), material);
    this.object.frustumCulled = false;
  }

  add(points: Vector3[], color: ColorRepresentation) {
    const { r, g, b } = new Color(color);
    for (let i = 1; i < points.length; i++) {
      this.positions.push(...points[i - 1], ...points[i]);
      this.colors.push(r, g, b, r, g, b);
    }
  }

  finish(): LineSegments2 {
    this.object.visible = this.positions.length > 0;
    if (this.object.visible) {
      this.object.geometry.dispose();
      this.object.geometry = new LineSegmentsGeometry();
      this.object.geometry.setPositions(this.positions).setColors(this.colors);
      if (this.object.material.dashed) this.object.computeLineDistances();
    }
    this.positions = [];
    this.colors = [];
    return this.object;
  }
}

/** A line's ends are round, so a very short one is a dot. */
export class Dots {
  private readonly lines: Lines;

  constructor(width: number) {
    this.lines = new Lines(width, { depthTest: false });
  }

  get object() {
    return this.lines.object;
  }

  add(point: Vector3, color: ColorRepresentation) {
    this.lines.add([point, point.clone().addScalar(0.01)], color);
  }

  finish() {
    return this.lines.finish();
  }
}
