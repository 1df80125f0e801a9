reprise_library(scenario PUBLIC reprise_maps reprise_bots reprise_replay)
reprise_embed(reprise_scenario sword_masters_keys
              ${PROJECT_SOURCE_DIR}/scenarios/rules/keys/sword-masters.yaml)
