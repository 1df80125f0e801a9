#include "tools/cli/study/session.hpp"

#include <algorithm>
#include <csignal>

#include "sim/scenario/writing.hpp"
#include "sim/text/shell.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/study/print_report.hpp"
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

std::vector<Option> with_study_options(std::vector<Option> options) {
  options.insert(options.end(), {jobs_option, study_html_option, json_option});
  return with_run_options(std::move(options));
}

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

std::vector<study::Typed> typed_values(const Arguments& arguments, std::string_view option) {
  std::vector<study::Typed> values;
  for (const std::string& text : arguments.all(option)) {
    values.push_back({text, option_place(option, text)});
  }
  return values;
}

std::vector<study::Typed> typed_list(const Arguments& arguments, std::string_view option) {
  std::vector<study::Typed> values;
  for (const study::Typed& list : typed_values(arguments, option)) {
    for (const std::string_view item : study::split_outside_brackets(list.text, ',')) {
      values.push_back({std::string(item), list.place});
    }
  }
  return values;
}

std::vector<study::Typed> required_values(const Arguments& arguments, std::string_view option) {
  arguments.required(option);
  return typed_values(arguments, option);
}

std::optional<Overrides> patched_overrides(const Arguments& arguments, Overrides overrides) {
  const std::optional<Path> patch = arguments.path("against");
  if (!patch) return std::nullopt;
  overrides.use(*patch, {});
  return overrides;
}

void note_limits_of(const Scenario& scenario) {
  note_all(scenario.remarks);
  note_idling(scenario, scenario.setup.ticks);
}

void check_outputs(const Arguments& arguments, Names options, std::vector<Path> inputs) {
  std::vector<Path> outputs;
  for (const std::string_view option : options) {
    const std::optional<Path> output = output_path(arguments, option, inputs);
    if (!output) continue;
    if (std::ranges::count(outputs, output->lexically_normal()) > 0) {
      fail(option_place(option, path_text(*output)),
           "another option writes this file too; give each its own");
    }
    outputs.push_back(output->lexically_normal());
    std::error_code unknown;
    if (!std::filesystem::is_other(*output, unknown)) const AtomicFile trial(*output);
  }
}

void present(const Arguments& arguments, const report::Report& report, std::size_t most_rows) {
  if (const auto page = arguments.path("html")) write_file(*page, report_page(report));
  if (!arguments.has("json")) print_report(report, most_rows);
  flush_out();  // So that remarks follow it in a log.
}

void check_writable_rules(const Arguments& arguments, std::span<const study::Knob> knobs) {
  const auto is_rule = [](const study::Knob& knob) { return !knob.rule.empty(); };
  if (const auto file = arguments.text("write"); file && std::ranges::none_of(knobs, is_rule)) {
    fail(option_place("write", *file),
         "a rules file holds rules, and none is varied here; leave "
         "this out, and put the values into the scenario");
  }
}

void write_rules(const Arguments& arguments, std::span<const study::Knob> knobs,
                 std::span<const double> point, std::span<const std::string> about) {
  const std::optional<Path> file = arguments.path("write");
  if (!file) return;
  std::string text;
  for (const std::string& line : about) text += fmt::format("# {}\n", printable(line));
  write_file(*file, text + settings_yaml(study::rules_at(knobs, point)));
  remark(fmt::format("wrote {0}; apply it with --use {0}", shell_word(path_text(*file))));
  for (const study::Knob& knob : knobs) {
    if (knob.rule.empty())
      remark(fmt::format("{} is not a rule; put it into the scenario", knob.key));
  }
}

}  // namespace reprise::cli
