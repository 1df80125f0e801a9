#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

// The game as one player's ability meets it.
class ServerCast final : public Cast {
 public:
  ServerCast(Game& game, PlayerId id)
      : Cast(game.world(), game.player(id).body, game.player(id).stance, game.clock, game.now()),
        game_(game),
        id_(id) {}

  // Calls operation(ability, rules) with the player's ability as its own type.
  void visit(auto&& operation) {
    std::visit(
        [&]<class Kind>(Kind& ability) {
          operation(ability, std::get<typename Kind::Rules>(game_.kit(id_).ability.rules));
        },
        game_.player(id_).ability);
  }

  void start_cooldown();

  std::optional<Vec3> aim() const override;
  void finish_load() override;
  void ask(const Question& question) override;
  void strike(const Box& zone, double damage) override;
  void burn(const Box& zone, double damage_per_second) override;
  double heal(double amount) override;
  void throw_ball(const Flight& flight) override;
  void emit(std::string_view event, std::vector<NamedValue> details) override;
  std::int32_t latest_use() const override { return game_.player(id_).statistics.uses - 1; }
  void measure(const Metric& metric, const Value& value, std::int32_t use) override;
  using Cast::measure;

 private:
  Game& game_;
  PlayerId id_;
};

}  // namespace reprise
