// A file that an early release wrote must be read for good.
#include "sim/replay/reader.hpp"
#include "tests/support/near.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

std::filesystem::path frozen_file() {
  return source_folder() / "tests" / "replay" / "frozen" / "version-1.replay";
}

}  // namespace

TEST_CASE("the frozen version 1 file reads as it was written") {
  ReplayReader replay(replay_on_disk(frozen_file()));
  const Heading& heading = replay.heading();
  CHECK(heading.revision == 1);
  CHECK(heading.seed == 7);
  CHECK(heading.players.at(2).ability == "blink");
  CHECK((*find_value(heading.rules, "abilities.blink.distance") == Value(20.0)));
  const Map& map = *heading.maps.at(0);
  CHECK(map.parts.at(1).path == "Rock");
  CHECK(map.models.at(0).pieces.at(0).triangles.size() == 4);
  CHECK(map.pickups.at(0).position.x() == -90);

  const std::size_t health = find_column(heading.state, "cy", "health").value();
  const std::size_t key = find_column(heading.inputs, "ana", "ability").value();
  std::uint64_t hash = 0;
  int ticks_held = 0;
  Tick hurt = never;
  std::size_t events = 0;
  while (replay.next()) {
    hash = hash_row(hash, replay.state());
    ticks_held += replay.inputs()[key] != 0 ? 1 : 0;
    if (hurt == never && number_in(replay.state()[health]) == 20) hurt = replay.tick();
    events += replay.events().size();
  }
  CHECK(hash_text(hash) == "aac1b729e0f11d54");
  CHECK(ticks_held == 240);
  CHECK(hurt == 204);
  CHECK(events == 13);
  CHECK(replay.ending().ticks == 1200);
  const Value* range = find_value(replay.ending().metrics, "ana.superjump.range");
  CHECK(std::get<double>(*range) == near(203.5, 0.6));
}

TEST_CASE("the frozen version 1 file verifies, unless the physics revision has gone up") {
  const Finished finished = Sandbox().reprise({"verify", frozen_file().string()});
  if (physics_revision == 1 || finished.status == 0) {
    CHECK(finished.out == saying("verified, 1200 ticks compared"));
  } else {
    CHECK(finished.out == saying("recorded under physics revision 1"));
  }
}

}  // namespace reprise::test
