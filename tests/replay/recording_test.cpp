#include <doctest/doctest.h>

#include "sim/maps/yaml_map.hpp"
#include "sim/replay/format/columns.hpp"
#include "sim/replay/verify.hpp"
#include "sim/scenario/from_replay.hpp"
#include "tests/replay/runs.hpp"

namespace reprise::test {

TEST_CASE("a minute of eight bots reads back cell for cell, and takes under 1.5 MB") {
  const std::string bytes = recording_of(Played(scenario_from(bots_yaml)));
  CHECK(bytes.size() < 1'500'000);

  ReplayReader replay(source_of(bytes));
  Played run(scenario_from(bots_yaml));
  int unequal_ticks = 0;
  std::size_t events = 0;
  while (run.next()) {
    REQUIRE(replay.next());
    const bool equal =
        std::ranges::equal(run.state(), replay.state()) &&
        std::ranges::equal(run.inputs(), replay.inputs()) &&
        std::ranges::equal(run.events(), replay.events(), {}, &Event::details, &Event::details);
    unequal_ticks += equal ? 0 : 1;
    events += run.events().size();
  }
  CHECK(!replay.next());
  CHECK(unequal_ticks == 0);
  CHECK(events > 100);
  CHECK(replay.ending().ticks == 3600);
  CHECK(replay.ending().hash == run.ending().hash);
  CHECK(replay.ending().metrics == run.ending().metrics);

  ReplayReader again(source_of(bytes));
  const Verification verification = verify(again);
  CHECK(verification.finding == Finding::verified);
  CHECK(verification.ticks == 3600);
}

TEST_CASE("ten scripted seconds take under 10 kB") {
  CHECK(recording_of(Played(scenario_from(jump_yaml))).size() < 10'000);
}

TEST_CASE("a replay that is played and recorded again has the same bytes") {
  const std::string bytes = recording_of(Played(scenario_from(bots_yaml, {"duration=20"})));
  CHECK((recording_of(Played(scenario_of_replay(source_of(bytes)))) == bytes));
}

TEST_CASE("runs that end at the edges of a block verify") {
  for (const Tick ticks : {0, 1, 1022, 1023, 1024, 2048}) {
    Scenario scenario = scenario_from(jump_yaml);
    scenario.setup.ticks = ticks;
    ReplayReader replay(source_of(recording_of(Played(scenario))));
    const Verification verification = verify(replay);
    CHECK(verification.finding == Finding::verified);
    CHECK(verification.ticks == ticks);
  }
}

TEST_CASE("every map of a round is stored whole") {
  const Scenario scenario = scenario_from(R"(
round: {count: 4}
rules: {round: {time_limit: 1, intermission: 0.1}}
map:
  - name: first
    parts:
      - {name: Base, size: [60, 2, 60], position: [0, -1, 0], color: "#102030", transparency: 0.5}
      - {name: Rock, shape: hulls, model: rock, size: [4, 4, 4], position: [0, 2, 0], kills: true}
    models:
      rock:
        size: [2, 2, 2]
        pieces:
          - vertices: [[-1, -1, -1], [1, -1, -1], [0, -1, 1], [0, 1, 0]]
            triangles: [[0, 1, 2], [0, 3, 1], [1, 3, 2], [2, 3, 0]]
    pickups: [{kind: strength, position: [9, 3, 1]}]
  - name: second
    parts: [{name: Base, size: [80, 2, 50], position: [0, 5, 0], orientation: [0, 20, 0]}]
players: [{name: p, count: 3}]
)");
  ReplayReader replay(source_of(recording_of(Played(scenario))));
  REQUIRE(replay.heading().maps.size() == 2);
  for (const std::size_t i : {0, 1}) {
    CHECK(map_as_yaml(*replay.heading().maps[i]) == map_as_yaml(scenario.setup.maps[i]->map()));
  }
  CHECK(verify(replay).finding == Finding::verified);
}

TEST_CASE("columns are coded as the format's page says") {
  replay_format::ColumnWriter writer(2);
  for (const Cell value : {5, 10, 15, 15, 3}) writer.add(std::array<Cell, 2>{0, value});
  replay_format::ByteWriter out;
  writer.flush(out);
  const std::string changed("\2\0\0\0\0\0\0\0", 8);
  const std::string masks = changed + changed + changed + std::string(8, '\0') + changed;
  // Steps of 5, 5, 5 and -12 differ by 5, 0, 0 and -17, which zigzag to 10, 0, 0 and 33.
  const std::string tracks("\0\0\0\0\6\0\0\0\1\x0a\0\0\1\x21", 14);
  CHECK(out.bytes == std::string("\x36\0\0\0", 4) + masks + tracks);
}

}  // namespace reprise::test
