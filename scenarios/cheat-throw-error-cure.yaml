# The client answers the server's Callback with an error.
name: A strict server cleans up after an error
duration: 40
players:
  - name: cheater
    ability: fireball
    cheat: throw_error
    position: [0, 3, 0]
    inputs:
      - {at: 0, press: ability}
expect:
  - cheater.busy = true at 0.9
  - cheater.busy = false at 1.1
