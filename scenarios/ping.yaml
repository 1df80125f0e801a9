# The server sees a hold plus one round trip. `reprise run --messages` shows why.
name: The same hold gives a longer jump at 100 ms
duration: 3
players:
  - name: near
    ability: superjump
    position: [-10, 3, 0]
    inputs: &hold
      - {at: 0, press: ability, hold: 0.95}
  - name: far
    ability: superjump
    ping_ms: 100
    position: [10, 3, 0]
    inputs: *hold
expect:
  - near.superjump.tau = 3
  - far.superjump.tau = 4
