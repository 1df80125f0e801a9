#include "sim/core/rule_list.hpp"

#include <algorithm>

namespace reprise {

bool Rule::accepts(const Value& value) const {
  const auto* number = std::get_if<double>(&value);
  const auto* name = std::get_if<std::string>(&value);
  const auto* vector = std::get_if<Vec3>(&value);
  const auto in_range = [this](double x) { return info.range.contains(x); };
  switch (type) {
    case RuleType::number:
      return number != nullptr && in_range(*number);
    case RuleType::whole_number:
      return number != nullptr && in_range(*number) && std::floor(*number) == *number;
    case RuleType::flag:
      return std::holds_alternative<bool>(value);
    case RuleType::choice:
      return name != nullptr && std::ranges::find(choices, *name) != choices.end();
    case RuleType::vector:
      return vector != nullptr && std::all_of(vector->data(), vector->data() + 3, in_range);
  }
  return false;
}

template <class Stored, class Variable>
void RuleList::bind(std::string_view name, RuleType type, Variable& variable,
                    const RuleInfo& info) {
  rules_.push_back({
      .key = prefix_ + std::string(name),
      .type = type,
      .info = info,
      .get = [&variable] { return Value(static_cast<Stored>(variable)); },
      .store =
          [&variable](const Value& value) {
            variable = static_cast<Variable>(std::get<Stored>(value));
          },
  });
}

void RuleList::add(std::string_view name, double& value, const RuleInfo& info) {
  bind<double>(name, RuleType::number, value, info);
}

void RuleList::add(std::string_view name, int& value, const RuleInfo& info) {
  bind<double>(name, RuleType::whole_number, value, info);
}

void RuleList::add(std::string_view name, bool& value, const RuleInfo& info) {
  bind<bool>(name, RuleType::flag, value, info);
}

void RuleList::add(std::string_view name, Vec3& value, const RuleInfo& info) {
  bind<Vec3>(name, RuleType::vector, value, info);
}

void RuleList::add_choice(std::string_view name, Names choices, const RuleInfo& info,
                          std::function<std::size_t()> get,
                          std::function<void(std::size_t)> store) {
  rules_.push_back({
      .key = prefix_ + std::string(name),
      .type = RuleType::choice,
      .info = info,
      .choices = choices,
      .get = [choices, get = std::move(get)] { return Value(std::string(choices[get()])); },
      .store =
          [choices, store = std::move(store)](const Value& value) {
            store(std::ranges::find(choices, std::get<std::string>(value)) - choices.begin());
          },
  });
}

const Rule* RuleList::find(std::string_view key) const {
  const auto found = std::ranges::find(rules_, key, &Rule::key);
  return found == rules_.end() ? nullptr : &*found;
}

}  // namespace reprise
