# Slow to notice and poor of aim. It never dodges, and often forgets its ability and the sprint key.
name: novice
reaction_time: 0.6
aim_error: 12
actions:
  - {do: use, if: ability.ready and random < 0.4}
  - {do: take, if: enemy.distance > 20 and pickup.distance < 12}
  - {do: attack, sprint: enemy.distance > 60}
  - roam
