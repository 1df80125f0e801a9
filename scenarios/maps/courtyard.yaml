# A temple yard in the sky. It looks the same from each of the eight spawn points, so no place in
# the player list has an advantage.
name: Courtyard
parts:
  - {name: Base, size: [160, 4, 160], position: [0, -2, 0], color: "#7fa35b"}
  # The terrace is too high to step on: take a ramp, or jump.
  - {name: Terrace, size: [36, 6, 36], position: [0, 3, 0], color: "#d9c9a3"}
  - {name: Altar, size: [8, 1, 8], position: [0, 6.5, 0], color: "#e3b341"}
  - {name: Ramp/South, shape: wedge, size: [12, 6, 16], position: [0, 3, 26], orientation: [0, -180, 0], color: "#c4b089"}
  - {name: Ramp/East, shape: wedge, size: [12, 6, 16], position: [26, 3, 0], orientation: [0, -90, 0], color: "#c4b089"}
  - {name: Ramp/North, shape: wedge, size: [12, 6, 16], position: [0, 3, -26], color: "#c4b089"}
  - {name: Ramp/West, shape: wedge, size: [12, 6, 16], position: [-26, 3, 0], orientation: [0, 90, 0], color: "#c4b089"}
  - {name: Column/SouthEast, shape: cylinder, size: [12, 4, 4], position: [14, 12, 14], orientation: [0, 0, 90], color: "#f1ebdd"}
  - {name: Column/NorthEast, shape: cylinder, size: [12, 4, 4], position: [14, 12, -14], orientation: [0, 0, 90], color: "#f1ebdd"}
  - {name: Column/NorthWest, shape: cylinder, size: [12, 4, 4], position: [-14, 12, -14], orientation: [0, 0, 90], color: "#f1ebdd"}
  - {name: Column/SouthWest, shape: cylinder, size: [12, 4, 4], position: [-14, 12, 14], orientation: [0, 0, 90], color: "#f1ebdd"}
  - {name: Capital/SouthEast, size: [6, 1, 6], position: [14, 18.5, 14], color: "#b5523b"}
  - {name: Capital/NorthEast, size: [6, 1, 6], position: [14, 18.5, -14], color: "#b5523b"}
  - {name: Capital/NorthWest, size: [6, 1, 6], position: [-14, 18.5, -14], color: "#b5523b"}
  - {name: Capital/SouthWest, size: [6, 1, 6], position: [-14, 18.5, 14], color: "#b5523b"}
  # Cover.
  - {name: Wall/South, size: [24, 10, 4], position: [0, 5, 52], color: "#b9a27c"}
  - {name: Wall/East, size: [4, 10, 24], position: [52, 5, 0], color: "#b9a27c"}
  - {name: Wall/North, size: [24, 10, 4], position: [0, 5, -52], color: "#b9a27c"}
  - {name: Wall/West, size: [4, 10, 24], position: [-52, 5, 0], color: "#b9a27c"}
  - {name: Coping/South, size: [26, 1, 6], position: [0, 10.5, 52], color: "#b5523b"}
  - {name: Coping/East, size: [6, 1, 26], position: [52, 10.5, 0], color: "#b5523b"}
  - {name: Coping/North, size: [26, 1, 6], position: [0, 10.5, -52], color: "#b5523b"}
  - {name: Coping/West, size: [6, 1, 26], position: [-52, 10.5, 0], color: "#b5523b"}
  - {name: Planter/SouthEast, size: [12, 4, 12], position: [42, 2, 42], color: "#a0764c"}
  - {name: Planter/NorthEast, size: [12, 4, 12], position: [42, 2, -42], color: "#a0764c"}
  - {name: Planter/NorthWest, size: [12, 4, 12], position: [-42, 2, -42], color: "#a0764c"}
  - {name: Planter/SouthWest, size: [12, 4, 12], position: [-42, 2, 42], color: "#a0764c"}
  - {name: Trunk/SouthEast, shape: cylinder, size: [10, 2, 2], position: [42, 9, 42], orientation: [0, 0, 90], color: "#5d4027"}
  - {name: Trunk/NorthEast, shape: cylinder, size: [10, 2, 2], position: [42, 9, -42], orientation: [0, 0, 90], color: "#5d4027"}
  - {name: Trunk/NorthWest, shape: cylinder, size: [10, 2, 2], position: [-42, 9, -42], orientation: [0, 0, 90], color: "#5d4027"}
  - {name: Trunk/SouthWest, shape: cylinder, size: [10, 2, 2], position: [-42, 9, 42], orientation: [0, 0, 90], color: "#5d4027"}
  - {name: Crown/SouthEast, shape: ball, size: [14, 14, 14], position: [42, 19, 42], color: "#3f7d3a"}
  - {name: Crown/NorthEast, shape: ball, size: [14, 14, 14], position: [42, 19, -42], color: "#3f7d3a"}
  - {name: Crown/NorthWest, shape: ball, size: [14, 14, 14], position: [-42, 19, -42], color: "#3f7d3a"}
  - {name: Crown/SouthWest, shape: ball, size: [14, 14, 14], position: [-42, 19, 42], color: "#3f7d3a"}
  - {name: Tower/SouthEast, size: [12, 16, 12], position: [74, 8, 74], color: "#b9a27c"}
  - {name: Tower/NorthEast, size: [12, 16, 12], position: [74, 8, -74], color: "#b9a27c"}
  - {name: Tower/NorthWest, size: [12, 16, 12], position: [-74, 8, -74], color: "#b9a27c"}
  - {name: Tower/SouthWest, size: [12, 16, 12], position: [-74, 8, 74], color: "#b9a27c"}
  - {name: Roof/SouthEast, size: [14, 2, 14], position: [74, 17, 74], color: "#b5523b"}
  - {name: Roof/NorthEast, size: [14, 2, 14], position: [74, 17, -74], color: "#b5523b"}
  - {name: Roof/NorthWest, size: [14, 2, 14], position: [-74, 17, -74], color: "#b5523b"}
  - {name: Roof/SouthWest, size: [14, 2, 14], position: [-74, 17, 74], color: "#b5523b"}
  # Each shrine lies across a gap of 6 studs.
  - {name: Shrine/South, size: [20, 4, 16], position: [0, -2, 94], color: "#d9c9a3"}
  - {name: Shrine/East, size: [16, 4, 20], position: [94, -2, 0], color: "#d9c9a3"}
  - {name: Shrine/North, size: [20, 4, 16], position: [0, -2, -94], color: "#d9c9a3"}
  - {name: Shrine/West, size: [16, 4, 20], position: [-94, -2, 0], color: "#d9c9a3"}
  - {name: Stele/South, size: [6, 8, 2], position: [0, 4, 101], color: "#3d7fc1"}
  - {name: Stele/East, size: [2, 8, 6], position: [101, 4, 0], color: "#d1493f"}
  - {name: Stele/North, size: [6, 8, 2], position: [0, 4, -101], color: "#e3b341"}
  - {name: Stele/West, size: [2, 8, 6], position: [-101, 4, 0], color: "#8d5bb5"}
pickups:
  - {kind: ability, position: [0, 9, 0]}
  - {kind: strength, position: [0, 2, 94]}
  - {kind: strength, position: [94, 2, 0]}
  - {kind: strength, position: [0, 2, -94]}
  - {kind: strength, position: [-94, 2, 0]}
  - {kind: health, position: [26, 2, 26]}
  - {kind: health, position: [26, 2, -26]}
  - {kind: health, position: [-26, 2, -26]}
  - {kind: health, position: [-26, 2, 26]}
  - {kind: speed, position: [58, 2, 58]}
  - {kind: speed, position: [58, 2, -58]}
  - {kind: speed, position: [-58, 2, -58]}
  - {kind: speed, position: [-58, 2, 58]}
