// A 3D picture with its camera and buttons. It is drawn only when something has changed.
import { Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import { button, choice, icon, toggle } from "../ui/controls";
import { div, element, fill, span } from "../ui/dom";
import { shortText } from "../ui/format";
import { onTheme } from "../ui/theme";
import { CameraRig, type View } from "./camera";
import { Daylight } from "./daylight";
import { Labels } from "./labels";
import type { MapModel } from "./map";

// The cut starts this far above the root that is followed: just over the head.
const headroom = 5;

function openRenderer(canvas: HTMLCanvasElement): WebGLRenderer | undefined {
  const context = canvas.getContext("webgl2", { antialias: true });
  if (!context) return undefined;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  renderer.localClippingEnabled = true;
  return renderer;
}

export class Stage {
  readonly scene = new Scene();
  readonly labels = new Labels();
  readonly element: HTMLElement;
  readonly toolbar = div("toolbar");
  readonly rig: CameraRig;
  private readonly canvas = element("canvas");
  private readonly renderer = openRenderer(this.canvas);
  private readonly daylight = new Daylight(this.scene);
  private readonly views;
  private readonly cutButton = toggle("Cut away", false, (on) => this.setCut(on));
  private readonly cutSlider = element("input");
  private readonly wallsButton = toggle("Invisible parts", false, (on) => this.showWalls(on));
  private readonly readout = div("readout");
  private map?: MapModel;
  private cutFrom = 0;
  private sized = false;
  private pending = false;

  constructor(views: View[]) {
    this.rig = new CameraRig(this.canvas, () => this.redraw());
    this.views = choice(views, (view) => this.setView(view));
    Object.assign(this.cutSlider, { type: "range", min: -20, max: 200, value: headroom });
    this.cutSlider.title = "Height of the cut";
    this.cutSlider.hidden = true;
    this.cutSlider.oninput = () => this.redraw();
    const reset = button(icon("fit"), () => this.rig.reset(), "Reset the camera");
    this.toolbar.append(
      this.views.element,
      reset,
      this.cutButton,
      this.cutSlider,
      this.wallsButton,
    );
    const picture = this.renderer ? this.canvas : div("empty", "This browser has no WebGL 2.");
    this.element = div("stage", picture, this.labels.element, this.toolbar, this.readout);

    this.watchClicks();
    new ResizeObserver(() => this.resize()).observe(this.element);
    onTheme(() => {
      this.daylight.applyTheme();
      this.redraw();
    });
  }

  setMap(map: MapModel) {
    if (map === this.map) return;
    this.map?.object.removeFromParent();
    this.map = map;
    this.scene.add(map.object);
    this.wallsButton.hidden = !map.hasInvisible;
    this.showWalls(this.wallsButton.ariaPressed === "true");
  }

  setView(view: View) {
    this.views.show(view);
    this.rig.setView(view);
  }

  /** Shows these points, or without any the whole map. A roof over most of them is cut away. */
  frame(subject: Vector3[]) {
    const { map } = this;
    if (!map) return;
    this.rig.frame(subject.length > 0 ? subject : map.corners());
    const samples = subject.filter((_, i) => i % Math.ceil(subject.length / 12) === 0);
    const heights = samples.map(({ y }) => y).sort((a, b) => a - b);
    this.cutFrom = heights.at(heights.length / 2) ?? map.bounds.getCenter(new Vector3()).y;
    const roofed = samples.filter((point) => map.hasRoofOver(point));
    if (roofed.length > samples.length / 2 && this.cutSlider.hidden) this.toggleCut();
  }

  /** The follow view keeps to the point, and the cut to the height. */
  follow(point: Vector3, height: number) {
    this.rig.follow(point);
    this.cutFrom = height;
  }

  /** In a page that scrolls, the wheel zooms only after a press on the picture. */
  shareWheel() {
    const { controls } = this.rig;
    controls.enableZoom = false;
    this.element.addEventListener("pointerdown", () => (controls.enableZoom = true));
    this.element.addEventListener("pointerleave", () => (controls.enableZoom = false));
  }

  toggleCut() {
    this.cutButton.click();
  }

  redraw() {
    if (this.pending) return;
    this.pending = true;
    // Within an animation frame, a microtask still makes that frame.
    queueMicrotask(() => this.draw());
  }

  private draw() {
    this.pending = false;
    if (!this.map || !this.sized) return;
    const cutHeight = this.cutFrom + this.cutSlider.valueAsNumber;
    this.map.cutAbove(this.cutSlider.hidden ? Infinity : cutHeight);
    this.rig.setDepthRange(this.map.bounds);
    this.daylight.update(this.rig);
    this.renderer?.render(this.scene, this.rig.camera);
    this.labels.place(this.rig.camera);
  }

  private resize() {
    const { clientWidth, clientHeight } = this.element;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.renderer?.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    this.sized = true;
    this.rig.setAspect(clientWidth / clientHeight);
    this.redraw();
  }

  private setCut(on: boolean) {
    this.cutSlider.hidden = !on;
    this.redraw();
  }

  private showWalls(on: boolean) {
    this.map?.showInvisible(on);
    this.redraw();
  }

  /** A click names the part and the point under it, and a double click turns about that point. */
  private watchClicks() {
    const pressed = new Vector2();
    this.canvas.onpointerdown = (event) => pressed.set(event.offsetX, event.offsetY);
    this.canvas.onclick = ({ offsetX, offsetY, detail }) => {
      if (pressed.distanceTo(new Vector2(offsetX, offsetY)) > 4) return;
      const { clientWidth, clientHeight } = this.canvas;
      const ray = new Raycaster();
      const at = new Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight);
      ray.setFromCamera(at, this.rig.camera);
      const hit = this.map?.pick(ray);
      const place = hit?.point.toArray().map((value) => shortText(Number(value.toFixed(1))));
      fill(this.readout, hit?.part?.path, place && span("muted", `[${place.join(", ")}]`));
      if (hit && detail === 2 && this.rig.view !== "Follow") this.rig.lookAt(hit.point);
    };
  }
}
