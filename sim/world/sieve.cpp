#include "sim/world/sieve.hpp"

namespace reprise {

std::vector<Sieve> sieves_of(const Bounds& bounds, std::span<const Plane> planes) {
  if (planes.size() <= Sieve::width) return {};
  std::vector<Sieve> sieves((planes.size() + Sieve::width - 1) / Sieve::width);
  for (std::size_t i = 0; i < planes.size(); ++i) {
    const auto& [normal, offset] = planes[i];
    Sieve::Four& four = sieves[i / Sieve::width].fours[i % Sieve::width / 4];
    four.x[i % 4] = static_cast<float>(normal.x());
    four.y[i % 4] = static_cast<float>(normal.y());
    four.z[i % 4] = static_cast<float>(normal.z());
    four.offset[i % 4] = static_cast<float>(offset - normal.dot(bounds.low));
  }
  return sieves;
}

}  // namespace reprise
