name: Rocket lifts off and scorches
duration: 3
players:
  - {name: ana, ability: rocket, position: [0, 3, 0], inputs: [{at: 0, press: ability}]}
  - {name: bo, position: [5, 3, 0]}
expect:
  - ana.ability.phase = burning at 0.25
  - ana.events.lift_off = 1
  - ana.rocket.from_height = 3
  - ana.rocket.damage = 25
  - ana.position.y > 39 by 1.2  # 3 + 120^2 / (2 * 196.2) is 39.7.
  - bo.health = 75
