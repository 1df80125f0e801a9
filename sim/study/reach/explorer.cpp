#include "sim/study/reach/explorer.hpp"

#include <algorithm>

#include "sim/core/trig.hpp"
#include "sim/study/reach/aim.hpp"

namespace reprise::study {
namespace {

constexpr int walking_directions = 8;
constexpr double as_far_as_it_goes = limits::coordinate;

// Picks places evenly over all that can be walked. The spots alone would not do: there is one for
// each cell, also for a cell that is mostly wall or void.
class GroundSampler {
 public:
  GroundSampler(const World& world, std::span<const Spot> spots) {
    for (std::size_t i = 0; i < spots.size() && spots[i].way == 0; ++i) {
      const double stride = stride_on(world, spots[i].body.standing_on);
      if (spots[i].is_special && stride > finest_stride) continue;
      cells_.push_back({i, spots[i].body, stride,
                        (cells_.empty() ? 0 : cells_.back().area_so_far) + stride * stride});
    }
  }

  // Walks from a cell's spot to a random point of the cell, until a walk gets there.
  Spot pick(Random& random, Athlete& athlete) const {
    constexpr int most_tries = 50;
    for (int tries = 1;; ++tries) {
      const Cell& cell = *std::ranges::lower_bound(
          cells_, random.unit() * cells_.back().area_so_far, {}, &Cell::area_so_far);
      Vec3 goal = (cell.body.position / cell.width).array().floor();
      goal.x() += random.unit();
      goal.z() += random.unit();
      const Vec3 way = horizontal(goal * cell.width - cell.body.position);
      const Landing walk = athlete.perform(cell.body, {.heading = heading_of(way)}, way.norm());
      const bool is_in_cell = walk.body.standing_on == cell.body.standing_on &&
                              std::floor(walk.body.position.y() / cell.width) == goal.y();
      if (!walk.hindered && is_in_cell) return spot_after(walk, cell.spot, 0);
      if (tries == most_tries) return {cell.body, cell.spot};
    }
  }

 private:
  struct Cell {
    std::size_t spot;
    Body body;
    double width;
    double area_so_far;
  };

  std::vector<Cell> cells_;
};

}  // namespace

Explorer::Explorer(const Setup& setup, std::span<const Way> ways, std::span<const Surface> surfaces,
                   Runner& runner)
    : world_(*setup.maps[0]), seed_(setup.seed), ways_(ways), surfaces_(surfaces), runner_(runner) {
  for (int i = 0; i < runner.workers(); ++i)
    athletes_.emplace_back(setup.rules, setup.maps[0], ways);
}

// Scouts work from copies of the spots, since the territory grows while they run.
void Explorer::gather(Territory& territory, std::size_t count, const Scout& scout,
                      std::span<const Surface* const> targets) {
  runner_.expect_total(tasks_ += count);
  runner_.run(count, [&](std::uint64_t index, int worker) -> Runner::Keep {
    return [&, index, finds = scout(index, athletes_[worker])]() mutable {
      moves_ += finds.size();
      for (Spot& spot : finds) {
        territory.add(std::move(spot), targets.empty() ? nullptr : targets[index]);
      }
      if (territory.spots().size() >= most_spots) runner_.enough();
    };
  });
}

Territory Explorer::explore_on_foot(std::span<const Vec3> spawns) {
  Territory territory(world_);
  for (const Vec3& spawn : spawns) {
    const Landing landing = athletes_[0].perform({.position = spawn}, {.sprints_for = 0}, 0);
    if (landing.end == Landing::End::at_rest) territory.add({landing.body});
  }
  runner_.begin(ways_[0].name, tasks_ = 0);
  explore_with(territory, 0, 0);
  return territory;
}

Moments Explorer::launch_at_random(Territory& territory, std::size_t way, int launches) {
  const GroundSampler ground(world_, territory.spots());
  Moments lost;
  runner_.begin(ways_[way].name, tasks_ = launches);
  runner_.run(launches, [&](std::uint64_t i, int worker) -> Runner::Keep {
    Random random(seed_, "launch", i);
    const Spot origin = ground.pick(random, athletes_[worker]);
    const Move move{.way = way,
                    .heading = heading_of(facing_of(360 * random.unit())),
                    .press_at = ways_[way].styles[0].press_after,
                    .sprints_for = 0};
    Spot end = spot_after(athletes_[worker].perform(origin.body, move, 0), origin.from, way);
    end.moves.insert(end.moves.begin(), origin.moves.begin(), origin.moves.end());
    return [&, end = std::move(end)] {
      ++moves_;
      lost.add(end.fell ? 1 : 0);
      territory.add(end);
    };
  });
  return lost;
}

void Explorer::explore_with(Territory& territory, std::size_t way, std::size_t first_new) {
  std::size_t aimed_with_way = 0;
  while (!runner_.interrupted() && territory.spots().size() < most_spots) {
    spread(territory, way, first_new);
    const std::vector<Spot> origins(territory.spots().begin() + std::ptrdiff_t(aimed_with_way),
                                    territory.spots().end());
    if (origins.empty()) return;
    // The weaker ways have been tried from the older spots already.
    const auto fresh = std::span(origins).subspan(first_new - aimed_with_way);
    for (std::size_t with = 0; with < way; ++with) {
      const bool is_at_hand = with == 0 || ways_[with].ability == ways_[way].ability;
      if (is_at_hand && !fresh.empty()) aim(territory, way, with, fresh, first_new);
    }
    aim(territory, way, way, origins, aimed_with_way);
    first_new = aimed_with_way += origins.size();
  }
}

void Explorer::spread(Territory& territory, std::size_t way, std::size_t first) {
  while (first < territory.spots().size() && territory.spots().size() < most_spots &&
         !runner_.interrupted()) {
    const std::vector<Spot> front(territory.spots().begin() + std::ptrdiff_t(first),
                                  territory.spots().end());
    gather(territory, front.size(), [&](std::size_t i, Athlete& athlete) {
      return spread_from(front[i], first + i, way, athlete);
    });
    first += front.size();
  }
}

Explorer::Finds Explorer::spread_from(const Spot& spot, std::size_t index, std::size_t way,
                                      Athlete& athlete) const {
  Finds finds;
  const auto attempt = [&](const Move& move, double distance, bool is_special) {
    Landing landing = athlete.perform(spot.body, move, distance);
    finds.push_back(spot_after(landing, index, way));
    finds.back().is_special = is_special || landing.blocked;
    return landing;
  };
  for (int i = 0; i < walking_directions; ++i) {
    Move move{.heading = heading_of(facing_of(i * 360.0 / walking_directions))};
    const double stride = stride_on(world_, spot.body.standing_on) * move.heading.norm();
    const Landing walk = attempt(move, stride, false);
    if (!walk.hindered) continue;
    if (!walk.blocked && walk.run_up > 3) {
      attempt({.heading = move.heading, .sprints_for = walk.run_up - 2}, stride, true);
    }
    move.jump_at = walk.run_up;
    const double walked = horizontal(walk.body.position - spot.body.position).norm();
    attempt(move, walk.blocked ? walked + 2 : as_far_as_it_goes, false);
  }
  if (way > 0) {
    attempt({.way = way,
             .heading = heading_of(facing_of(360 * Random(seed_, "onward", index).unit())),
             .press_at = ways_[way].styles[0].press_after},
            as_far_as_it_goes, false);
  }
  return finds;
}

void Explorer::aim(Territory& territory, std::size_t way, std::size_t with,
                   std::span<const Spot> origins, std::size_t first_origin) {
  std::vector<const Surface*> targets;
  for (const Surface& surface : surfaces_) {
    if (!territory.first_spots().contains(surface.key)) targets.push_back(&surface);
  }
  const Origins sorted(world_, origins, first_origin);
  const auto scout = [&](std::size_t i, Athlete& athlete) {
    Finds finds = aim_at(*targets[i], sorted, ways_, with, Random(seed_, "aim", i), athlete);
    for (Spot& spot : finds) spot.way = way;
    return finds;
  };
  gather(territory, targets.size(), scout, targets);
}

}  // namespace reprise::study
