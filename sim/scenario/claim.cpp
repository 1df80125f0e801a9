// Reads "METRIC OP VALUE [+- TOLERANCE] [WHEN]".
#include <array>

#include <fmt/format.h>

#include "sim/scenario/expectation.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

struct Spelling {
  std::string_view text;
  Operator op;
};

// The longer of two that begin alike comes first.
constexpr std::array<Spelling, 11> spellings = {{
    {"==", Operator::equal},
    {"!=", Operator::unequal},
    {"~=", Operator::unequal},
    {"≠", Operator::unequal},
    {"<=", Operator::at_most},
    {"≤", Operator::at_most},
    {">=", Operator::at_least},
    {"≥", Operator::at_least},
    {"=", Operator::equal},
    {"<", Operator::less},
    {">", Operator::greater},
}};

// Takes the metric and the operator off the front. One between spaces goes first, since a
// player's name can hold the same signs.
bool take_operator(std::string_view& text, Claim& claim, bool spaced) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    for (const Spelling& spelling : spellings) {
      if (!text.substr(at).starts_with(spelling.text)) continue;
      const std::string_view rest = text.substr(at + spelling.text.size());
      if (spaced && (text[at - 1] != ' ' || !rest.starts_with(' '))) break;
      claim.metric = trim(text.substr(0, at));
      claim.op = spelling.op;
      text = trim(rest);
      return true;
    }
  }
  return false;
}

// Takes "always", "never", "at T" or "by T" off the end.
void take_time(std::string_view& text, Claim& claim) {
  std::size_t space = text.size();
  for (int words = 0; words < 3 && space > 0; ++words) {
    space = text.rfind(' ', space - 1);
    if (space == std::string_view::npos) return;
    const std::string_view tail = text.substr(space + 1);
    const std::string_view word = tail.substr(0, tail.find(' '));
    const std::string_view time = trim(tail.substr(word.size()));
    if (time.empty() && (same_name(word, "always") || same_name(word, "never"))) {
      claim.when = same_name(word, "always") ? When::always : When::at_no_tick;
    } else if (!time.empty() && (same_name(word, "at") || same_name(word, "by"))) {
      claim.when = same_name(word, "at") ? When::at : When::by;
      claim.seconds = read_number(time, claim.place, "the time", {0, limits::seconds}, "s");
    } else {
      continue;
    }
    text = trim(text.substr(0, space));
    return;
  }
}

void take_tolerance(std::string_view& text, Claim& claim) {
  for (const std::string_view sign : names("+-", "+/-", "±")) {
    const std::size_t at = text.rfind(sign);
    if (at == std::string_view::npos) continue;
    if (claim.op != Operator::equal && claim.op != Operator::unequal) {
      fail(claim.place, "a tolerance goes with = or != only");
    }
    claim.tolerance =
        read_number(trim(text.substr(at + sign.size())), claim.place, "the tolerance", {0, 1e18});
    text = trim(text.substr(0, at));
    return;
  }
}

bool is_quoted(std::string_view text) {
  return text.size() >= 2 && (text.front() == '"' || text.front() == '\'') &&
         text.back() == text.front();
}

}  // namespace

Claim parse_claim(std::string_view text, const Place& place) {
  text = trim(text);
  Claim claim{.text = std::string(text), .place = place};
  if ((!take_operator(text, claim, true) && !take_operator(text, claim, false)) || text.empty()) {
    fail(place, fmt::format("{} is not an expectation; write METRIC OP VALUE, such as "
                            "\"ana.health > 50\" or \"ana.alive = true\"",
                            in_quotes(claim.text)));
  }
  if (!is_quoted(text)) take_time(text, claim);
  if (!is_quoted(text)) take_tolerance(text, claim);
  claim.value = is_quoted(text) ? text.substr(1, text.size() - 2) : text;
  return claim;
}

}  // namespace reprise
