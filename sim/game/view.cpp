#include "sim/game/view.hpp"

namespace reprise {

double View::time_left() const {
  const Round& current = game_.state.round;
  if (current.phase == RoundPhase::sandbox) return clock().seconds(game_.setup.ticks - now());
  if (current.phase != RoundPhase::playing) return 0;
  return rules().round.time_limit - clock().seconds(now() - current.started);
}

std::optional<Vec3> View::resolve(const Aim& aim) const {
  if (aim.at == AimAt::point) return aim.point;
  if (aim.at == AimAt::nothing || aim.player < 0 || aim.player >= players()) return std::nullopt;
  const Body target = seen(aim.player).body;
  return target.position + horizontal(target.velocity) * aim.lead + aim.point;
}

}  // namespace reprise
