#include <algorithm>

#include <fmt/format.h>

#include "sim/scenario/overrides.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/command.hpp"

namespace reprise::cli {

Place option_place(std::string_view option, std::string_view value) {
  constexpr std::size_t longest = 200;
  return Place::in(fmt::format("--{} {}", option, printable(value.substr(0, longest))));
}

std::vector<std::string> Arguments::all(std::string_view option) const {
  const auto found = options.find(option);
  return found == options.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  const auto found = options.find(option);
  if (found == options.end()) return std::nullopt;
  return found->second.back();
}

std::string Arguments::required(std::string_view option) const {
  if (!has(option)) throw InputError(fmt::format("--{} is needed here; see --help", option));
  return *text(option);
}

std::optional<Path> Arguments::path(std::string_view option) const {
  if (!has(option)) return std::nullopt;
  if (text(option)->empty()) throw InputError(fmt::format("--{} needs a file's name", option));
  return path_of(*text(option));
}

std::optional<double> Arguments::number(std::string_view option, Range range,
                                        std::string_view unit) const {
  const std::optional<std::string> typed = text(option);
  if (!typed) return std::nullopt;
  return read_number(*typed, option_place(option, *typed), option, range, unit);
}

std::optional<int> Arguments::whole_number(std::string_view option, Range range) const {
  const std::optional<std::string> typed = text(option);
  if (!typed) return std::nullopt;
  return read_whole_number(*typed, option_place(option, *typed), option, range);
}

std::optional<std::size_t> Arguments::choice(std::string_view option, Names choices) const {
  const std::optional<std::string> typed = text(option);
  if (!typed) return std::nullopt;
  return text_node(option, *typed, option_place(option, *typed)).as_choice(choices);
}

std::vector<Path> Arguments::operand_paths() const {
  std::vector<Path> paths(operands.size());
  std::ranges::transform(operands, paths.begin(), path_of);
  return paths;
}

std::size_t Arguments::operand_choice(std::size_t index, std::string_view what,
                                      Names choices) const {
  return text_node(what, operands.at(index), {}).as_choice(choices);
}

}  // namespace reprise::cli
