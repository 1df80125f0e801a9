import { Color, Group, Matrix4, Vector3, type Object3D } from "three";
import { readPoints, type Part } from "../data/map";
import type { Layer, MapView } from "../data/report";
import { Bodies } from "../scene/bodies";
import type { Label } from "../scene/labels";
import { Dots, Lines } from "../scene/lines";
import { MapModel } from "../scene/map";
import { Solids } from "../scene/solids";
import { Stage } from "../scene/stage";
import { toggle } from "../ui/controls";
import { colored, div, span, swatch } from "../ui/dom";
import { palette, toneColors } from "../ui/theme";

// Beyond this many, labels would cover the map.
const mostLabels = 64;

function layerObjects(layer: Layer, color: string, subject: Vector3[]): Object3D[] {
  const bodies = new Bodies();
  const dots = new Dots(9);
  for (const mark of layer.marks) {
    const position = new Vector3(...mark.position);
    if (mark.yaw === undefined) dots.add(position, color);
    else bodies.add(position, mark.yaw, color);
    subject.push(position);
  }
  const [lines, behindWalls] = [new Lines(2), new Lines(1.5, { opacity: 0.4, depthTest: false })];
  const rays = layer.rays.map(({ from, to }) => [new Vector3(...from), new Vector3(...to)]);
  for (const points of [...rays, ...layer.paths.map(readPoints)]) {
    lines.add(points, color);
    behindWalls.add(points, color);
  }

  const tiles = new Solids("block", "painted");
  const tileSize = new Vector3(layer.tile_size * 0.92, 0.4, layer.tile_size * 0.92);
  for (const centre of readPoints(layer.tiles)) {
    tiles.add(new Matrix4().scale(tileSize).setPosition(centre), color);
    subject.push(centre);
  }
  return [bodies, dots, lines, behindWalls, tiles].map((batch) => batch.finish());
}

function layerLabels({ marks }: Layer, color: string): Label[] {
  return marks
    .filter((mark) => mark.label && marks.length <= mostLabels)
    .map(({ position, label, yaw }) => ({
      position: new Vector3(...position).add(new Vector3(0, yaw === undefined ? 0 : 2.5, 0)),
      element: colored(div("tag", label), color),
    }));
}

/** Parts that kill keep their colour, since they explain the gaps. */
function paleGrey(part: Part): string {
  const color = new Color(part.color);
  const { l } = color.getHSL({ h: 0, s: 0, l: 0 });
  return (part.kills ? color : color.setScalar(0.3 + 0.4 * l)).getStyle();
}

export function mapView(view: MapView): HTMLElement {
  const map = new MapModel(view.map);
  const stage = new Stage(["Orbit", "Top"]);
  const subject: Vector3[] = [];
  const toned = view.layers.flatMap(({ tone }) => (tone === "plain" ? [] : toneColors[tone]));
  const free = palette.filter((color) => !toned.includes(color));
  let plainLayers = 0;
  const layers = view.layers.map((layer) => {
    const color =
      layer.tone === "plain" ? free[plainLayers++ % free.length] : toneColors[layer.tone];
    const group = new Group().add(...layerObjects(layer, color, subject));
    group.visible = !layer.hidden;
    stage.scene.add(group);
    return {
      name: layer.name,
      parts: layer.parts,
      tiled: readPoints(layer.tiles).length > 0,
      color,
      group,
      labels: layerLabels(layer, color),
    };
  });
  const show = () => {
    const shown = layers.filter(({ group }) => group.visible);
    // Where colour marks surfaces, the map's own colours would mislead.
    const greys = shown.some(({ tiled }) => tiled) ? map.parts.map(paleGrey) : [];
    const painted = shown.flatMap(({ parts, color }) => parts.map((id) => [id, color] as const));
    map.paint(new Map([...greys.entries(), ...painted]));
    stage.labels.set(shown.flatMap(({ labels }) => labels));
    stage.redraw();
  };
  const switches = layers.map(({ name, color, group }) =>
    toggle(span("", swatch(color), name), group.visible, (on) => {
      group.visible = on;
      show();
    }),
  );
  stage.shareWheel();
  stage.setMap(map);
  stage.frame(subject);
  show();
  return div("", div("legend", ...switches), stage.element);
}
