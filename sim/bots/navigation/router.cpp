#include "sim/bots/navigation/router.hpp"

#include <algorithm>
#include <functional>

namespace reprise::bots {
namespace {

constexpr int most_expansions = 4000;
constexpr double greed = 1.4;        // Routes may be this much too long, and are found far sooner.
constexpr double jump_penalty = 8;   // studs that a bot would rather walk
constexpr double jump_safety = 0.8;  // of the range that it trusts
constexpr double apex_margin = 0.1;  // studs

// Where the straight line to the goal crosses the link, or the nearest point to that.
Vec3 crossing(const Link& link, const Vec3& from, const Vec3& goal) {
  const int along = 2 * axis_of(link.side);
  const int across = 2 - along;
  const double width = link.last[across] - link.first[across];
  if (width == 0) return link.first;
  const double before = std::abs(link.first[along] - from[along]);
  const double after = std::abs(goal[along] - link.first[along]) + cell_size;
  const double wanted = from[across] + (goal[across] - from[across]) * before / (before + after);
  const double margin = std::min(cell_size, width / 2);
  const double offset = std::clamp(wanted - link.first[across], margin, width - margin);
  return link.first + (link.last - link.first) * (offset / width);
}

}  // namespace

Legs::Legs(const PhysicsRules& physics, const CharacterRules& character)
    : gravity_(std::max(physics.gravity, 1.0)),
      take_off_(character.use_jump_power ? character.jump_power * character.jump_power_factor
                                         : std::sqrt(2 * gravity_ * character.jump_height)),
      top_speed_(character.walk_speed * std::max(character.sprint_factor, 1.0)) {}

Legs Legs::slowed_to(double speed) const {
  Legs slowed = *this;
  slowed.top_speed_ = std::min(top_speed_, speed);
  return slowed;
}

double Legs::air_time(double upward_speed, double rise) const {
  const double squared = upward_speed * upward_speed - 2 * gravity_ * rise;
  return squared < 0 ? 0 : std::max(0.0, (upward_speed + std::sqrt(squared)) / gravity_);
}

bool Legs::can_jump(const Vec3& step, double speed) const {
  const double time = air_time(take_off_, step.y() + apex_margin);
  return time > 0 && horizontal(step).norm() <= cell_size + speed * time * jump_safety;
}

Router::Mark& Router::mark_of(const Area& area) {
  if (area.serial >= marks_.size()) marks_.resize(2 * std::size_t{area.serial} + 1);
  return marks_[area.serial];
}

void Router::offer(const Visit& visit, const Vec3& goal) {
  Mark& mark = mark_of(*visit.area);
  if (mark.search == search_) {
    if (visits_[mark.visit].cost <= visit.cost) return;
    visits_[mark.visit].closed = true;
  }
  mark = {search_, static_cast<int>(visits_.size())};
  visits_.push_back(visit);
  queue_.emplace_back(visit.cost + greed * (goal - visit.entry).norm(), mark.visit);
  std::ranges::push_heap(queue_, std::greater{});
}

void Router::expand(Navigator& navigator, const Legs& legs, int index, const Vec3& goal) {
  visits_[index].closed = true;
  const Visit here = visits_[index];
  for (const Link& link : navigator.links(*here.area)) {
    const Mark& mark = mark_of(*link.to);
    if (mark.search == search_ && visits_[mark.visit].closed) continue;
    if (link.gait == Gait::jump && !legs.can_jump(link.step, legs.top_speed())) continue;
    const Vec3 entry = crossing(link, here.entry, goal) + link.step;
    const double penalty = link.gait == Gait::walk ? 0 : jump_penalty;
    const double cost = here.cost + (entry - here.entry).norm() + penalty;
    offer({link.to, entry, cost, &link, index, false}, goal);
  }
}

void Router::find(Navigator& navigator, const Legs& legs, const Spot& from, const Spot& to,
                  Route& route) {
  ++search_;
  visits_.clear();
  queue_.clear();
  offer({from.cell->area, from.point, 0, nullptr, -1, false}, to.point);
  int best = 0;
  route.arrives = false;
  for (int expansions = 0; !queue_.empty() && !route.arrives && expansions < most_expansions;) {
    std::ranges::pop_heap(queue_, std::greater{});
    const int index = queue_.back().second;
    queue_.pop_back();
    if (visits_[index].closed) continue;
    route.arrives = visits_[index].area == to.cell->area;
    const auto gap = [&](int visit) { return (to.point - visits_[visit].entry).squaredNorm(); };
    if (route.arrives || gap(index) < gap(best)) best = index;
    if (!route.arrives) expand(navigator, legs, index, to.point);
    ++expansions;
  }

  route.waypoints.clear();
  if (route.arrives) route.waypoints.push_back({to.point});
  for (const Visit* visit = &visits_[best]; visit->link; visit = &visits_[visit->previous]) {
    route.waypoints.push_back({visit->entry, visit->link->gait});
    route.waypoints.push_back({visit->entry - visit->link->step});
  }
}

}  // namespace reprise::bots
