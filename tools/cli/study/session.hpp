// A study while it runs: its threads, its progress and Ctrl-C.
#pragma once

#include <chrono>

#include "sim/study/runner.hpp"
#include "tools/cli/command.hpp"

namespace reprise::cli {

// While one lives, the first Ctrl-C stops its runner and the second ends the program.
class Session {
 public:
  explicit Session(const Arguments& arguments);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  study::Runner& runner() { return runner_; }

  // Call before printing.
  void clear_progress();

  // After Ctrl-C, the status that shells expect.
  Status status(bool succeeded = true) const;

 private:
  using Time = std::chrono::steady_clock::time_point;

  void show(const study::Progress& progress);

  Time stage_began_;
  Time shown_ = std::chrono::steady_clock::now();
  std::size_t shown_length_ = 0;
  study::Runner runner_;
};

}  // namespace reprise::cli
