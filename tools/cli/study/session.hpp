// What the commands that do many runs share: --jobs, progress, Ctrl-C and the forms of output.
#pragma once

#include <chrono>

#include "sim/study/knob.hpp"
#include "sim/study/runner.hpp"
#include "tools/cli/command.hpp"

namespace reprise::cli {

constexpr Option study_html_option{"html", "FILE", "Write a page with charts"};

// A command's own options, then --jobs, --html, --json, --set, --use and --seed.
std::vector<Option> with_study_options(std::vector<Option> options);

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

std::vector<study::Typed> typed_values(const Arguments& arguments, std::string_view option);
// Also splits each at its commas.
std::vector<study::Typed> typed_list(const Arguments& arguments, std::string_view option);
// Fails if there is none.
std::vector<study::Typed> required_values(const Arguments& arguments, std::string_view option);

// The overrides, and then the rules file of --against.
std::optional<Overrides> patched_overrides(const Arguments& arguments, Overrides overrides);

// What its maps left out, and where its inputs end if they are recorded and runs may go further.
void note_limits_of(const Scenario& scenario);

// Finds out before the work, and not after it, whether these options' files can be written.
void check_outputs(const Arguments& arguments, Names options, std::vector<Path> inputs);

// Writes the page if --html asks for it, and prints the report unless --json does.
void present(const Arguments& arguments, const report::Report& report,
             std::size_t most_rows = 2000);

// Saves the rules among the knobs for --write. `about` goes into a comment.
void check_writable_rules(const Arguments& arguments, std::span<const study::Knob> knobs);
void write_rules(const Arguments& arguments, std::span<const study::Knob> knobs,
                 std::span<const double> point, std::span<const std::string> about);

}  // namespace reprise::cli
