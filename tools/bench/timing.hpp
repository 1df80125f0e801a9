#pragma once

#include <algorithm>
#include <ctime>
#include <functional>
#include <limits>
#include <vector>

namespace reprise::bench {

// Of processor time, so that other work on the machine counts as little as it can.
inline double nanoseconds_now() {
  timespec now = {};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e9 + static_cast<double>(now.tv_nsec);
}

// The least time of each job, in nanoseconds. They take turns, so a slow spell hits them alike,
// and each runs twice in its turn, so that it finds its own data in the caches.
inline std::vector<double> least_times(int repeats,
                                       const std::vector<std::function<void()>>& jobs) {
  std::vector<double> least(jobs.size(), std::numeric_limits<double>::max());
  for (int repeat = 0; repeat < repeats; ++repeat) {
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      for (int run = 0; run < 2; ++run) {
        const double start = nanoseconds_now();
        jobs[i]();
        least[i] = std::min(least[i], nanoseconds_now() - start);
      }
    }
  }
  return least;
}

}  // namespace reprise::bench
