#pragma once

#include "sim/bots/play/rehearsal.hpp"

namespace reprise::bots {

// Works a bot's ability, which it knows only by its Hint and its Flow.
class Caster {
 public:
  explicit Caster(bool is_allowed) : is_allowed_(is_allowed) {}

  // Each presses the key and gives true, if the ability is ready and would do some good.
  bool use(Scene& scene, Input& input);
  bool escape(Scene& scene, Input& input);
  // Whatever comes of it.
  bool press(Scene& scene, Input& input);

  // Aims and clicks for an ability that is under way. Call it at each look round.
  // A click can pin the bot, so it waits until `is_steady`.
  void follow_through(Scene& scene, bool is_steady, Input& input);

  // Lets go of keys in time, and says for how many ticks they stay as they are.
  Tick tend_keys(const View& view, Input& input);

  // The bot must stand still and keep its facing, as it did in the rehearsal.
  bool holds_still() const { return holds_still_; }

 private:
  struct Move {
    double yaw = 0;
    std::size_t strength = 0;  // Into Hint::leaps.
  };

  bool is_ready(const Scene& scene) const;
  std::optional<Move> find_move(Scene& scene, const Vec3& from, bool away, std::size_t strength);
  bool start_move(Scene& scene, const Vec3& from, bool away, Input& input);
  void push_key(const Scene& scene, double seconds, Input& input);
  void charge_on(Scene& scene, Input& input);
  void answer_prompt(Scene& scene, Input& input);

  bool is_allowed_;
  Rehearsal rehearsal_;
  Tick retry_at_ = 0;
  Tick pressed_at_ = 0;
  Tick release_at_ = 0;
  Tick prompted_at_ = never;
  bool holds_still_ = false;
  bool flees_ = false;
};

}  // namespace reprise::bots
