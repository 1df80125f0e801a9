name: Battle royale
map: [maps/courtyard.yaml, maps/foundry.yaml, maps/islands.yaml]  # the seed picks one
seed: 1
round: {count: 1}
rules:
  spawn: {order: shuffled}  # or else each would always start beside the same rival
players:
  - {name: ana, bot: fighter, ability: dash}
  - {name: ben, bot: fighter, ability: superjump}
  - {name: cho, bot: fighter, ability: stomp}
  - {name: dev, bot: fighter, ability: burger}
  - {name: eli, bot: fighter, ability: fireball}
  - {name: fay, bot: fighter, ability: laser_beam}
  - {name: gus, bot: fighter, ability: dash}
  - {name: hye, bot: fighter, ability: fireball}
expect:
  - round.length < 200
