# The client answers the server's Callback with an error.
name: On a trusting server the player stays Busy for ever
use: [rules/as-shipped.yaml]
duration: 40
players:
  - name: cheater
    ability: fireball
    cheat: throw_error
    position: [0, 3, 0]
    inputs:
      - {at: 0, press: ability}
expect:
  - cheater.busy = true
