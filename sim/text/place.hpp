#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "sim/core/error.hpp"

namespace reprise {

// Where in the user's input something stands.
struct Place {
  std::shared_ptr<const std::string> source;  // A file, or an option such as "--set a=1".
  int line = 0;                               // From 1; 0 if the source has no lines.
  int column = 0;

  static Place in(std::string source);
  std::string text() const;  // "scenarios/gap.yaml:9:17"
};

// Throws an InputError that reads "PLACE: MESSAGE".
[[noreturn]] void fail(const Place& place, std::string_view message);

}  // namespace reprise
