import { Box3, MathUtils, MOUSE, PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

export type View = "Orbit" | "Follow" | "Top";

// The top view's lens is so long that it is a plan, and one camera serves for all views.
const fieldsOfView: Record<View, number> = { Orbit: 40, Follow: 50, Top: 6 };
const followDistance = 56;
const margin = 10; // studs

export class CameraRig {
  readonly camera = new PerspectiveCamera(fieldsOfView.Orbit);
  readonly controls: OrbitControls;
  view: View = "Orbit";
  /** What the orbit and top views show until the reader moves them. */
  private subject = [new Vector3()];
  private followed = new Vector3();
  private untouched = true;

  constructor(canvas: HTMLElement, changed: () => void) {
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.minDistance = 4;
    this.controls.addEventListener("change", changed);
    this.controls.addEventListener("start", () => (this.untouched = false));
  }

  get target(): Vector3 {
    return this.controls.target;
  }

  /** Half the height of the picture at the target, in studs. */
  get reach(): number {
    return this.controls.getDistance() * Math.tan(MathUtils.degToRad(this.camera.fov / 2));
  }

  setView(view: View) {
    this.view = view;
    this.camera.fov = fieldsOfView[view];
    this.controls.enableRotate = view !== "Top";
    this.controls.enablePan = this.controls.zoomToCursor = view !== "Follow";
    this.controls.mouseButtons.LEFT = view === "Top" ? MOUSE.PAN : MOUSE.ROTATE;
    this.reset();
  }

  frame(subject: Vector3[]) {
    this.subject = subject;
    this.reset();
  }

  follow(point: Vector3) {
    this.followed.copy(point);
    if (this.view === "Follow") this.lookAt(point);
  }

  /** Moves over to a point, keeping direction and distance. */
  lookAt(point: Vector3) {
    this.camera.position.add(point).sub(this.target);
    this.target.copy(point);
    this.controls.update();
  }

  setAspect(aspect: number) {
    this.camera.aspect = aspect;
    if (this.untouched) this.reset();
  }

  reset() {
    // From the side of the subject's longer axis, where an arc looks like one.
    const bounds = new Box3().setFromPoints(this.subject);
    const size = bounds.getSize(new Vector3());
    // The wider the subject, the steeper the look, to see over its walls.
    const rise = Math.min(size.x, size.z) > 60 || this.view === "Follow" ? 0.85 : 0.5;
    const oblique = size.x >= size.z ? new Vector3(0.35, rise, 1) : new Vector3(1, rise, 0.35);
    const back = (this.view === "Top" ? new Vector3(0, 1, 1e-4) : oblique).normalize();
    const { target, distance } =
      this.view === "Follow"
        ? { target: this.followed, distance: followDistance }
        : this.fit(bounds.getCenter(new Vector3()), back);
    this.target.copy(target);
    this.camera.position.copy(target).addScaledVector(back, distance);
    this.controls.update();
    this.untouched = true;
  }

  /** Keeps the depth buffer's precision where the reader looks. */
  setDepthRange(scene: Box3) {
    const distance = this.controls.getDistance();
    const farthest = scene.distanceToPoint(this.target) + scene.getSize(new Vector3()).length();
    this.camera.near = distance * (this.view === "Top" ? 0.3 : 0.04);
    this.camera.far = 2 * distance + farthest + 1000;
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  /** The nearest camera, looking against `back`, that has all of the subject in its picture. */
  private fit(centre: Vector3, back: Vector3) {
    const right = new Vector3(0, 1, 0).cross(back).normalize();
    const slope = Math.tan(MathUtils.degToRad(this.camera.fov / 2));
    const target = centre.clone();
    const fitAlong = (axis: Vector3, opening: number) => {
      const [ahead, behind] = [1, -1].map((side) => {
        const normal = axis.clone().multiplyScalar(side).addScaledVector(back, opening);
        const most = this.subject.reduce((d, point) => Math.max(d, point.dot(normal)), -Infinity);
        return most - centre.dot(normal) + margin;
      });
      target.addScaledVector(axis, (ahead - behind) / 2);
      return (ahead + behind) / (2 * opening);
    };
    const across = fitAlong(right, slope * this.camera.aspect * 0.88);
    return { target, distance: Math.max(across, fitAlong(back.clone().cross(right), slope * 0.8)) };
  }
}
