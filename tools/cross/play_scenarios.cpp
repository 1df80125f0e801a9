// Plays each golden's scenario from its YAML, which takes in the loaders and the bots.
#include "sim/replay/reader.hpp"
#include "sim/scenario/played.hpp"
#include "tools/cross/each_golden.hpp"

int main(int count, char** words) {
  using namespace reprise;
  MapLoader maps;
  const auto compare = [&maps](const std::string& golden, const std::string& scenario) {
    Played run(RunFile(scenario, maps).resolve());
    run.play();
    ReplayReader replay(replay_on_disk(golden), Geometry::skip);
    while (replay.next()) continue;
    cross::Compared compared{.ticks = run.ending().ticks};
    if (run.ending().hash != replay.ending().hash) {
      compared.difference = "the hash is " + hash_text(run.ending().hash) + ", and the golden's " +
                            hash_text(replay.ending().hash);
    }
    return compared;
  };
  return cross::compare_each_golden(count, words, compare);
}
