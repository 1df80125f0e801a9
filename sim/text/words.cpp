#include "sim/text/words.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <utf8.h>

namespace reprise {
namespace {

constexpr std::string_view curly_apostrophe = "\xe2\x80\x99";
constexpr std::size_t longest_quoted = 120;  // bytes
constexpr std::size_t most_listed = 24;      // names in a suggestion

// Insertions, deletions, changes and swaps of neighbours that turn one text into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::optional<std::string_view> nearest_name(std::string_view typed, Names candidates) {
  if (typed.size() > longest_quoted) return std::nullopt;
  const std::string wanted = folded_name(typed);
  std::optional<std::string_view> nearest;
  std::size_t least = std::min<std::size_t>((wanted.size() + 1) / 3, 3) + 1;
  for (const std::string_view candidate : candidates) {
    const std::string name = folded_name(candidate);
    if (name.size() >= wanted.size() + least || wanted.size() >= name.size() + least) continue;
    const std::size_t distance = edit_distance(wanted, name);
    if (distance >= least) continue;
    least = distance;
    nearest = candidate;
  }
  const auto continues = [start = canonical_name(typed) + '_'](std::string_view candidate) {
    return candidate.starts_with(start);
  };
  if (nearest || std::ranges::count_if(candidates, continues) != 1) return nearest;
  return *std::ranges::find_if(candidates, continues);
}

// Control characters, and those that reorder or break the line around them.
bool steers_terminal(char32_t letter) {
  return letter < 0x20 || (letter >= 0x7f && letter < 0xa0) ||
         (letter >= 0x2028 && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

void append_printable(std::string_view valid, std::string& out) {
  for (auto next = valid.begin(); next != valid.end();) {
    const auto start = next;
    const std::uint32_t letter = utf8::unchecked::next(next);
    if (!steers_terminal(letter)) {
      out.append(start, next);
    } else if (letter < 0x80) {
      out += fmt::format("\\x{:02x}", letter);
    } else {
      out += fmt::format("\\u{:04x}", letter);
    }
  }
}

}  // namespace

std::string canonical_name(std::string_view typed) {
  typed = trim(typed);
  std::string name;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const char letter = typed[i];
    if (typed.substr(i).starts_with(curly_apostrophe)) {
      i += curly_apostrophe.size() - 1;
    } else if (letter == ' ' || letter == '-' || letter == '_') {
      if (!name.ends_with('_')) name += '_';
    } else if (letter != '\'') {
      name += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
  return name;
}

std::string folded_name(std::string_view typed) {
  std::string name = canonical_name(typed);
  std::erase(name, '_');
  return name;
}

bool same_name(std::string_view a, std::string_view b) {
  return a == b || folded_name(a) == folded_name(b);
}

std::optional<std::size_t> find_name(std::string_view typed, Names candidates) {
  auto found = std::ranges::find(candidates, typed);
  if (found == candidates.end()) {
    found = std::ranges::find(candidates, folded_name(typed), folded_name);
  }
  if (found == candidates.end()) return std::nullopt;
  return found - candidates.begin();
}

std::string suggest(std::string_view typed, Names candidates) {
  if (candidates.empty()) return "there are none to choose from";
  if (const auto nearest = nearest_name(typed, candidates)) {
    return fmt::format("did you mean {}?", in_quotes(*nearest));
  }
  const Names listed = candidates.first(std::min(candidates.size(), most_listed));
  std::string cure = printable(fmt::format("use one of: {}", fmt::join(listed, ", ")));
  if (listed.size() < candidates.size()) {
    cure += fmt::format(" and {} more", candidates.size() - listed.size());
  }
  return cure;
}

std::vector<std::string_view> views_of(std::span<const std::string> texts) {
  return {texts.begin(), texts.end()};
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  while (true) {
    const auto invalid = utf8::find_invalid(bytes.begin(), bytes.end());
    text.append(bytes.begin(), invalid);
    if (invalid == bytes.end()) return text;
    text += "\xef\xbf\xbd";
    bytes = {invalid + 1, bytes.end()};
  }
}

std::string printable(std::string_view text) {
  std::string out;
  while (true) {
    const auto invalid = utf8::find_invalid(text.begin(), text.end());
    append_printable({text.begin(), invalid}, out);
    if (invalid == text.end()) return out;
    out += fmt::format("\\x{:02x}", static_cast<unsigned char>(*invalid));
    text = {invalid + 1, text.end()};
  }
}

std::string in_quotes(std::string_view text) {
  if (text.size() <= longest_quoted) return fmt::format("\"{}\"", printable(text));
  std::size_t cut = longest_quoted;
  while (cut > 0 && (text[cut] & 0xc0) == 0x80) --cut;  // Back to the start of a letter.
  return fmt::format("\"{}...\"", printable(text.substr(0, cut)));
}

}  // namespace reprise
