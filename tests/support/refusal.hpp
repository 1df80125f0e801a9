#pragma once

#include <ostream>
#include <string>

#include <doctest/doctest.h>

#include "sim/core/error.hpp"

namespace reprise::test {

// CHECK(refusal([&] { ... }) == saying("cause")) shows the whole message when it fails.
std::string refusal(auto action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

struct Saying {
  std::string part;

  friend bool operator==(const std::string& message, const Saying& expected) {
    return message.contains(expected.part);
  }
  friend std::ostream& operator<<(std::ostream& out, const Saying& expected) {
    return out << "... " << expected.part << " ...";
  }
};

inline Saying saying(std::string part) { return {std::move(part)}; }

}  // namespace reprise::test
