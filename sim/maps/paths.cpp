#include "sim/maps/paths.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/text/words.hpp"

namespace reprise {
namespace {

using PathNames = std::vector<std::string_view>;

// Wildcard matching, for letters and for names alike. Only the latest star is ever retried.
bool wildcard_match(const auto& pattern, const auto& text, auto is_star, auto equal) {
  std::size_t p = 0;
  std::size_t after_star = 0;
  std::size_t resume_at = 0;
  for (std::size_t t = 0; t < text.size();) {
    if (p < pattern.size() && is_star(pattern[p])) {
      after_star = ++p;
      resume_at = t;
    } else if (p < pattern.size() && equal(pattern[p], text[t])) {
      ++p;
      ++t;
    } else if (after_star > 0) {
      p = after_star;
      t = ++resume_at;
    } else {
      return false;
    }
  }
  return std::all_of(pattern.begin() + p, pattern.end(), is_star);
}

bool name_matches(std::string_view pattern, std::string_view name) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return wildcard_match(
      pattern, name, [](char c) { return c == '*'; },
      [&](char wanted, char c) { return wanted == '?' || lower(wanted) == lower(c); });
}

std::vector<PartId> parts_where(const Map& map, auto accepts) {
  std::vector<PartId> found;
  for (std::size_t index = 0; index < map.parts.size(); ++index) {
    if (accepts(map.parts[index].path)) found.push_back(static_cast<PartId>(index));
  }
  return found;
}

// Paths start at the map's root, but Studio and scripts show them from the service, with dots.
std::vector<PathNames> readings_of(const Map& map, std::string_view typed, std::string& dotless) {
  constexpr auto services =
      names("game", "workspace", "server_storage", "replicated_storage", "lighting");
  dotless = typed;
  std::ranges::replace(dotless, '.', '/');
  std::vector<PathNames> readings = {split_path(typed)};
  if (dotless != typed) readings.push_back(split_path(dotless));
  for (PathNames path : std::vector(readings)) {
    const auto is_root = [&](std::string_view name) { return same_name(name, map.name); };
    auto start = std::ranges::find_if(path, is_root);
    if (start != path.end()) {
      ++start;
    } else {
      start = std::ranges::find_if(path, [&](auto name) { return !find_name(name, services); });
    }
    if (start != path.begin() && start != path.end()) readings.emplace_back(start, path.end());
  }
  return readings;
}

[[noreturn]] void fail_to_find(const Map& map, std::string_view typed, const Place& place) {
  const bool whole_paths = split_path(typed).size() > 1;
  PathNames candidates;
  for (const Part& part : map.parts) {
    if (whole_paths) candidates.push_back(part.path);
    for (const std::string_view name : whole_paths ? PathNames() : split_path(part.path)) {
      if (candidates.empty() || candidates.back() != name) candidates.push_back(name);
    }
  }
  std::ranges::sort(candidates);
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  fail(place, fmt::format("no part of the map matches {}; {}", in_quotes(typed),
                          map.parts.empty() ? "it has no parts" : suggest(typed, candidates)));
}

}  // namespace

std::vector<std::string_view> split_path(std::string_view path) {
  std::vector<std::string_view> found;
  while (!path.empty()) {
    const std::size_t end = std::min(path.find('/'), std::min(path.find('\\'), path.size()));
    if (end > 0) found.push_back(path.substr(0, end));
    path.remove_prefix(std::min(end + 1, path.size()));
  }
  return found;
}

std::string_view last_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::vector<PartId> parts_called(const Map& map, std::string_view typed) {
  auto found = parts_where(map, [&](std::string_view path) { return path == typed; });
  if (!found.empty()) return found;
  std::string dotless;
  for (const PathNames& wanted : readings_of(map, typed, dotless)) {
    for (const bool exactly : {true, false}) {
      const auto equal = [&](auto a, auto b) { return exactly ? a == b : same_name(a, b); };
      found = parts_where(map, [&](std::string_view path) {
        if (wanted.empty() || !equal(last_name(path), wanted.back())) return false;
        const PathNames own = split_path(path);
        return own.size() >= wanted.size() &&
               std::equal(wanted.rbegin(), wanted.rend(), own.rbegin(), equal);
      });
      if (!found.empty()) return found;
    }
  }
  return found;
}

PartId find_part(const Map& map, std::string_view typed, const Place& place) {
  const std::vector<PartId> found = parts_called(map, typed);
  if (!found.empty()) return found.front();
  const PartId within = parts_matching(map, typed, place).front();
  fail(place,
       fmt::format("{} is a folder or a pattern, and not one part; name a part, such as {}",
                   in_quotes(typed), in_quotes(map.parts[static_cast<std::size_t>(within)].path)));
}

std::vector<PartId> parts_matching(const Map& map, std::string_view pattern, const Place& place) {
  std::string dotless;
  for (PathNames wanted : readings_of(map, pattern, dotless)) {
    if (wanted.empty()) continue;
    wanted.insert(wanted.begin(), "**");
    wanted.emplace_back("**");
    auto found = parts_where(map, [&](std::string_view path) {
      const auto is_star = [](std::string_view name) { return name == "**"; };
      return wildcard_match(wanted, split_path(path), is_star, name_matches);
    });
    if (!found.empty()) return found;
  }
  fail_to_find(map, pattern, place);
}

}  // namespace reprise
