import { Color, DirectionalLight, Fog, HemisphereLight, Vector3, type Scene } from "three";
import { isDark, themeColor } from "../ui/theme";
import type { CameraRig } from "./camera";

const towardSun = new Vector3(0.45, 1, 0.62).normalize();

/** Sky, sun and haze. Shadows and haze scale with the view, from one body to the whole map. */
export class Daylight {
  private readonly sky = new HemisphereLight("#ffffff", "#a9afbd");
  private readonly sun = new DirectionalLight("#fff6e8");
  private readonly fog = new Fog("white");

  constructor(private readonly scene: Scene) {
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(2048);
    this.sun.shadow.bias = -0.0003;
    scene.add(this.sky, this.sun, this.sun.target);
    scene.fog = this.fog;
    this.applyTheme();
  }

  applyTheme() {
    this.scene.background = new Color(themeColor("--sky"));
    this.fog.color.copy(this.scene.background);
    this.sky.intensity = isDark() ? 1.3 : 2.3;
    this.sun.intensity = isDark() ? 1.3 : 1.9;
  }

  update({ target, reach, controls }: CameraRig) {
    // In steps, and on whole texels, so that shadows keep still while the camera moves.
    const radius = 2 ** Math.ceil(Math.log2(Math.max(reach * 2.5, 100)));
    const { camera, mapSize } = this.sun.shadow;
    const texel = (2 * radius) / mapSize.x;
    const centre = target.clone().applyQuaternion(camera.quaternion.clone().invert());
    centre.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(camera.quaternion);
    this.sun.target.position.copy(centre);
    this.sun.position.copy(centre).addScaledVector(towardSun, 2 * radius);
    camera.left = camera.bottom = -radius;
    camera.right = camera.top = radius;
    camera.far = 4 * radius;
    camera.updateProjectionMatrix();
    this.sun.shadow.normalBias = texel * 1.5;

    this.fog.near = controls.getDistance() + 2 * reach + 100;
    this.fog.far = this.fog.near + 12 * reach + 900;
  }
}
