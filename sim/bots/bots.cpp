#include "sim/bots/bots.hpp"

#include "sim/bots/play/bot.hpp"
#include "sim/game/simulation.hpp"

namespace reprise {
namespace {

class Bots final : public InputSource {
 public:
  Bots(const Setup& setup, std::span<const std::shared_ptr<const BotPlan>> plans)
      : plans_(plans.begin(), plans.end()), minds_(plans.size()) {
    for (const auto& plan : plans) wake_at_.push_back(plan ? 0 : never);
    const bots::Grain grain = {Random(setup.seed, "grain").below(bots::Grain::count)};
    for (const auto& world : setup.maps) commons_.navigators.emplace_back(world, grain);
  }

  void fill(const Simulation& simulation, std::span<Input> inputs) override {
    const Tick now = simulation.state().tick;
    for (PlayerId id = 0; id < std::ssize(wake_at_); ++id) {
      if (now >= wake_at_[id]) wake_at_[id] = now + play(simulation, id, inputs[id]);
    }
  }

 private:
  Tick play(const Simulation& simulation, PlayerId id, Input& input) {
    const View view = simulation.view(id);
    std::optional<bots::Bot>& mind = minds_[id];
    if (mind && (!view.playing() || mind->round() != view.round())) {
      mind.reset();
      input = {};
    }
    if (!view.playing()) return 1;
    if (!mind) {
      learn_abilities(view);
      const Setup& setup = simulation.setup();
      const bool may_use = setup.players[id].admin || !view.kit().ability.terms.admins_only;
      const auto stream = static_cast<std::uint64_t>(view.round()) * limits::players + id;
      mind.emplace(view, *plans_[id], Random(setup.seed, "bot", stream), may_use);
    }
    return mind->play(view, commons_, input);
  }

  void learn_abilities(const View& view) {
    for (auto id = static_cast<PlayerId>(commons_.hints.size()); id < view.players(); ++id) {
      commons_.hints.push_back(hint_of(view.ability_of(id).rules));
    }
  }

  std::vector<std::shared_ptr<const BotPlan>> plans_;
  std::vector<std::optional<bots::Bot>> minds_;
  std::vector<Tick> wake_at_;  // Until then, a bot's input stays as it is.
  bots::Commons commons_;
};

}  // namespace

std::unique_ptr<InputSource> make_bots(const Setup& setup,
                                       std::span<const std::shared_ptr<const BotPlan>> plans) {
  return std::make_unique<Bots>(setup, plans);
}

}  // namespace reprise
