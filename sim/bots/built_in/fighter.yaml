# A fair player.
name: fighter
reaction_time: 0.3
aim_error: 3
actions:
  - {do: dodge, if: threatened, sprint: true}
  - {do: use, if: ability.ready}
  - {do: take, pickup: health, if: health < 60 and enemy.distance > 12 and pickup.distance < 40, sprint: true}
  - {do: take, pickup: strength, if: enemy.distance > 12 and pickup.distance < 20}
  - {do: take, pickup: ability, if: ability.cooldown > 5 and enemy.distance > 12 and pickup.distance < 30}
  - {do: circle, if: enemy.distance < 8 and random < 0.3}
  - {do: attack, sprint: enemy.distance > 10}
  - take
  - roam
