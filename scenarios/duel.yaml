name: An expert against a novice
map: maps/courtyard.yaml
seed: 1
round: {count: 1}
players:
  - {name: ana, bot: expert, ability: fireball}
  - {name: ben, bot: novice, ability: fireball}
expect:
  - ana.wins = 1
