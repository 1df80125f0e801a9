#pragma once

#include <cmath>

#include "tests/motion/walker.hpp"

namespace reprise::test {

// Walks, sprints, jumps, dashes, and is thrown at up to 2,000 studs/s.
class RandomPlay {
 public:
  explicit RandomPlay(std::uint64_t seed) : random_(seed, "play") {}

  Drive next(Body& body) {
    if (random_.chance(0.03)) {
      drive_.wish = random_.chance(0.1) ? Vec3::Zero() : facing_of(random_.between(0, 360));
      drive_.speed_factor = random_.chance(0.3) ? 2.5 : 1;
    }
    drive_.jump = random_.chance(0.01);
    if (random_.chance(0.1)) drive_.mover.reset();
    if (random_.chance(0.005)) drive_.mover = {body.position + random_within(random_, 40), 30};
    if (random_.chance(0.005)) {
      const double speed = random_.chance(0.5) ? 2000 : random_.between(0, 2000);
      launch(body, random_within(random_, 1).normalized() * speed);
    }
    return drive_;
  }

 private:
  Random random_;
  Drive drive_;
};

// No NaN, infinity, subnormal number or -0.
inline bool has_plain_numbers(const Body& body) {
  const auto plain = [](double x) { return std::isnormal(x) || (x == 0 && !std::signbit(x)); };
  return body.position.unaryExpr(plain).all() && body.velocity.unaryExpr(plain).all() &&
         body.support.unaryExpr(plain).all() && plain(body.yaw);
}

}  // namespace reprise::test
