#pragma once

#include "sim/scenario/scenario.hpp"

namespace reprise::fuzz {

constexpr std::string_view sandbox_scenario = R"(name: Seed
duration: 1.5s
seed: 3
map:
  parts:
    - {name: Base, size: [80, 2, 80], position: [0, -1, 0]}
    - {name: Ramp, shape: wedge, size: [8, 4, 8], position: [9, 2, 0], orientation: [0, 30, 0]}
    - {name: Rock, shape: hulls, model: m, position: [-9, 0, 0]}
  models:
    m: {size: [1, 1, 1], pieces: [{vertices: [[0, 0, 0], [0, 0, 1], [1, 0, 0]], triangles: [[0, 1, 2]]}]}
  pickups: [{kind: speed, position: [0, 2, 3]}]
rules:
  physics: {tick_rate: 30, gravity: 150}
  abilities:
    fireball: {windup: 0.1, throw_time: 0.1}
    blink: {extends: dash, distance: 20, cooldown: 0}
players:
  - name: ana
    ability: superjump
    position: {on: Ramp}
    ping_ms: 50
    inputs:
      - {at: 0, press: ability, hold: 200ms, id: go}
      - {at: 0.5, move: [0, 0, -1], for: 0.5, face: [1, 0, 0]}
  - name: bo
    ability: fireball
    position: [0, 3, 0]
    yaw: 90
    rules: {character: {walk_speed: 20}}
    inputs: [{at: 0, press: ability, aim: ana}, {at: 0.3, press: click, arc: 2}]
  - {name: cy, ability: blink, count: 2, inputs: [{at: 0.1, press: ability}]}
expect:
  - ana.superjump.tau = 3
  - bo.position.y > 2 always
)";

constexpr std::string_view round_scenario = R"(round: {count: 1}
map: [{parts: [{name: Base, size: [30, 2, 30]}]}, {parts: [{size: [20, 1, 20]}]}]
rules: {round: {time_limit: 1, intermission: 0.1, ability_delay: 0}, server: {authority: trusting}}
players:
  - {name: a, ability: stomp, bot: fighter, cheat: spam_use}
  - {name: b, ability: laser_beam, bot: fighter, jitter_ms: 20, leaves: 0.9}
  - {name: c, ability: burger, joins: 0.5, health: 5}
)";

inline Scenario scenario_from(std::string_view text) {
  MapLoader maps;
  return RunFile(parse_yaml(text, {}), "scenario.yaml", maps).resolve();
}

}  // namespace reprise::fuzz
