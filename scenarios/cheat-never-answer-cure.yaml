# The client leaves the server's Callback without an answer.
name: A strict server stops waiting for an answer
duration: 40
players:
  - name: cheater
    ability: fireball
    cheat: never_answer
    position: [0, 3, 0]
    inputs:
      - {at: 0, press: ability}
expect:
  - cheater.busy = true at 0.9
  - cheater.busy = false at 31.1
