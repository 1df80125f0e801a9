import { Box3, MathUtils, MOUSE, PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

export type View = "Orbit" | "Follow" | "Top";

// The top view's lens is so long that it is a plan, and one camera serves for all views.
const fieldsOfView: Record<View, number> = { Orbit: 40, Follow: 50, Top: 6 };
const followDistance = 44;

export class CameraRig {
  readonly camera = new PerspectiveCamera(fieldsOfView.Orbit);
  readonly controls: OrbitControls;
  view: View = "Orbit";
  /** What the orbit and top views show until the reader moves them. */
  private subject = new Box3(new Vector3(), new Vector3());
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

  frame(subject: Box3) {
    this.subject = subject.clone().expandByScalar(8);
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
    const size = this.subject.getSize(new Vector3());
    const oblique = size.x >= size.z ? new Vector3(0.4, 0.62, 1) : new Vector3(1, 0.62, 0.4);
    const back = (this.view === "Top" ? new Vector3(0, 1, 1e-4) : oblique).normalize();
    if (this.view === "Follow") this.target.copy(this.followed);
    else this.subject.getCenter(this.target);
    const distance = this.view === "Follow" ? followDistance : this.fittingDistance(back);
    this.camera.position.copy(this.target).addScaledVector(back, distance);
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

  private fittingDistance(back: Vector3): number {
    const right = new Vector3(0, 1, 0).cross(back).normalize();
    const up = back.clone().cross(right);
    const slope = Math.tan(MathUtils.degToRad(this.camera.fov / 2)) * 0.92;
    const half = this.subject.getSize(new Vector3()).divideScalar(2);
    const distances = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
      const corner = new Vector3(bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, bits & 4 ? 1 : -1);
      corner.multiply(half);
      const across = Math.abs(corner.dot(right)) / this.camera.aspect;
      return corner.dot(back) + Math.max(across, Math.abs(corner.dot(up))) / slope;
    });
    return Math.max(...distances);
  }
}
