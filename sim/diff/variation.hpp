#pragma once

#include "sim/diff/comparison.hpp"
#include "sim/scenario/scenario.hpp"

namespace reprise {

// Run a, changed toward run b in the given causes only. Both must outlive the result. Throws an
// InputError if the changes make no sense without the others.
Scenario variation(const Scenario& a, const Scenario& b, std::span<const Cause> causes);

}  // namespace reprise
