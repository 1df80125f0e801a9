# Stomp strikes a cube of 34 studs, so it reaches farthest toward its corners.
name: Stomp's corner, and a Burger afterwards
duration: 4
players:
  - name: ana
    ability: stomp
    position: [0, 3, 0]
    inputs:
      - {at: 0.5, press: ability}
  - name: corner
    ability: burger
    position: [16, 3, 16]
    inputs:
      - {at: 2, press: ability}
  - name: nearer
    position: [0, 3, -19]
expect:
  - corner.health = 50 at 2
  - corner.health = 90
  - nearer.health = 100 always
