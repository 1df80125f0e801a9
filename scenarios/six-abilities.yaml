# Every ability at once. Open it with `reprise view`, and go to tick 246.
name: Six abilities
map: maps/courtyard.yaml
duration: 7
players:
  - name: ana
    ability: superjump
    position: [-66, 3, -22]
    facing: [1, 0, 0]
    inputs: [{at: 0.95, press: ability, hold: 2.5}, {at: 5, move: [0, 0, 1], for: 1}]
  - name: ben
    ability: fireball
    position: [68, 3, 22]
    inputs: [{at: 1.2, press: ability}, {at: 2.6, press: click, aim: [22, 0, 34], arc: 22, hold: 0.6}]
  - name: cho
    ability: stomp
    position: [-40, 3, 68]
    inputs: [{at: 2.4, move: [0, 0, -1], for: 0.8}, {at: 3.2, press: ability}]
  - name: dev
    ability: burger
    position: [-16, 3, 44]
    inputs: [{at: 2.8, move: [-1, 0, 0], for: 0.8}, {at: 3.95, press: ability}]
  - name: eli
    ability: laser_beam
    position: [52, 3, 68]
    inputs: [{at: 0.3, press: ability}, {at: 2.4, press: click, aim: fay}]
  - name: fay
    ability: dash
    position: [14, 3, 70]
    inputs: [{at: 3, move: [-1, 0, 0], for: 1}, {at: 4.2, face: [0.5, 0, -1], press: ability}]
