#pragma once

#include <stdexcept>

namespace reprise {

// Something that the user gave us cannot be used. The message names the place, cause and cure.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace reprise
