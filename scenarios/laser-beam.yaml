# The beam goes through players and stops at walls. On the chest it does 48 a second.
name: A Laser beam through one victim, up to a wall
map: maps/yard.yaml
duration: 12
players:
  - name: ana
    ability: Laser beam
    position: [0, 3, 20]
    inputs:
      - {at: 0, press: ability}
      - {at: 2, aim: exposed, press: click}
  - name: exposed
    position: [0, 3, -10]
  - name: covered
    position: [0, 3, -40]
expect:
  - exposed.health = 52 at 4
  - exposed.alive = false by 5.1
  - covered.health = 100
  - ana.kills = 1
  - ana.busy = false
