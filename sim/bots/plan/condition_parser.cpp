// From the loosest to the tightest: or, and, not, comparisons, + and -, * and /.
#include <algorithm>

#include <fmt/format.h>

#include "sim/bots/plan/condition.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::bots {
namespace {

constexpr std::size_t longest_condition = 1000;  // characters
constexpr int deepest_nesting = 32;
constexpr std::string_view symbols = "()<>=!+-*/&|";
constexpr std::string_view spaces = " \t\r\n";

using Op = Condition::Op;

std::vector<std::string_view> tokens_of(std::string_view text) {
  const std::string word_ends = fmt::format("{}{}", symbols, spaces);
  std::vector<std::string_view> tokens;
  for (text = trim(text); !text.empty(); text = trim(text.substr(tokens.back().size()))) {
    std::size_t length = text.find_first_of(word_ends);
    for (const std::string_view pair : {"<=", ">=", "==", "!=", "&&", "||"}) {
      if (text.starts_with(pair)) length = 2;
    }
    tokens.push_back(text.substr(0, std::max<std::size_t>(length, 1)));
  }
  return tokens;
}

struct Term {
  Condition condition;
  bool is_flag = false;  // Or else a number.
};

Condition joined(Op op, Condition left, Condition right) {
  Condition condition = {.op = op};
  condition.operands.push_back(std::move(left));
  condition.operands.push_back(std::move(right));
  return condition;
}

Condition negated(Condition operand) {
  Condition condition = {.op = Op::negation};
  condition.operands.push_back(std::move(operand));
  return condition;
}

class ConditionParser {
 public:
  ConditionParser(const Node& node, std::span<const AbilityClass> abilities)
      : node_(node), abilities_(abilities), tokens_(tokens_of(node.as_text())) {}

  Condition whole() {
    Term term = any_of();
    if (!at_end()) refuse(in_quotes(peek()) + R"( is out of place; join tests with "and" or "or")");
    return flag(std::move(term));
  }

 private:
  [[noreturn]] void refuse(std::string_view problem) const {
    fail(node_.place, fmt::format("in the condition {}: {}", in_quotes(node_.text), problem));
  }

  bool at_end() const { return next_ == tokens_.size(); }
  std::string_view peek() const { return at_end() ? "" : tokens_[next_]; }

  bool accept(std::string_view token) {
    const bool is_word = !symbols.contains(token[0]);
    if (is_word ? !same_name(peek(), token) : peek() != token) return false;
    ++next_;
    return true;
  }

  bool accept_either(std::string_view a, std::string_view b) { return accept(a) || accept(b); }
  bool accept_not() { return accept_either("not", "!"); }

  Condition flag(Term term) const {
    if (!term.is_flag) refuse(R"(a number is not true or false; compare it, as in "health < 50")");
    return std::move(term.condition);
  }

  Condition number(Term term) const {
    if (term.is_flag) refuse(R"(true or false is not a number; test it alone, as in "not busy")");
    return std::move(term.condition);
  }

  Term any_of() {
    Term term = all_of();
    while (accept_either("or", "||") || accept("|")) {
      Condition right = flag(all_of());
      term = {joined(Op::either, flag(std::move(term)), std::move(right)), true};
    }
    return term;
  }

  Term all_of() {
    Term term = negation();
    while (accept_either("and", "&&") || accept("&")) {
      Condition right = flag(negation());
      term = {joined(Op::both, flag(std::move(term)), std::move(right)), true};
    }
    return term;
  }

  Term negation() {
    int nots = 0;
    while (accept_not()) ++nots;
    Term term = comparison();
    if (nots == 0) return term;
    Condition test = flag(std::move(term));
    return {nots % 2 == 1 ? negated(std::move(test)) : std::move(test), true};
  }

  Term comparison() {
    Term term = sum();
    constexpr auto signs = names("<", "<=", ">", ">=", "=", "==", "!=");
    const std::string_view sign = peek();
    if (std::ranges::find(signs, sign) == signs.end()) return term;
    ++next_;
    Condition left = number(std::move(term));
    Condition right = number(sum());
    if (sign[0] == '>') std::swap(left, right);
    const Op order = sign.size() == 1 ? Op::less : Op::at_most;
    const Op op = sign[0] == '<' || sign[0] == '>' ? order : Op::equal;
    Condition test = joined(op, std::move(left), std::move(right));
    return {sign == "!=" ? negated(std::move(test)) : std::move(test), true};
  }

  Term sum() {
    Term term = product();
    while (peek() == "+" || peek() == "-") {
      const Op op = tokens_[next_++] == "+" ? Op::plus : Op::minus;
      Condition right = number(product());
      term = {joined(op, number(std::move(term)), std::move(right))};
    }
    return term;
  }

  Term product() {
    Term term = signed_value();
    while (peek() == "*" || peek() == "/") {
      const Op op = tokens_[next_++] == "*" ? Op::times : Op::over;
      Condition right = number(signed_value());
      term = {joined(op, number(std::move(term)), std::move(right))};
    }
    return term;
  }

  Term signed_value() {
    if (accept("-")) return {joined(Op::minus, {.number = 0}, number(value()))};
    return value();
  }

  Term value() {
    if (at_end()) refuse("it ends too soon; add a fact or a number");
    if (accept("(")) return bracketed();
    if (accept("true")) return {{.number = 1}, true};
    if (accept("false")) return {{.number = 0}, true};
    const std::string_view word = tokens_[next_++];
    if (symbols.contains(word[0])) {
      refuse(in_quotes(word) + " is out of place; put a fact or a number before it");
    }
    if (const std::optional<double> amount = parse_number(word)) return {{.number = *amount}};
    const auto fact = static_cast<Fact>(choose(word, enum_names<Fact>, "fact"));
    if (type_of(fact) >= FactType::effect) return {kind_test(fact), true};
    return {{.op = Op::fact, .fact = fact}, type_of(fact) == FactType::flag};
  }

  Term bracketed() {
    if (++depth_ > deepest_nesting) {
      refuse(fmt::format("it has over {} levels of brackets; simplify it", deepest_nesting));
    }
    Term term = any_of();
    if (!accept(")")) refuse("a bracket is never closed; add \")\"");
    --depth_;
    return term;
  }

  // FACT is [not] [exactly] NAME
  Condition kind_test(Fact fact) {
    const bool of_effect = type_of(fact) == FactType::effect;
    const bool has_is = accept("is");
    const bool denied = accept("not");
    const bool exactly = accept("exactly");
    const std::string name = name_ahead();
    if (!has_is || name.empty()) {
      refuse(fmt::format(R"({0} needs "is" and a name, as in "{0} is {1}")", name_of(fact),
                         of_effect ? "heal" : "dash"));
    }
    Condition test = {.op = exactly ? Op::is_exactly : Op::is_a, .fact = fact};
    if (of_effect) {
      const auto effect = static_cast<double>(choose(name, enum_names<Hint::Effect>, "effect"));
      test = joined(Op::equal, {.op = Op::fact, .fact = fact}, {.number = effect});
    } else {
      std::vector<std::string_view> known;
      for (const AbilityClass& ability : abilities_) known.emplace_back(ability.name);
      test.ability = known[choose(name, known, "ability")];
    }
    return denied ? negated(std::move(test)) : std::move(test);
  }

  // A name can have several words, as "Laser beam" has.
  std::string name_ahead() {
    std::string name;
    for (; !at_end() && !same_name(peek(), "and") && !same_name(peek(), "or"); ++next_) {
      if (peek() != "-" && symbols.contains(peek()[0])) break;
      name += name.empty() ? "" : " ";
      name += peek();
    }
    return name;
  }

  std::size_t choose(std::string_view typed, Names known, std::string_view what) const {
    if (const auto found = find_name(typed, known)) return *found;
    refuse(fmt::format("unknown {} {}; {}", what, in_quotes(typed), suggest(typed, known)));
  }

  const Node& node_;
  std::span<const AbilityClass> abilities_;
  std::vector<std::string_view> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
};

}  // namespace

Condition read_condition(const Node& node, std::span<const AbilityClass> abilities) {
  if (node.as_text().size() > longest_condition) {
    fail(node.place, fmt::format("a condition can have {} characters at most; split it over "
                                 "several actions",
                                 longest_condition));
  }
  return ConditionParser(node, abilities).whole();
}

}  // namespace reprise::bots
