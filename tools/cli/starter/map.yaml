# yaml-language-server: $schema=../../schemas/map.schema.json
parts:
  - {name: NearLedge, size: [60, 12, 60], position: [0, -6, 20], color: green}
  - {name: FarLedge, size: [60, 12, 80], position: [0, -6, -200], color: brown}
