# The client sends Use on every tick that the key is down.
name: A trusting server stomps for every Use
use: [rules/as-shipped.yaml]
duration: 2
players:
  - name: cheater
    ability: stomp
    cheat: spam_use
    position: [0, 3, 0]
    inputs:
      - {at: 0, press: ability, hold: 0.5}
  - name: victim
    position: [10, 3, 0]
expect:
  - cheater.uses = 30
  - victim.alive = false
