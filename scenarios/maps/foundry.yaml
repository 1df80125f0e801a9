# A smelting hall. Lava cuts the floor in two: take a bridge, the gantry, or a running jump.
name: Foundry
parts:
  - {name: Base, size: [180, 4, 140], position: [0, -2, 0], color: "#5b6068"}
  - {name: Lava/North, size: [6, 0.2, 34], position: [0, 0.1, -53], color: "#ff5a1f", kills: true}
  - {name: Lava/Middle, size: [6, 0.2, 48], position: [0, 0.1, 0], color: "#ff5a1f", kills: true}
  - {name: Lava/South, size: [6, 0.2, 34], position: [0, 0.1, 53], color: "#ff5a1f", kills: true}
  - {name: Bridge/North, size: [16, 1, 12], position: [0, 0.5, -30], color: "#c9a227"}
  - {name: Bridge/South, size: [16, 1, 12], position: [0, 0.5, 30], color: "#c9a227"}
  # The gantry: a ramp leads up at one end, and stairs at the other.
  - {name: Gantry/Deck, size: [56, 1, 12], position: [0, 11.5, 0], color: "#9aa5b1"}
  - {name: Gantry/Ramp, shape: wedge, size: [12, 12, 28], position: [-42, 6, 0], orientation: [0, 90, 0], color: "#7b8794"}
  - {name: Gantry/Step7, size: [4, 10.5, 12], position: [30, 5.25, 0], color: "#7b8794"}
  - {name: Gantry/Step6, size: [4, 9, 12], position: [34, 4.5, 0], color: "#7b8794"}
  - {name: Gantry/Step5, size: [4, 7.5, 12], position: [38, 3.75, 0], color: "#7b8794"}
  - {name: Gantry/Step4, size: [4, 6, 12], position: [42, 3, 0], color: "#7b8794"}
  - {name: Gantry/Step3, size: [4, 4.5, 12], position: [46, 2.25, 0], color: "#7b8794"}
  - {name: Gantry/Step2, size: [4, 3, 12], position: [50, 1.5, 0], color: "#7b8794"}
  - {name: Gantry/Step1, size: [4, 1.5, 12], position: [54, 0.75, 0], color: "#7b8794"}
  - {name: Gantry/NorthWestLeg, size: [2, 11, 2], position: [-18, 5.5, -5], color: "#c9a227"}
  - {name: Gantry/SouthWestLeg, size: [2, 11, 2], position: [-18, 5.5, 5], color: "#c9a227"}
  - {name: Gantry/NorthEastLeg, size: [2, 11, 2], position: [18, 5.5, -5], color: "#c9a227"}
  - {name: Gantry/SouthEastLeg, size: [2, 11, 2], position: [18, 5.5, 5], color: "#c9a227"}
  # Only the truss leads to the top of the furnace.
  - {name: Furnace/Body, size: [20, 16, 20], position: [-70, 8, -56], color: "#8a3f2d"}
  - {name: Furnace/Chimney, shape: cylinder, size: [16, 6, 6], position: [-75, 24, -61], orientation: [0, 0, 90], color: "#3b3f45"}
  - {name: Furnace/Ladder, shape: truss, size: [2, 16, 2], position: [-59, 8, -53], color: "#d7dce1"}
  # A loading dock, and a barge across a gap of 6 studs.
  - {name: Dock/Floor, size: [28, 4, 20], position: [76, 2, 60], color: "#7b8794"}
  - {name: Dock/Ramp, shape: wedge, size: [12, 4, 10], position: [57, 2, 62], orientation: [0, 90, 0], color: "#9aa5b1"}
  - {name: Barge/Deck, size: [20, 3, 28], position: [106, 2.5, 56], color: "#2f6f8f"}
  - {name: Barge/Cabin, size: [12, 8, 8], position: [108, 8, 47], color: "#d7dce1"}
  # Cover.
  - {name: Container/Blue, size: [24, 9, 10], position: [44, 4.5, -34], color: "#2f6f8f"}
  - {name: Container/Red, size: [10, 9, 24], position: [-48, 4.5, 36], orientation: [0, 20, 0], color: "#a8402f"}
  - {name: Container/Green, size: [10, 9, 20], position: [78, 4.5, -52], color: "#4d7c4a"}
  - {name: Vat/West, shape: cylinder, size: [10, 12, 12], position: [-28, 5, -34], orientation: [0, 0, 90], color: "#3b3f45"}
  - {name: Vat/East, shape: cylinder, size: [10, 12, 12], position: [26, 5, 34], orientation: [0, 0, 90], color: "#3b3f45"}
  - {name: Crate/1, size: [5, 5, 5], position: [28, 2.5, -35], color: "#b98a4e"}
  - {name: Crate/2, size: [5, 5, 5], position: [-20, 2.5, 52], orientation: [0, 15, 0], color: "#b98a4e"}
  - {name: Crate/3, size: [5, 5, 5], position: [-76, 2.5, 50], color: "#b98a4e"}
  - {name: Crate/4, size: [5, 5, 5], position: [-70, 2.5, 54], orientation: [0, 30, 0], color: "#b98a4e"}
  - {name: Crate/5, size: [5, 5, 5], position: [58, 2.5, 28], orientation: [0, 40, 0], color: "#b98a4e"}
  - {name: Crate/6, size: [5, 5, 5], position: [18, 2.5, -56], color: "#b98a4e"}
  - {name: Wall/North, size: [180, 12, 2], position: [0, 6, -71], color: "#454a52"}
  - {name: Wall/West, size: [2, 12, 142], position: [-91, 6, -1], color: "#454a52"}
pickups:
  - {kind: health, position: [0, 14, 0]}
  - {kind: strength, position: [-68, 18, -52]}
  - {kind: health, position: [106, 6, 62]}
  - {kind: health, position: [-80, 2, 62]}
  - {kind: ability, position: [44, 11, -34]}
  - {kind: ability, position: [-30, 2, 22]}
  - {kind: speed, position: [62, 2, -54]}
  - {kind: speed, position: [-16, 2, 62]}
