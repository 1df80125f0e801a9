// The material of the map. Without textures a floor shows neither its size nor any motion, so
// parts get their edges drawn and level faces a grid of 10 studs.
import { DoubleSide, FrontSide, MeshLambertMaterial, Plane, Vector3 } from "three";

export type Look = "solid" | "lethal" | "glass" | "invisible";

export const opacities: Record<Look, number> = { solid: 1, lethal: 1, glass: 0.4, invisible: 0.14 };

const declarations = `
  varying vec3 worldPoint;
  varying vec3 toFaces;
  varying vec3 halfSize;
`;

const vertexCode = `
  #ifdef USE_INSTANCING
    mat3 axes = mat3(instanceMatrix);
    halfSize = 0.5 * vec3(length(axes[0]), length(axes[1]), length(axes[2]));
    toFaces = 2.0 * position * halfSize;
    worldPoint = (instanceMatrix * vec4(position, 1.0)).xyz;
    #ifdef CONVEX
      // Seen through a cut, the inside of a wall would fight with the floor that it stands on.
      if (normalize(axes * normal).y < -0.99) transformed -= normal * 0.02 / dot(abs(normal), halfSize);
    #endif
  #else
    worldPoint = position;
  #endif
`;

const fragmentHelpers = `
  float median(vec3 v) { return max(min(v.x, v.y), min(max(v.x, v.y), v.z)); }

  // Lines of one pixel, which fade before they crowd.
  float grid(vec2 cells) {
    vec2 pixel = max(fwidth(cells), 1e-6);
    vec2 lines = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / pixel, 1.0);
    lines *= 1.0 - smoothstep(0.03, 0.2, pixel);
    return max(lines.x, lines.y);
  }
`;

const fragmentCode = `
  vec3 facing = normalize(cross(dFdx(worldPoint), dFdy(worldPoint)));
  float ink = step(LEVEL, abs(facing.y)) * (0.14 * grid(worldPoint.xz / 10.0) + 0.14 * grid(worldPoint.xz / 50.0));
  #ifdef EDGES
    vec3 inset = halfSize - abs(toFaces);
    vec3 pixel = fwidth(toFaces);
    vec3 pixels = mix(inset / max(pixel, 1e-6), vec3(0.0), step(inset, vec3(1e-3)));
    ink = max(ink, 0.35 * (1.0 - min(median(pixels) / 1.2, 1.0)));
  #endif
  #ifdef TRUSS
    if (median(abs(fract(inset / 2.0 + 0.5) - 0.5)) > 0.14) discard;
  #endif
  float brightness = dot(diffuseColor.rgb, vec3(0.3, 0.6, 0.1));
  diffuseColor.rgb = mix(diffuseColor.rgb, vec3(brightness < 0.03 ? 0.12 : 0.0), ink);
  #ifdef LETHAL
    float stripe = step(0.7, fract(dot(worldPoint, vec3(0.2))));
    diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.12, 0.0, 0.0), 0.6 * stripe);
  #endif
`;

const cutFaceCode = `
  #ifdef CONVEX
    if (!gl_FrontFacing) outgoingLight = diffuse * vColor.rgb * 0.22 + 0.01;
  #endif
`;

export function surfaceMaterial(shape: string, look: Look): MeshLambertMaterial {
  const convex = !["hulls", "mesh", "terrain", "truss"].includes(shape);
  const material = new MeshLambertMaterial({
    flatShading: shape === "hulls" || shape === "mesh",
    transparent: opacities[look] < 1,
    depthWrite: opacities[look] === 1,
    opacity: opacities[look],
    side: shape === "mesh" || shape === "truss" ? DoubleSide : FrontSide,
    clipShadows: true,
  });
  material.defines = {
    LEVEL: shape === "terrain" ? "0.3" : "0.98",
    CONVEX: convex,
    EDGES: ["block", "wedge", "corner_wedge", "truss"].includes(shape),
    TRUSS: shape === "truss",
    LETHAL: look === "lethal",
  };
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = (declarations + shader.vertexShader).replace(
      "#include <begin_vertex>",
      `$&${vertexCode}`,
    );
    shader.fragmentShader = (declarations + fragmentHelpers + shader.fragmentShader)
      .replace("#include <color_fragment>", `$&${fragmentCode}`)
      .replace("#include <opaque_fragment>", `${cutFaceCode}$&`);
  };
  return material;
}

/** Leaves out what is above a height, and shows the insides that this opens. */
export function cutMaterial(material: MeshLambertMaterial, height: number) {
  const cut = height < Infinity;
  if (material.defines?.CONVEX && !material.transparent && cut !== (material.side === DoubleSide)) {
    material.side = cut ? DoubleSide : FrontSide;
    material.needsUpdate = true;
  }
  material.clippingPlanes = cut ? [new Plane(new Vector3(0, -1, 0), height)] : null;
}
