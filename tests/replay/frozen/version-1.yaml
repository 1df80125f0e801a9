# What version-1.replay was recorded from. Never record it again: it stands for users' old files.
duration: 20
seed: 7
rules: {abilities: {blink: {extends: dash, distance: 20}}}
map:
  name: yard
  parts:
    - {name: Base, size: [600, 2, 600], position: [0, -1, 0]}
    - {name: Rock, shape: hulls, model: rock, size: [4, 4, 4], position: [90, 2, 90]}
  models:
    rock:
      size: [2, 2, 2]
      pieces:
        - vertices: [[-1, -1, -1], [1, -1, -1], [0, -1, 1], [0, 1, 0]]
          triangles: [[0, 1, 2], [0, 3, 1], [1, 3, 2], [2, 3, 0]]
  pickups: [{kind: speed, position: [-90, 3, 90]}]
players:
  - name: ana
    ability: superjump
    position: [0, 3, 0]
    inputs: [{at: 0.5, press: ability, hold: 4}]
  - name: bo
    ability: fireball
    position: [40, 3, 0]
    ping_ms: 100
    inputs: [{at: 0, press: ability, aim: cy}, {at: 2, press: click}]
  - name: cy
    ability: blink
    position: [40, 3, -50]
    inputs: [{at: 18, press: ability}]
