# Steps of 2 studs are walked, and one of 2.5 takes a jump.
name: Stairs, a ramp, a kerb and lava
map: maps/yard.yaml
duration: 6
players:
  - name: climber
    position: [60, 3, 0]
    inputs:
      - {at: 0, move: [0, 0, -1], for: 5}
  - name: jumper
    position: [90, 3, 0]
    inputs:
      - {at: 0, move: [0, 0, -1], for: 2.4}
      - {at: 2, press: jump}
  - name: careless
    position: [-80, 3, 0]
    inputs:
      - {at: 0, move: [0, 0, -1], press: sprint, hold: 2}
expect:
  - climber.standing_on = Stairs/Top at 2
  - climber.standing_on = Ramp at 3.5
  - climber.grounded = true always
  - jumper.position.z = -9 +- 0.01 at 2
  - jumper.standing_on = Kerb
  - careless.alive = false by 1
