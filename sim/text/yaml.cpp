// Reading values out of the tree. yaml_parser.cpp builds it.
#include "sim/text/yaml.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// False and true by turns.
constexpr auto flag_words = names("false", "true", "no", "yes", "off", "on");

std::string subject_of(const Node& node) { return node.key.empty() ? "this" : printable(node.key); }

std::string content_of(const Node& node) {
  if (node.is_scalar()) return in_quotes(node.text);
  if (node.is_list()) return "a list of " + counted(node.children.size(), "item");
  return node.is_map() ? "keys with values" : "empty";
}

[[noreturn]] void fail_as(const Node& node, std::string_view wanted) {
  fail(node.place,
       fmt::format("{} must be {}, not {}", subject_of(node), wanted, content_of(node)));
}

// Studio's Properties window copies a vector as "0, 3, 0", and scripts wrap that in a call.
std::vector<std::string_view> split_at_commas(std::string_view text) {
  if (constexpr std::string_view call = "Vector3.new(";
      text.starts_with(call) && text.ends_with(')')) {
    text = text.substr(call.size(), text.size() - call.size() - 1);
  }
  std::vector<std::string_view> items;
  for (std::size_t comma = 0; comma != std::string_view::npos; text.remove_prefix(comma + 1)) {
    comma = text.find(',');
    items.push_back(text.substr(0, comma));
  }
  return items;
}

}  // namespace

const std::string& Node::as_text() const {
  if (!is_scalar()) fail_as(*this, "text");
  return text;
}

double Node::as_number(Range range, std::string_view unit) const {
  if (!is_scalar()) fail_as(*this, "a number");
  return read_number(text, place, subject_of(*this), range, unit);
}

int Node::as_whole_number(Range range) const {
  if (!is_scalar()) fail_as(*this, "a whole number");
  return read_whole_number(text, place, subject_of(*this), range);
}

bool Node::as_flag() const {
  const auto word = find_name(text, flag_words);
  if (!word) fail_as(*this, "true or false");
  return *word % 2 == 1;
}

Vec3 Node::as_vector(Range range) const {
  const auto typed = is_scalar() ? split_at_commas(text) : std::vector<std::string_view>();
  if (typed.size() != 3 && !(is_list() && children.size() == 3)) {
    fail_as(*this, "three numbers with decimal points, such as [0, 1.5, -4]");
  }
  Vec3 vector = Vec3::Zero();
  for (int axis = 0; axis < 3; ++axis) {
    vector[axis] = is_list() ? children[axis].as_number(range)
                             : read_number(typed[axis], place, subject_of(*this), range);
  }
  return vector;
}

std::size_t Node::as_choice(Names choices) const {
  if (const auto choice = find_name(text, choices); choice && is_scalar()) return *choice;
  fail(place, fmt::format("{} cannot be {}; {}", subject_of(*this), content_of(*this),
                          suggest(text, choices)));
}

Value Node::as_value_of(const Rule& rule) const {
  switch (rule.type) {
    case RuleType::number:
      return as_number(rule.info.range, rule.info.unit);
    case RuleType::whole_number:
      return static_cast<double>(as_whole_number(rule.info.range));
    case RuleType::flag:
      return as_flag();
    case RuleType::choice:
      return std::string(rule.choices[as_choice(rule.choices)]);
    case RuleType::vector:
      break;
  }
  return as_vector(rule.info.range);
}

const std::vector<Node>& Node::as_list() const {
  if (!is_list() && !is_null()) fail_as(*this, "a list (items in [ ], or each after \"- \")");
  return children;
}

const std::vector<Node>& Node::as_map() const {
  if (!is_map() && !is_null()) fail_as(*this, "keys with values (\"key: value\")");
  return children;
}

const Node* Node::find(std::string_view name) const {
  const std::string wanted = folded_name(name);
  for (const Node& child : as_map()) {
    if (child.key == name || folded_name(child.key) == wanted) return &child;
  }
  return nullptr;
}

const Node& Node::require(std::string_view name) const {
  if (const Node* child = find(name)) return *child;
  fail(place, fmt::format("the key {} is missing here; add it", in_quotes(name)));
}

void Node::allow_keys(Names known, std::string_view what) const {
  for (const Node& child : as_map()) {
    if (find_name(child.key, known)) continue;
    std::string cure = suggest(child.key, known);
    if (child.is_null() && child.key.find_first_of("0123456789") == 0) {
      cure = "between braces a comma ends a value, so write decimals with a point, as in 1.5";
    } else if (child.is_null() && child.key.contains(':')) {
      cure = "put a space after the colon";
    }
    fail(child.key_place,
         fmt::format("unknown key {} in {}; {}", in_quotes(child.key), what, cure));
  }
}

std::string yaml_text(std::string_view text) {
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  const auto is_plain = [&](char c) {
    return is_letter(c) || std::string_view("0123456789_./ -").contains(c);
  };
  if (!text.empty() && is_letter(text.front()) && text.back() != ' ' &&
      std::ranges::all_of(text, is_plain) && !find_name(text, flag_words) &&
      !same_name(text, "null")) {
    return std::string(text);
  }
  std::string escaped;
  for (const char letter : valid_utf8(text)) {
    if (letter == '"' || letter == '\\') escaped += '\\';
    escaped += letter;
  }
  return fmt::format("\"{}\"", printable(escaped));  // Its escapes are YAML's too.
}

}  // namespace reprise
