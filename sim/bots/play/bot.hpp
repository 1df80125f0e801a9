#pragma once

#include "sim/bots/play/caster.hpp"
#include "sim/bots/play/errands.hpp"
#include "sim/bots/play/walker.hpp"

namespace reprise::bots {

// One bot, for one round. It looks round and decides once in each reaction time, and in between
// only carries that out.
class Bot {
 public:
  Bot(const View& view, const BotPlan& plan, Random random, bool may_use_ability);

  std::int32_t round() const { return round_; }

  // Changes the input that it gave last, and says for how many ticks that can stay as it is.
  Tick play(const View& view, Commons& commons, Input& input);

 private:
  void think(Scene& scene, Input& input);
  void decide(Scene& scene, Input& input);
  bool act(Scene& scene, const BotPlan::Entry& entry, Input& input);
  Tick wield_sword(const View& view, Input& input);

  // In actions.cpp. Each gives false if it cannot be done now.
  bool attack(Scene& scene, bool circles);
  bool dodge(Scene& scene);
  bool take(Scene& scene, std::optional<PickupKind> kind);
  bool flee(Scene& scene);
  bool roam(Scene& scene);
  void watch_enemy(Scene& scene);

  // Where it believes its enemy to be, while they are within a sword's reach.
  struct Guard {
    Enemy enemy;
    Tick seen_at = 0;
    double aim_error = 0;
    Tick turn_at = 0;
  };

  const BotPlan& plan_;
  Random random_;
  std::int32_t round_;
  Tick think_at_;
  bool owes_decision_ = false;
  Walker walker_;
  Caster caster_;
  Errands errands_;
  Grudges grudges_;
  std::optional<Guard> guard_;
  bool swings_ = false;
  double orbit_ = 1;  // 1 or -1: which way it circles.
  Tick roams_until_ = 0;
  Tick shakes_loose_until_ = 0;
};

}  // namespace reprise::bots
