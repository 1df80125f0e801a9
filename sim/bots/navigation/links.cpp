#include "sim/bots/navigation/links.hpp"

#include <algorithm>

namespace reprise::bots {
namespace {

constexpr int longest_jump = 8;       // columns
constexpr int longest_hop = 3;        // columns; onto a ledge, over a fence or off a truss
constexpr int longest_drop = 2;       // columns that a character falls across without a jump
constexpr double highest_jump = 7;    // studs
constexpr double deepest_drop = 300;  // studs; a fall does no damage
constexpr double clearance = 0.3;     // studs between the feet and what they pass over

// The links through one side of an area.
class Border {
 public:
  Border(Navigator& navigator, const Area& area, int side)
      : navigator_(navigator), world_(navigator.world()), area_(area), side_(side) {}

  void add_to(std::vector<Link>& links) {
    const int axis = axis_of(side_);
    Column at = area_.low;
    if (side_ == side_of(axis, true)) at[axis] = area_.high[axis];
    for (const Area* previous = nullptr; at[1 - axis] <= area_.high[1 - axis]; ++at[1 - axis]) {
      const Cell& cell = *cell_of(area_, at);
      if (!cell.is_open(side_)) {
        look_for_landings(at, cell);
        previous = nullptr;
        continue;
      }
      const Cell& next = *within_a_step(navigator_.cells_in(beside(at, side_)), cell.height);
      if (next.area != previous) links.push_back(link(at, cell, 1, next, Gait::walk));
      links.back().last = point_in(at, cell.height);
      previous = next.area;
    }
    for (std::vector<Link>& choices : landings_) {
      if (!area_.tile->grain.ascends(1 - axis)) std::ranges::reverse(choices);
      add_one_of(choices, links);
    }
  }

 private:
  Link link(Column at, const Cell& from, int columns, const Cell& to, Gait gait) const {
    const Vec3 start = point_in(at, from.height);
    const Vec3 end = point_in(beside(at, side_, columns), to.height);
    return {to.area, start, start, end - start, side_, gait};
  }

  std::optional<Hit> sweep(const Vec3& from, const Vec3& to, Filter filter) const {
    return world_.sweep_box(body_centre(from), cell_half_size(), to - from, filter);
  }

  // Each landing is higher than the one before it: a pit's floor, then its far side.
  void look_for_landings(Column at, const Cell& cell) {
    const double level = cell.height + clearance;
    const auto wall = sweep(point_in(at, level), point_in(beside(at, side_, longest_jump), level),
                            Filter::collidable);
    const bool is_near = wall && wall->distance <= cell_size;
    const bool truss = is_near && world_.part(wall->part).shape == Shape::truss;
    double lowest = cell.height - deepest_drop;
    for (int columns = 1; columns <= (is_near ? longest_hop : longest_jump); ++columns) {
      for (const Cell& landing : navigator_.cells_in(beside(at, side_, columns))) {
        const double rise = landing.height - cell.height;
        if (landing.height < lowest || (rise > highest_jump && !truss)) continue;
        Gait gait = rise > highest_jump ? Gait::climb : Gait::jump;
        if (rise < 0 && columns <= longest_drop && !is_near) gait = Gait::drop;
        remember(link(at, cell, columns, landing, gait));
        if (gait == Gait::climb) continue;
        lowest = landing.height + highest_step;
        if (rise >= -highest_step) return;
      }
    }
  }

  void remember(const Link& candidate) {
    const auto same = std::ranges::find_if(
        landings_, [&](const std::vector<Link>& known) { return known[0].to == candidate.to; });
    (same == landings_.end() ? landings_.emplace_back() : *same).push_back(candidate);
  }

  // The middle one is the safest.
  void add_one_of(const std::vector<Link>& choices, std::vector<Link>& links) const {
    for (const Link& choice : {choices[choices.size() / 2], choices.front(), choices.back()}) {
      if (is_clear(choice)) return links.push_back(choice);
      if (choices.size() == 1) return;
    }
  }

  bool is_clear(const Link& way) const {
    const bool low = passes_at(way, std::max(way.step.y(), 0.0) + clearance);
    if (way.gait != Gait::jump) return low;
    const bool is_hop = horizontal(way.step).norm() <= longest_hop * cell_size;
    if (is_hop && way.step.y() > highest_step) return low;
    if (is_hop) return low || passes_at(way, highest_jump - highest_step);
    return low && passes_at(way, highest_jump);
  }

  // Straight up, across and down stands in for the arc.
  bool passes_at(const Link& way, double height) const {
    const Vec3 start = way.first + upward(clearance);
    const Vec3 top = way.first + upward(height);
    const Vec3 over = top + horizontal(way.step);
    const Vec3 end = way.first + way.step + upward(clearance);
    const Vec3 spared = upward(way.gait == Gait::jump ? highest_step : 0);
    return !sweep(start, top, Filter::collidable) && !sweep(top, over, Filter::collidable) &&
           !sweep(over, end, Filter::collidable) &&
           !sweep(top + spared, over + spared, Filter::lethal) && !sweep(over, end, Filter::lethal);
  }

  Navigator& navigator_;
  const World& world_;
  const Area& area_;
  int side_;
  std::vector<std::vector<Link>> landings_;  // Grouped by the area that they reach.
};

}  // namespace

std::vector<Link> find_links(Navigator& navigator, const Area& area) {
  std::vector<Link> links;
  for (int side = 0; side < sides; ++side) Border(navigator, area, side).add_to(links);
  return links;
}

}  // namespace reprise::bots
