#include "sim/bots/bots.hpp"

#include "sim/game/simulation.hpp"

namespace reprise {

struct BotPlan {};

namespace {

// Each walks at the nearest enemy and swings its sword.
class Bots final : public InputSource {
 public:
  explicit Bots(std::span<const std::shared_ptr<const BotPlan>> plans)
      : plans_(plans.begin(), plans.end()) {}

  void fill(const Simulation& simulation, std::span<Input> inputs) override {
    for (PlayerId id = 0; id < std::ssize(plans_); ++id) {
      if (plans_[id]) inputs[id] = play(simulation.view(id));
    }
  }

 private:
  static Input play(const View& view) {
    std::optional<Vec3> nearest;
    for (PlayerId other = 0; other < view.players(); ++other) {
      const Seen seen = view.seen(other);
      if (other == view.id() || !seen.playing) continue;
      const Vec3 way = horizontal(seen.body.position - view.body().position);
      if (!nearest || way.norm() < nearest->norm()) nearest = way;
    }
    if (!nearest) return {};
    return {.move = without_negative_zero(clamp_length(*nearest, 1)), .sword = nearest->norm() < 8};
  }

  std::vector<std::shared_ptr<const BotPlan>> plans_;
};

}  // namespace

LoadedBot load_bot(const Node& bot, const Path& /*named_in*/, const Rules& /*rules*/) {
  constexpr auto built_in = names("fighter", "novice", "expert");
  return {std::string(built_in[bot.as_choice(built_in)]), std::make_shared<BotPlan>(), {}};
}

std::unique_ptr<InputSource> make_bots(const Setup& /*setup*/,
                                       std::span<const std::shared_ptr<const BotPlan>> plans) {
  return std::make_unique<Bots>(plans);
}

}  // namespace reprise
