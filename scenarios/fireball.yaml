# Press, wait out the wind-up, click. A low throw bursts on the wall, and a high one clears it.
name: A Fireball over a wall
map: maps/yard.yaml
duration: 5
players:
  - name: low
    ability: fireball
    position: [-10, 3, 0]
    inputs:
      - {at: 0, press: ability}
      - {at: 1.2, aim: [-10, 0, -60], press: click}
  - name: high
    ability: fireball
    position: [10, 3, 0]
    inputs:
      - {at: 0, press: ability}
      - {at: 1.2, aim: hider, arc: 30, press: click, hold: 0.5}
  - name: hider
    position: [0, 3, -62]
expect:
  - low.fireball.impact.z = -29 +- 0.01
  - low.damage_dealt = 0
  - high.fireball.miss_distance < 5
  - hider.health = 20
