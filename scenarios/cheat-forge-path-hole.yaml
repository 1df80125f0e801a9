# The client sends a path that starts at its target, far out of range.
name: A trusting server flies a forged path
use: [rules/as-shipped.yaml]
duration: 3
players:
  - name: cheater
    ability: fireball
    cheat: forge_path
    position: [0, 3, 0]
    inputs:
      - {at: 0, press: ability}
      - {at: 1.5, aim: victim, press: click}
  - name: victim
    position: [0, 3, -500]
expect:
  - victim.health = 20
