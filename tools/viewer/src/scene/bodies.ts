// Characters, as the boxes of Roblox's R6 rig.
import { Color, Group, MathUtils, Matrix4, Vector3 } from "three";
import { Solids } from "./solids";

function limb(size: number[], centre: number[], shade: string, share: number) {
  const matrix = new Matrix4().scale(new Vector3(...size)).setPosition(new Vector3(...centre));
  return { matrix, shade: new Color(shade), share };
}

// Each mixes a share of a shade into the player's colour. The visor shows the facing.
const limbs = [
  limb([2, 2, 1], [0, 0, 0], "white", 0),
  limb([1.25, 1, 1], [0, 1.5, 0], "white", 0.6),
  limb([1, 0.3, 0.2], [0, 1.6, -0.5], "black", 0.95),
  ...[-1, 1].flatMap((side) => [
    limb([0.94, 2, 0.94], [side * 1.5, 0, 0], "white", 0.25),
    limb([0.94, 2, 1], [side * 0.5, -2, 0], "black", 0.55),
  ]),
];

/** From a character's own frame to the world. */
export function bodyFrame(root: Vector3, yaw: number): Matrix4 {
  return new Matrix4().makeRotationY(MathUtils.degToRad(yaw)).setPosition(root);
}

export class Bodies {
  readonly object = new Group();
  private readonly solid = new Solids("block", "lit");
  private readonly behindWalls = new Solids("block", "hidden");
  private readonly ghosts = new Solids("block", "ghostly");

  constructor() {
    this.object.add(this.solid.object, this.behindWalls.object, this.ghosts.object);
  }

  add(root: Vector3, yaw: number, color: string, ghost = false) {
    const frame = bodyFrame(root, yaw);
    for (const { matrix, shade, share } of limbs) {
      const placed = frame.clone().multiply(matrix);
      (ghost ? this.ghosts : this.solid).add(placed, new Color(color).lerp(shade, share));
      if (!ghost) this.behindWalls.add(placed, new Color(color).multiplyScalar(0.7));
    }
  }

  finish(): Group {
    for (const batch of [this.solid, this.behindWalls, this.ghosts]) batch.finish();
    return this.object;
  }
}
