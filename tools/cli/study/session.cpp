#include "tools/cli/study/session.hpp"

#include <algorithm>
#include <csignal>

#include "sim/text/words.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

constexpr auto interrupted_status = static_cast<Status>(128 + SIGINT);
constexpr std::array stop_signals{SIGINT, SIGTERM};  // A cluster's scheduler sends the second.

std::atomic<bool> stop_requested = false;

void request_stop(int /*signal*/) {
  stop_requested = true;
  std::signal(SIGINT, SIG_DFL);
}

std::string time_left_text(double seconds) {
  if (seconds < 90) return fmt::format("{:.0f} s", std::ceil(seconds));
  if (seconds < 90 * 60) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

Session::Session(const Arguments& arguments)
    : runner_({.jobs = jobs_of(arguments),
               .show = is_terminal(stderr)
                           ? std::function([this](const study::Progress& now) { show(now); })
                           : nullptr,
               .interrupt = &stop_requested}) {
  for (const int signal : stop_signals) std::signal(signal, request_stop);
}

Session::~Session() {
  clear_progress();
  for (const int signal : stop_signals) std::signal(signal, SIG_DFL);
}

void Session::show(const study::Progress& progress) {
  using namespace std::chrono_literals;
  const Time now = std::chrono::steady_clock::now();
  if (progress.done == 1) stage_began_ = now;
  if (now - shown_ < 200ms || progress.done < 2) return;
  shown_ = now;

  constexpr std::uint64_t width = 20;
  const std::uint64_t total = std::max(progress.total, progress.done);
  const double each = std::chrono::duration<double>(now - stage_began_).count() /
                      static_cast<double>(progress.done - 1);
  const std::string line =
      fmt::format("{} [{:<{}}] {} of {}, {} left", printable(progress.stage),
                  std::string(progress.done * width / total, '='), width, progress.done, total,
                  time_left_text(each * static_cast<double>(total - progress.done)));
  shown_length_ = std::max(shown_length_, line.size());
  fmt::print(stderr, "\r{:<{}}", line, shown_length_);
}

void Session::clear_progress() {
  if (shown_length_ > 0) fmt::print(stderr, "\r{:<{}}\r", "", shown_length_ + 2);  // And a "^C".
  shown_length_ = 0;
}

Status Session::status(bool succeeded) const {
  if (runner_.interrupted()) return interrupted_status;
  return succeeded ? Status::fine : Status::failed;
}

}  // namespace reprise::cli
