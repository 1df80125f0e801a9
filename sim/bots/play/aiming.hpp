#pragma once

#include "sim/bots/play/scene.hpp"

namespace reprise::bots {

struct Lob {
  Vec3 target = Vec3::Zero();
  double arc = 0;
};

// Where the enemy will be when the ball comes down, and the lowest arc that gets there. Empty if
// that is out of range or behind cover, or if the enemy is running up and will soon be a surer
// target.
std::optional<Lob> plan_lob(Scene& scene);

// Whether there is time to take a beam out before the enemy arrives, and a shot to be had then.
bool beam_is_worth_readying(const Scene& scene);
// Whether a level beam would reach the enemy, or they will soon be upon the bot.
bool beam_is_worth_firing(const Scene& scene);

// Where the enemy will stand. They keep their velocity, until they come to the bot or to the end of
// their ground.
Vec3 foreseen(const Scene& scene, double seconds);

// Whether the enemy will be within a blow round the bot when it lands.
bool blow_would_hit(const Scene& scene);

// The point, moved sideways by the bot's aim error.
Vec3 with_aim_error(Scene& scene, const Vec3& point);

}  // namespace reprise::bots
