# The client sends a path that starts at its target, far out of range.
name: A strict server checks the path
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
  - cheater.events.throw = 0
  - cheater.busy = false
  - victim.health = 100
