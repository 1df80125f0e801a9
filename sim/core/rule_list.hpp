// Every type of rules lists its rules once, in `void fields(RuleList&)`. Loading, --set, the
// schema, the listing, recording and diffing all walk that list.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/core/names.hpp"
#include "sim/core/vector.hpp"

namespace reprise {

// How well a number is known.
enum class Source { article, game, engine, measured, extrapolated, assumed };
constexpr auto names_of(Source) {
  return names("article", "game", "engine", "measured", "extrapolated", "assumed");
}

struct Range {
  double low = 0;
  double high = 0;

  bool contains(double value) const { return value >= low && value <= high; }
};

struct RuleInfo {
  std::string_view unit;
  Range range;  // Of a number, or of each axis of a vector.
  Source source = Source::assumed;
  std::string_view meaning;
  std::optional<Range> plausible = {};  // Where the truth may lie, if nobody published it.
};

// The value of a rule or a metric. A choice is held by its name.
using Value = std::variant<double, bool, std::string, Vec3>;

enum class RuleType { number, whole_number, flag, choice, vector };

// One rule, bound to the variable that holds it.
struct Rule {
  std::string key;  // Dotted, from the root of the list.
  RuleType type = RuleType::number;
  RuleInfo info;
  Names choices;
  std::function<Value()> get;
  std::function<void(const Value&)> store;

  // Whether the value has this rule's type and lies in its range.
  bool accepts(const Value& value) const;
};

class RuleList {
 public:
  void add(std::string_view name, double& value, const RuleInfo& info);
  void add(std::string_view name, int& value, const RuleInfo& info);
  void add(std::string_view name, bool& value, const RuleInfo& info);
  void add(std::string_view name, Vec3& value, const RuleInfo& info);

  template <NamedEnum T>
  void add(std::string_view name, T& value, const RuleInfo& info) {
    add_choice(
        name, enum_names<T>, info, [&value] { return static_cast<std::size_t>(value); },
        [&value](std::size_t index) { value = static_cast<T>(index); });
  }

  // Adds the rules of `group` under `name.`.
  void add_group(std::string_view name, auto& group) {
    const std::size_t outer = prefix_.size();
    prefix_.append(name).push_back('.');
    group.fields(*this);
    prefix_.resize(outer);
  }

  const Rule* find(std::string_view key) const;
  auto begin() const { return rules_.begin(); }
  auto end() const { return rules_.end(); }

 private:
  template <class Stored, class Variable>
  void bind(std::string_view name, RuleType type, Variable& variable, const RuleInfo& info);
  void add_choice(std::string_view name, Names choices, const RuleInfo& info,
                  std::function<std::size_t()> get, std::function<void(std::size_t)> store);

  std::string prefix_;
  std::vector<Rule> rules_;
};

// The list points into `rules`, which must outlive it. Only `get` from a const object's list.
template <class T>
RuleList list_rules(const T& rules) {
  RuleList list;
  const_cast<T&>(rules).fields(list);
  return list;
}

}  // namespace reprise
