// Simulates each golden's recorded inputs again, and compares every field of every tick.
#include "sim/replay/verify.hpp"
#include "tools/cross/each_golden.hpp"

int main(int count, char** words) {
  using namespace reprise;
  return cross::compare_each_golden(count, words, [](const std::string& golden, const auto&) {
    ReplayReader replay(replay_on_disk(golden));
    const Verification verification = verify(replay);
    cross::Compared compared{.ticks = verification.ticks};
    if (const auto& first = verification.first) {
      compared.difference = "tick " + std::to_string(first->tick) + " differs in " + first->entity +
                            "." + first->field;
    }
    return compared;
  });
}
