// HTML that stands over points of the scene.
import type { Camera, Vector3 } from "three";
import { div } from "../ui/dom";

export interface Label {
  position: Vector3;
  element: HTMLElement;
  /** Left out, and not moved, where another is in its way. */
  minor?: boolean;
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const overlap = (a: Box, b: Box) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

export class Labels {
  readonly element = div("labels");
  private labels: Label[] = [];

  /** Earlier labels keep their place, and later ones move up to clear them or are left out. */
  set(labels: Label[]) {
    const kept = new Set(labels.map(({ element }) => element));
    for (const { element } of this.labels) if (!kept.has(element)) element.remove();
    for (const element of kept) if (!element.parentNode) this.element.append(element);
    this.labels = labels;
  }

  place(camera: Camera) {
    const { clientWidth, clientHeight } = this.element;
    const sizes = this.labels.map(({ element }) => [element.offsetWidth, element.offsetHeight]);
    const taken: Box[] = [];
    this.labels.forEach(({ position, element, minor }, i) => {
      const { x, y, z } = position.clone().project(camera);
      const [width, height] = sizes[i];
      const left = ((1 + x) / 2) * clientWidth - width / 2;
      const box = { left, top: ((1 - y) / 2) * clientHeight - height - 6, width, height };
      const inTheWay = () => taken.find((placed) => overlap(placed, box));
      for (let moves = minor ? 0 : 2; moves > 0; moves--) {
        const other = inTheWay();
        if (other) box.top = other.top - height - 2;
      }
      const shown = Math.abs(x) < 1.05 && Math.abs(y) < 1.05 && Math.abs(z) < 1 && !inTheWay();
      element.style.visibility = shown ? "" : "hidden";
      if (!shown) return;
      taken.push(box);
      element.style.translate = `${Math.round(box.left)}px ${Math.round(box.top)}px`;
    });
  }
}
