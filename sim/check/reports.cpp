#include "sim/check/reports.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "sim/text/words.hpp"

namespace reprise {
namespace {

// XML has no way to write these two, which `printable` lets through.
std::string xml_safe(std::string text) {
  for (const std::string_view banned : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
    for (std::size_t at = 0; (at = text.find(banned, at)) != std::string::npos;)
      text.replace(at, banned.size(), "?");
  }
  return text;
}

void add_test_case(pugi::xml_node suite, const CheckResult& result, const CheckOptions& options) {
  pugi::xml_node test = suite.append_child("testcase");
  test.append_attribute("name") = xml_safe(printable(result.name)).c_str();
  test.append_attribute("classname") = "reprise";
  test.append_attribute("file") = xml_safe(path_text(result.file)).c_str();
  test.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
  if (!is_notable(result)) return;
  const std::string headline = xml_safe(headline_of(result, options));
  const char* failure = result.status == CheckStatus::invalid ? "error" : "failure";
  pugi::xml_node note = test.append_child(result.failed() ? failure : "system-out");
  if (result.failed()) {
    note.append_attribute("type") = std::string(name_of(result.status)).c_str();
    note.append_attribute("message") = headline.c_str();
  }
  note.text() = (headline + "\n" + xml_safe(text_of(details_of(result, options)))).c_str();
}

std::size_t longest_run_of_backticks(std::string_view text) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char letter : text) {
    run = letter == '`' ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

// In a fenced block nothing is markup, a link or a mention.
std::string fenced(const std::string& text) {
  const std::string fence(std::max<std::size_t>(3, longest_run_of_backticks(text) + 1), '`');
  return fmt::format("{0}text\n{1}{0}\n", fence, text);
}

std::string workflow_text(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    const bool is_special = special.contains(letter);
    escaped +=
        is_special ? fmt::format("%{:02X}", static_cast<int>(letter)) : std::string(1, letter);
  }
  return escaped;
}

std::string annotation(std::string_view level, const Path& file, int line, std::string_view title,
                       std::string_view message) {
  constexpr std::string_view in_property = "%\r\n:,";
  return fmt::format("::{} file={},line={},title={}::{}\n", level,
                     workflow_text(path_text(file), in_property), line,
                     workflow_text(title, in_property), workflow_text(message, "%\r\n"));
}

}  // namespace

std::string junit_report(std::span<const CheckResult> results, const CheckOptions& options) {
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  pugi::xml_node suite = suites.append_child("testsuite");
  const auto errors = std::ranges::count(results, CheckStatus::invalid, &CheckResult::status);
  double seconds = 0;
  for (const CheckResult& result : results) seconds += result.seconds;
  for (pugi::xml_node node : {suites, suite}) {
    node.append_attribute("name") = "reprise check";
    node.append_attribute("tests") = results.size();
    node.append_attribute("failures") =
        std::ranges::count_if(results, &CheckResult::failed) - errors;
    node.append_attribute("errors") = errors;
    node.append_attribute("time") = fmt::format("{:.3f}", seconds).c_str();
  }
  for (const CheckResult& result : results) add_test_case(suite, result, options);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

std::string markdown_report(std::span<const CheckResult> results, const CheckOptions& options) {
  // GitHub takes 65,536 characters in a comment.
  constexpr std::size_t longest = 60'000;
  const bool failed = std::ranges::any_of(results, &CheckResult::failed);
  std::string text =
      fmt::format("## Reprise check {}\n\n{}.\n", failed ? "failed" : "passed", totals_of(results));
  std::size_t left_out = 0;
  for (const bool failures : {true, false}) {
    for (const CheckResult& result : results) {
      if (result.failed() != failures || !is_notable(result)) continue;
      const std::string block =
          fenced(headline_of(result, options) + "\n" + text_of(details_of(result, options)));
      if (text.size() + block.size() < longest) {
        text += "\n" + block;
      } else {
        ++left_out;
      }
    }
  }
  if (left_out > 0) text += fmt::format("\nAnd {} more, which the log shows.\n", left_out);
  return text;
}

std::string github_annotations(std::span<const CheckResult> results, const CheckOptions& options) {
  std::string text;
  for (const CheckResult& result : results) {
    if (is_notable(result) && result.status != CheckStatus::unmet) {
      const std::string headline = headline_of(result, options);
      text += annotation(result.failed() ? "error" : "notice", result.file, result.line, headline,
                         headline + "\n" + text_of(details_of(result, options)));
    }
    for (const UnmetExpectation& unmet : result.unmet) {
      text += annotation("error", result.file, unmet.line,
                         printable(result.name) + " fails an expectation",
                         unmet.claim + ": " + unmet.finding);
    }
  }
  return text;
}

}  // namespace reprise
