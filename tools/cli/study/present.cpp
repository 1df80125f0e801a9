#include "tools/cli/study/present.hpp"

#include <algorithm>

#include "sim/scenario/writing.hpp"
#include "sim/study/wording.hpp"
#include "sim/text/shell.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

constexpr std::size_t report_width = 96;

std::string toned(report::Tone tone, std::string_view text) {
  constexpr std::array styles{Style::faint, Style::good, Style::warning, Style::bad};
  if (tone == report::Tone::plain) return printable(text);
  return styled(styles[static_cast<std::size_t>(tone)], printable(text));
}

void print_section(const report::Note& note, std::size_t /*most_rows*/) {
  print("\n");
  for (const std::string_view line : wrapped_lines(note.text, report_width))
    print("{}\n", toned(note.tone, line));
  for (const std::string_view line : wrapped_lines(note.code, note.code.size())) {
    print("    {}\n", printable(line));
  }
}

void print_section(const report::Table& table, std::size_t most_rows) {
  print("\n");
  if (!table.title.empty()) print("{}\n", styled(Style::strong, printable(table.title)));
  std::vector<std::vector<std::string>> rows(1);
  for (const std::string& column : table.columns) {
    rows[0].push_back(styled(Style::faint, printable(column)));
  }
  for (std::size_t i = 0; i < std::min(table.rows.size(), most_rows); ++i) {
    const report::Tone tone = table.tones.empty() ? report::Tone::plain : table.tones[i];
    std::vector<std::string>& row = rows.emplace_back();
    for (const std::string& cell : table.rows[i]) row.push_back(toned(tone, cell));
  }
  if (!table.rows.empty()) print_table(rows, "  ");
  if (table.rows.size() > most_rows) {
    print("  and {} more, which --json and --html give\n", table.rows.size() - most_rows);
  }
  for (const std::string_view line : wrapped_lines(table.caption, report_width)) {
    print("  {}\n", styled(Style::faint, printable(line)));
  }
}

void print_section(const report::Matchups& matchups, std::size_t most_rows) {
  report::Table table{.title = matchups.title, .columns = matchups.names};
  table.columns.insert(table.columns.begin(), "");
  double widest = 0;
  for (std::size_t i = 0; i < matchups.names.size(); ++i) {
    std::vector<std::string>& row = table.rows.emplace_back(std::vector{matchups.names[i]});
    for (std::size_t j = 0; j < matchups.names.size(); ++j) {
      widest = std::max(widest, study::half_width(matchups.before[i][j]));
      row.push_back(study::percent_text(matchups.before[i][j].value));
      if (matchups.after.empty() || i == j) continue;
      row.back() += " -> " + study::percent_text(matchups.after[i][j].value);
    }
  }
  table.caption = fmt::format("Intervals are up to +- {:.0f} points.", 100 * widest);
  print_section(table, most_rows);
}

void print_section(const auto& /*chart*/, std::size_t /*most_rows*/) {}

void print_report(const report::Report& report, std::size_t most_rows) {
  print("{} ({})\n", styled(Style::strong, printable(report.title)), printable(report.subtitle));
  for (const report::Section& section : report.sections) {
    std::visit([&](const auto& kind) { print_section(kind, most_rows); }, section);
  }
}

}  // namespace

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
