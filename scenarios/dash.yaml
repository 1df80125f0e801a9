# Dash goes 50 studs unless a wall is in the way. Blink is a new ability made from it.
name: Dash, a wall, and a shorter dash of our own
map: maps/yard.yaml
duration: 7
rules:
  abilities:
    blink: {extends: dash, distance: 20, cooldown: 2}
players:
  - name: ana
    position: [30, 3, 0]
    inputs:
      - {at: 0.5, press: ability}
      - {at: 3, press: ability}  # Too early: the cooldown is 5 s.
      - {at: 6, face: [0, 0, 1], press: ability}
  - name: bo
    position: [0, 3, 0]
    inputs:
      - {at: 0.5, press: ability}
  - name: cy
    ability: blink
    position: [-30, 3, 0]
    inputs:
      - {at: 0.5, press: ability}
      - {at: 3, press: ability}
expect:
  - ana.dash[0].distance = 50 +- 1
  - ana.uses = 2
  - ana.refused = 1
  - bo.dash.distance = 29 +- 0.01
  - cy.blink.distance = 20 +- 1
  - cy.uses = 2
