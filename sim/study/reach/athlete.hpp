// One character who tries moves from rest to rest. It plays the real game, by the same inputs as a
// scenario gives, so whatever it does a scenario can do again.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "sim/game/simulation.hpp"

namespace reprise::study {

constexpr Tick not_at_all = -1;

// One manner of using a way, and its flight through empty space.
struct Style {
  struct Stage {
    double distance;
    double height;
    double slide;  // After a landing here.
  };

  bool jumps = false;
  Tick press_after = not_at_all;  // From the jump, or from the start.
  std::vector<Stage> arc;         // From its top down.

  // Null if it never gets so high.
  const Stage* sinking_to(double height) const;
};

// On foot, or one strength of an ability.
struct Way {
  std::string name;     // "on foot", "dash", "superjump tau 5".
  std::string ability;  // Empty on foot.
  std::optional<double> tau;
  Tick hold = 0;    // Of a charge.
  Tick charge = 0;  // From the press to the launch.
  State primed;     // Just before the launch, or else at rest.
  std::vector<Style> styles;
};

// On foot first, and then each ability that moves its user, with its weakest way first.
std::vector<Way> ways_under(const Rules& rules);

// Ticks count from the launch, where there is a charge.
struct Move {
  std::size_t way = 0;
  Vec3 heading = Vec3::UnitX();  // In whole numbers, so that it is short to write.
  Tick jump_at = not_at_all;
  Tick press_at = not_at_all;
  Tick sprints_for = never;
  Tick ticks = 0;
};

Vec3 heading_of(const Vec3& direction);

struct Landing {
  enum class End { at_rest, fell, lost };

  Move move;  // As it turned out.
  Body body;
  End end = End::lost;
  Tick run_up = 0;        // Ticks on the ground, until an edge or a wall or the end of the sprint.
  bool hindered = false;  // By an edge or a wall.
  bool blocked = false;   // By a wall.
};

class Athlete {
 public:
  // The ways must outlive it.
  Athlete(const Rules& rules, const std::shared_ptr<const World>& world, std::span<const Way> ways);

  // Sprints until it has come `distance`, lands, is stopped or has used up the move's ticks.
  Landing perform(const Body& from, Move move, double distance, std::vector<Vec3>* path = nullptr);

  // The same on foot, but stops short of an edge.
  Landing walk_safely(const Body& from, const Vec3& direction, double distance);

 private:
  std::span<const Way> ways_;
  std::deque<Setup> setups_;  // One for each way.
  std::deque<Simulation> simulations_;
  State state_;
};

}  // namespace reprise::study
