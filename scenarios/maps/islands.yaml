# Five islands over nothing. Planks join the outer ones to the middle; the stones between them
# take a jump.
name: Islands
parts:
  - {name: Middle/Rock, shape: cylinder, size: [14, 48, 48], position: [0, -9, 0], orientation: [0, 0, 90], color: "#7a6a58"}
  - {name: Middle/Grass, shape: cylinder, size: [2, 64, 64], position: [0, -1, 0], orientation: [0, 0, 90], color: "#6fae5c"}
  - {name: Middle/Mound, size: [20, 4, 20], position: [0, 2, 0], orientation: [0, 45, 0], color: "#9c9c94"}
  - {name: Middle/Menhir, size: [4, 12, 4], position: [0, 10, 0], color: "#5f6b7a"}
  # North island.
  - {name: North/Ground, size: [64, 3, 40], position: [0, 4.5, -74], color: "#e8eef2"}
  - {name: North/Rock, size: [48, 10, 28], position: [0, -2, -74], color: "#7a6a58"}
  - {name: North/Planks, shape: wedge, size: [10, 6, 23], position: [0, 3, -42.5], orientation: [0, 180, 0], color: "#a9794a"}
  - {name: North/Ruin, size: [16, 8, 3], position: [0, 10, -74], color: "#9c9c94"}
  - {name: North/Boulder, shape: ball, size: [8, 8, 8], position: [22, 8, -64], color: "#5f6b7a"}
  # East island.
  - {name: East/Ground, size: [40, 3, 64], position: [74, -1.5, 0], color: "#e2c779"}
  - {name: East/Rock, size: [28, 10, 48], position: [74, -8, 0], color: "#7a6a58"}
  - {name: East/Planks, size: [24, 1, 10], position: [42, -0.5, 0], color: "#a9794a"}
  - {name: East/Ruin, size: [3, 8, 16], position: [74, 4, 0], color: "#9c9c94"}
  - {name: East/Boulder, shape: ball, size: [8, 8, 8], position: [84, 2, -22], color: "#5f6b7a"}
  # South island.
  - {name: South/Ground, size: [64, 3, 40], position: [0, -5.5, 74], color: "#c9743f"}
  - {name: South/Rock, size: [48, 10, 28], position: [0, -12, 74], color: "#7a6a58"}
  - {name: South/Planks, shape: wedge, size: [10, 4, 23], position: [0, -2, 42.5], orientation: [0, 180, 0], color: "#a9794a"}
  - {name: South/Ruin, size: [16, 8, 3], position: [0, 0, 74], color: "#9c9c94"}
  - {name: South/Boulder, shape: ball, size: [8, 8, 8], position: [22, -2, 84], color: "#5f6b7a"}
  # West island.
  - {name: West/Ground, size: [40, 3, 64], position: [-74, 1.5, 0], color: "#4f9a74"}
  - {name: West/Rock, size: [28, 10, 48], position: [-74, -5, 0], color: "#7a6a58"}
  - {name: West/Planks, shape: wedge, size: [10, 3, 23], position: [-42.5, 1.5, 0], orientation: [0, -90, 0], color: "#a9794a"}
  - {name: West/Ruin, size: [3, 8, 16], position: [-74, 7, 0], color: "#9c9c94"}
  - {name: West/Boulder, shape: ball, size: [8, 8, 8], position: [-64, 5, -22], color: "#5f6b7a"}
  # Stepping stones.
  - {name: Stone/NorthEast, size: [20, 4, 20], position: [46, 1, -46], color: "#9c9c94"}
  - {name: Stone/SouthEast, size: [20, 4, 20], position: [46, -4, 46], color: "#9c9c94"}
  - {name: Stone/SouthWest, size: [20, 4, 20], position: [-46, -2, 46], color: "#9c9c94"}
  - {name: Stone/NorthWest, size: [20, 4, 20], position: [-46, 3, -46], color: "#9c9c94"}
pickups:
  - {kind: ability, position: [5, 6, 0]}
  - {kind: health, position: [46, 5, -46]}
  - {kind: health, position: [-46, 2, 46]}
  - {kind: strength, position: [46, 0, 46]}
  - {kind: strength, position: [-46, 7, -46]}
  - {kind: speed, position: [86, 2, 0]}
  - {kind: speed, position: [-86, 5, 0]}
