# yaml-language-server: $schema=../schemas/scenario.schema.json
name: A full charge clears the gap
map: maps/ledges.yaml   # Or a place saved from Studio, as .rbxl or .rbxlx.
use: [rules/game.yaml]
duration: 8
players:
  - name: ana
    ability: superjump
    position: [0, 3, 0]
    facing: [0, 0, -1]
    inputs:
      - {at: 0.5, press: ability, hold: 4, id: charge}
# What must stay true. Every other change shows as a difference from the golden, replays/gap.replay,
# and `reprise check --update` accepts it.
expect:
  - ana.superjump.landed_on = FarLedge
  - ana.alive = true
