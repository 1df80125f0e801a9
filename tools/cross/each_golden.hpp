#pragma once

#include <cstdio>
#include <exception>
#include <string>

#include "sim/core/ticks.hpp"

namespace reprise::cross {

struct Compared {
  Tick ticks = 0;
  std::string difference;  // Empty if there is none.
};

// A main function for the arguments PROJECT NAME... `compare` takes the paths of a golden and of
// its scenario.
int compare_each_golden(int count, char** words, auto compare) {
  int equal = 0;
  long long ticks = 0;
  for (int i = 2; i < count; ++i) {
    const std::string project = words[1];
    Compared compared;
    try {
      compared = compare(project + "/replays/" + words[i] + ".replay",
                         project + "/scenarios/" + words[i] + ".yaml");
    } catch (const std::exception& error) {
      compared.difference = error.what();
    }
    ticks += compared.ticks;
    if (compared.difference.empty()) {
      ++equal;
    } else {
      std::fprintf(stderr, "%s: %s\n", words[i], compared.difference.c_str());
    }
  }
  std::printf("%d of %d equal, %lld ticks\n", equal, count - 2, ticks);
  return equal > 0 && equal == count - 2 ? 0 : 1;
}

}  // namespace reprise::cross
