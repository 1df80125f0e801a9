# A fair player. It dodges, gathers what it needs on the way, and breaks off a fight that it is losing.
name: fighter
reaction_time: 0.3
aim_error: 3
actions:
  - {do: escape, if: ability.ready and threatened and enemy.distance < 30}
  - {do: dodge, sprint: true}
  - {do: escape, if: ability.ready and enemy.distance < 10 and survivors > 2 and (health < enemy.health or enemies_near > 1)}
  - {do: use, if: ability.ready and (health >= enemy.health or survivors <= 2 or ability.amount > 0)}
  # A beam takes seconds to ready, so it gives up no ground while it waits for the round to open.
  - {do: flee, if: ability.effect is beam and ability.cooldown = 0 and not ability.ready and not busy}
  - {do: take, pickup: health, if: health <= 70 and enemy.distance > 12 and pickup.distance < 60, sprint: true}
  - {do: take, pickup: strength, if: enemy.distance > 12 and pickup.distance < 25, sprint: true}
  - {do: take, pickup: ability, if: ability.cooldown > 5 and enemy.distance > 12 and pickup.distance < 30}
  - {do: flee, if: enemy.distance < 30 and survivors > 2 and health < enemy.health - 25 and stamina > 30 and not busy, sprint: true}
  - {do: circle, if: enemy.distance < 8 and random < 0.3}
  - {do: attack, sprint: enemy.distance > 10}
  - take
  - roam
