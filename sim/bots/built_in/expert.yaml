# Quick and accurate. It circles in a sword fight, and dashes or leaps out of harm's way.
name: expert
reaction_time: 0.15
aim_error: 1
actions:
  - {do: escape, if: threatened and ability.ready and enemy.ability.effect is not beam}
  - {do: dodge, if: threatened, sprint: true}
  - {do: use, if: ability.ready}
  - {do: take, pickup: health, if: health < 70 and enemy.distance > 10 and pickup.distance < 50, sprint: true}
  - {do: take, pickup: strength, if: not boosted and enemy.distance > 10 and pickup.distance < 30, sprint: true}
  - {do: take, pickup: ability, if: ability.cooldown > 5 and enemy.distance > 10 and pickup.distance < 40, sprint: true}
  - {do: circle, if: enemy.distance < 8}
  - {do: attack, sprint: enemy.distance > 6}
  - take
  - roam
