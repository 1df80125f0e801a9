# The client leaves the server's Callback without an answer.
name: On a trusting server the player stays Busy for ever
use: [rules/as-shipped.yaml]
duration: 40
players:
  - name: cheater
    ability: fireball
    cheat: never_answer
    position: [0, 3, 0]
    inputs:
      - {at: 0, press: ability}
expect:
  - cheater.busy = true
