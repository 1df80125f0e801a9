# Quick and accurate. It circles in every sword fight, and goes farther for a pick-up.
name: expert
reaction_time: 0.15
aim_error: 1
actions:
  - {do: escape, if: ability.ready and threatened and enemy.distance < 30 and enemy.ability.effect is not beam}
  - {do: dodge, sprint: true}
  - {do: escape, if: ability.ready and enemy.distance < 10 and survivors > 2 and (health < enemy.health or enemies_near > 1)}
  - {do: use, if: ability.ready and (health >= enemy.health or survivors <= 2 or ability.amount > 0)}
  # A beam takes seconds to ready, so it gives up no ground while it waits for the round to open.
  - {do: flee, if: ability.effect is beam and ability.cooldown = 0 and not ability.ready and not busy}
  - {do: flee, if: enemy.ability.effect is lob and enemy.busy and enemy.distance > 10 and enemy.distance < 50, sprint: true}
  - {do: take, pickup: health, if: health <= 80 and enemy.distance > 10 and pickup.distance < 70, sprint: true}
  - {do: take, pickup: strength, if: not boosted and enemy.distance > 10 and pickup.distance < 35, sprint: true}
  - {do: take, pickup: ability, if: ability.cooldown > 5 and enemy.distance > 10 and pickup.distance < 40, sprint: true}
  - {do: flee, if: enemy.distance < 30 and survivors > 2 and health < enemy.health - 25 and stamina > 30 and not busy, sprint: true}
  - {do: circle, if: enemy.distance < 8}
  - {do: attack, sprint: enemy.distance > 6}
  - take
  - roam
