#include "sim/study/reach/aim.hpp"

#include <algorithm>

namespace reprise::study {
namespace {

// Of each kind: those whose arc fits best, the nearest, and any.
constexpr std::size_t picks = 10;

// A body catches a ledge that is this much above its arc, and steps up.
constexpr double ledge_catch = 2;

struct Shot {
  const Origins::Origin* origin;
  const Style* style;
  Vec3 target;
  double distance;
  double range;  // Of the arc, at the target's height.

  double miss() const { return distance - range; }
};

std::vector<Shot> possible_shots(const Surface& surface, const Origins& origins, const Way& way,
                                 Random& random) {
  double longest = 0;
  for (const Style& style : way.styles) longest = std::max(longest, style.arc.back().distance);
  const auto near = origins.within(longest + surface.radius, surface.centre);

  // Far more than the picks need would only cost time.
  constexpr std::size_t most_looked_at = 4000;
  std::vector<Shot> shots;
  for (std::size_t i = 0; i < near.size(); i += 1 + near.size() / most_looked_at) {
    const Origins::Origin& origin = near[i];
    const auto apart = [&](const Vec3& at) {
      return horizontal(at - origin.position).squaredNorm();
    };
    const double bound = longest + surface.radius + origin.stride;
    if (apart(surface.centre) > bound * bound) continue;
    const Vec3& target = way.ability.empty() || random.chance(0.5)
                             ? *std::ranges::min_element(surface.points, {}, apart)
                             : surface.centre;
    const Style& style = way.styles[random.below(static_cast<int>(way.styles.size()))];
    const double height = target.y() - origin.position.y();
    const double top = style.arc.front().height;
    const auto* stage = style.sinking_to(std::min(height, std::max(height - ledge_catch, top)));
    if (!stage) continue;
    // On a small surface, a fast landing has to come early or it slides off the far side.
    const double slide = way.ability.empty() ? 0 : std::min(stage->slide, surface.radius + 3);
    const Shot shot{&origin, &style, target, std::sqrt(apart(target)),
                    stage->distance + slide * random.unit()};
    if (shot.miss() <= origin.stride + finest_stride) shots.push_back(shot);
  }
  return shots;
}

// Puts the picks in front.
void pick_shots(std::vector<Shot>& shots, Random& random) {
  for (std::size_t i = 0; i < std::min(3 * picks, shots.size()); ++i) {
    const auto rest = std::span(shots).subspan(i);
    auto pick = rest.begin() + random.below(static_cast<int>(rest.size()));
    if (i % 3 == 0) pick = std::ranges::min_element(rest, {}, &Shot::distance);
    if (i % 3 == 1) {
      pick =
          std::ranges::min_element(rest, {}, [](const Shot& one) { return std::abs(one.miss()); });
    }
    std::iter_swap(rest.begin(), pick);
  }
  shots.resize(std::min(3 * picks, shots.size()));
}

Spot take_shot(Shot shot, std::size_t way, Athlete& athlete) {
  Body body = *shot.origin->body;
  std::vector<Move> moves;
  // An ability's range is fixed, so first walk to where it is right.
  const bool is_too_far = shot.miss() > 1 && !shot.style->jumps;
  const bool is_too_near = shot.miss() < -1 && shot.miss() > -shot.origin->stride - finest_stride;
  if (way > 0 && (is_too_far || is_too_near)) {
    const Vec3 toward = (shot.target - body.position) * shot.miss();
    const Landing walk = athlete.walk_safely(body, toward, std::abs(shot.miss()));
    if (walk.end == Landing::End::at_rest) {
      body = walk.body;
      moves.push_back(walk.move);
      shot.distance = horizontal(shot.target - body.position).norm();
    }
  }

  Move move{.heading = heading_of(shot.target - body.position)};
  if (shot.style->jumps) {
    constexpr double full_speed_after = 2.5;  // studs
    const double run_up = way == 0 ? shot.distance : std::max(shot.miss(), full_speed_after);
    const Landing walk = athlete.perform(body, move, run_up);
    if (way == 0 && (walk.body.position - shot.target).norm() < 1.5) {
      return spot_after(walk, shot.origin->index, way);
    }
    // With nothing in the way on foot, the target hangs in the air, and the jump must come earlier.
    const double share = way == 0 && !walk.hindered ? std::max(0.0, shot.miss()) / run_up : 1;
    move.jump_at = static_cast<Tick>(walk.run_up * share);
  }
  move.way = way;
  if (shot.style->press_after >= 0)
    move.press_at = std::max(0, move.jump_at) + shot.style->press_after;
  Spot spot = spot_after(athlete.perform(body, move, shot.distance), shot.origin->index, way);
  spot.moves.insert(spot.moves.begin(), moves.begin(), moves.end());
  return spot;
}

}  // namespace

Origins::Origins(const World& world, std::span<const Spot> spots, std::size_t first_index)
    : world_(world) {
  for (const Spot& spot : spots) {
    const double stride = stride_on(world, spot.body.standing_on);
    sorted_.push_back({spot.body.position, stride, first_index++, &spot.body});
    longest_stride_ = std::max(longest_stride_, stride);
  }
  std::ranges::stable_sort(sorted_, {}, [](const Origin& origin) { return origin.position.x(); });
}

std::span<const Origins::Origin> Origins::within(double distance, const Vec3& of) const {
  const auto x_of = [](const Origin& origin) { return origin.position.x(); };
  const double reach = distance + longest_stride_;
  return {std::ranges::lower_bound(sorted_, of.x() - reach, {}, x_of),
          std::ranges::upper_bound(sorted_, of.x() + reach, {}, x_of)};
}

std::vector<Spot> aim_at(const Surface& surface, const Origins& origins, std::span<const Way> ways,
                         std::size_t way, Random random, Athlete& athlete) {
  std::vector<Shot> shots = possible_shots(surface, origins, ways[way], random);
  pick_shots(shots, random);
  std::vector<Spot> finds;
  for (const Shot& shot : shots) {
    const Body& body = finds.emplace_back(take_shot(shot, way, athlete)).body;
    if (body.standing_on == surface.key.part &&
        surface_at(origins.world(), body.standing_on, body.position) == surface.key) {
      break;
    }
  }
  return finds;
}

Spot spot_after(const Landing& landing, std::size_t from, std::size_t way) {
  Spot spot{landing.body, from, {landing.move}, way};
  spot.fell = landing.end == Landing::End::fell;
  if (landing.end != Landing::End::at_rest) spot.body.standing_on = PartId::none;
  return spot;
}

}  // namespace reprise::study
