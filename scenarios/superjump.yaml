# Holding the key for the whole 4 s gives tau 7. One tick less gives tau 6, and bo falls short.
name: A full charge clears the gap
map: maps/gap.yaml
duration: 9
players:
  - name: ana
    ability: superjump
    position: [-10, 3, 0]
    facing: [0, 0, -1]
    inputs:
      - {at: 0.5, press: ability, hold: 4, id: charge}
  - name: bo
    ability: superjump
    position: [10, 3, 0]
    facing: [0, 0, -1]
    inputs:
      - {at: 0.5, press: ability, hold: 3.98, id: charge}
expect:
  - ana.superjump.tau = 7
  - ana.superjump.range = 203.5 +- 1
  - ana.position.y > 40 at 5.2
  - ana.superjump.landed_on = FarLedge
  - bo.superjump.tau = 6
  - bo.alive = false
