#pragma once

#include <string>
#include <vector>

#include "sim/bots/plan/facts.hpp"
#include "sim/game/classes.hpp"
#include "sim/text/yaml.hpp"

namespace reprise::bots {

// Where a condition gets its facts. It asks only for those that its answer depends on.
class Facts {
 public:
  // A flag is 0 or 1, and an effect is its number.
  virtual double value_of(Fact fact) = 0;
  virtual const AbilityClass* class_of(Fact fact) = 0;

 protected:
  ~Facts() = default;
};

// Such as "health < 40 and enemy.ability is dash", as a tree.
struct Condition {
  enum class Op {
    constant,
    fact,
    is_a,
    is_exactly,
    negation,
    both,
    either,
    less,
    at_most,
    equal,
    plus,
    minus,
    times,
    over,
  };

  Op op = Op::constant;
  double number = 1;
  Fact fact = Fact::health;
  std::string ability;
  std::vector<Condition> operands;

  bool holds(Facts& facts) const { return value(facts) != 0; }

 private:
  double value(Facts& facts) const {
    if (op == Op::constant) return number;
    return op == Op::fact ? facts.value_of(fact) : combined(facts);
  }
  double combined(Facts& facts) const;
};

// Fails at the node's place, with the cause and the cure.
Condition read_condition(const Node& node, std::span<const AbilityClass> abilities);

}  // namespace reprise::bots
