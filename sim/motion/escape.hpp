#pragma once

#include "sim/motion/surroundings.hpp"

namespace reprise {

// The centre itself if a body has room there, or else a near one where it has. There always is
// one, since every map ends somewhere above.
Vec3 way_out(Surroundings& surroundings, const Vec3& centre);

}  // namespace reprise
