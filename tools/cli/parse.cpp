// cxxopts would split values at commas, and its regular expressions overflow the stack on long
// ones.
#define CXXOPTS_NO_REGEX
#define CXXOPTS_VECTOR_DELIMITER '\0'
#include <algorithm>

#include <cxxopts.hpp>
#include <fmt/format.h>

#include "sim/text/words.hpp"
#include "tools/cli/usage.hpp"

namespace reprise::cli {
namespace {

[[noreturn]] void fail_usage(const Command& command, std::string_view message) {
  throw InputError(
      fmt::format("reprise {0}: {1}\nSee `reprise {0} --help`.", command.name, message));
}

cxxopts::ParseResult split_words(const Command& command, std::span<const char* const> words) {
  cxxopts::Options parser("reprise");
  parser.allow_unrecognised_options();
  parser.add_options()("h,help", "");
  for (const Option& option : command.options) {
    const auto value = cxxopts::value<std::string>();
    if (option.value.empty()) value->implicit_value("");
    parser.add_options()(std::string(option.name), "", value);
  }
  try {
    return parser.parse(static_cast<int>(words.size()), words.data());
  } catch (const cxxopts::exceptions::exception& error) {
    fail_usage(command, printable(error.what()));
  }
}

void refuse_unknown_option(const Command& command, std::string_view word) {
  if (word.size() < 2 || !word.starts_with('-')) return;
  std::vector<std::string> known;
  known.reserve(command.options.size());
  for (const Option& option : command.options)
    known.push_back(fmt::format("--{}", long_name_of(option)));
  word = word.substr(0, word.find('='));
  fail_usage(command,
             fmt::format("unknown option {}; {}", in_quotes(word), suggest(word, views_of(known))));
}

// In "RUN [RUN]" or "REPLAY...", a word in brackets may be left out and one with dots repeated.
void check_operand_count(const Command& command, std::span<const std::string> operands) {
  const std::string_view form = command.operands;
  const std::size_t words = form.empty() ? 0 : std::ranges::count(form, ' ') + 1;
  if (operands.size() < words - std::ranges::count(form, '[')) {
    fail_usage(command,
               fmt::format("something is missing; write `reprise {} {}`", command.name, form));
  }
  if (operands.size() > words && !form.contains("...")) {
    fail_usage(command, fmt::format("{} is one too many; write `reprise {} {}`",
                                    in_quotes(operands[words]), command.name, form));
  }
}

}  // namespace

std::string_view letter_of(const Option& option) {
  return option.name.find(',') == 1 ? option.name.substr(0, 1) : "";
}

std::string_view long_name_of(const Option& option) {
  return option.name.substr(letter_of(option).empty() ? 0 : 2);
}

std::optional<Arguments> parse_arguments(const Command& command,
                                         std::span<const char* const> words) {
  const auto dashes = std::ranges::find(words, std::string_view("--"));
  const cxxopts::ParseResult parsed = split_words(command, {words.begin(), dashes});
  if (parsed.count("help") > 0) return std::nullopt;

  Arguments arguments{.operands = parsed.unmatched()};
  for (const std::string& word : arguments.operands) refuse_unknown_option(command, word);
  if (dashes != words.end())
    arguments.operands.insert(arguments.operands.end(), dashes + 1, words.end());
  for (const cxxopts::KeyValue& given : parsed.arguments()) {
    const Option& option = *std::ranges::find(command.options, given.key(), long_name_of);
    if (option.value.empty() && !given.value().empty()) {
      fail_usage(command, fmt::format("--{} takes no value", given.key()));
    }
    if (!option.value.empty() && given.value().starts_with("--")) {
      fail_usage(command, fmt::format("--{} needs its {}", given.key(), option.value));
    }
    if (!option.repeats && !option.value.empty() && arguments.has(given.key())) {
      fail_usage(command, fmt::format("--{} is given twice; keep one", given.key()));
    }
    arguments.options[given.key()].push_back(given.value());
  }
  check_operand_count(command, arguments.operands);
  return arguments;
}

}  // namespace reprise::cli
