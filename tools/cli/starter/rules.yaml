# yaml-language-server: $schema=../../schemas/rules.schema.json
# Your game's numbers. `reprise rules` lists all of them.
abilities:
  superjump:
    forward_per_tau: 35   # Try 33, then 30, and run `reprise check`.
