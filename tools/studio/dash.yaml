# What record_trace.luau sees of a Dash from standing, for `reprise calibrate`.
name: A Dash from standing
duration: 2
players:
  - name: ana
    ability: dash
    position: [0, 3, 0]
    facing: [0, 0, -1]
    inputs:
      - {at: 0, press: ability}
