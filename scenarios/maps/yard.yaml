# A practice yard: a wall, stairs, a ramp and a pool of lava.
parts:
  - {name: Base, size: [320, 4, 320], position: [0, -2, 0], color: "#6b8f5e"}
  - {name: Wall, size: [40, 24, 2], position: [0, 12, -31], color: "#a3968a"}
  - {name: Stairs/Low, size: [12, 2, 6], position: [60, 1, -13], color: "#cbc3b4"}
  - {name: Stairs/Middle, size: [12, 4, 6], position: [60, 2, -19], color: "#cbc3b4"}
  - {name: Stairs/Top, size: [12, 6, 20], position: [60, 3, -32], color: "#cbc3b4"}
  - {name: Ramp, shape: wedge, size: [12, 6, 24], position: [60, 3, -54], color: "#b08a5a"}
  - {name: Kerb, size: [12, 2.5, 6], position: [90, 1.25, -13], color: "#8c8c94"}
  - {name: Lava, size: [24, 0.2, 24], position: [-80, 0.1, -40], color: "#ff5a1f", kills: true}
pickups:
  - {kind: strength, position: [-40, 2, 20]}
