// Widens a territory in two ways, by turns: it spreads from every new spot in all directions, and
// it aims at each surface that is still out of reach from the spots that suit it best.
#pragma once

#include "sim/study/reach/territory.hpp"
#include "sim/study/runner.hpp"
#include "sim/study/statistics.hpp"

namespace reprise::study {

// A territory stops growing here.
constexpr std::size_t most_spots = 1'000'000;

class Explorer {
 public:
  Explorer(const Setup& setup, std::span<const Way> ways, std::span<const Surface> surfaces,
           Runner& runner);

  Territory explore_on_foot(std::span<const Vec3> spawns);

  // Uses the way from places and in directions picked evenly among those on foot, without steering.
  // Gives how many ended in the void.
  Moments launch_at_random(Territory& territory, std::size_t way, int launches);

  // Adds all that the way opens. Spots from `first_new` on have not been spread from yet.
  void explore_with(Territory& territory, std::size_t way, std::size_t first_new);

  std::uint64_t moves() const { return moves_; }

 private:
  using Finds = std::vector<Spot>;
  using Scout = std::function<Finds(std::size_t index, Athlete& athlete)>;

  void gather(Territory& territory, std::size_t count, const Scout& scout,
              std::span<const Surface* const> targets = {});
  void spread(Territory& territory, std::size_t way, std::size_t first);
  void aim(Territory& territory, std::size_t way, std::size_t with, std::span<const Spot> origins,
           std::size_t first_origin);
  Finds spread_from(const Spot& spot, std::size_t index, std::size_t way, Athlete& athlete) const;

  const World& world_;
  std::uint64_t seed_;
  std::span<const Way> ways_;
  std::span<const Surface> surfaces_;
  Runner& runner_;
  std::deque<Athlete> athletes_;  // One for each worker.
  std::uint64_t tasks_ = 0;
  std::uint64_t moves_ = 0;
};

}  // namespace reprise::study
