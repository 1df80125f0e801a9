#include "sim/bots/plan/condition.hpp"

namespace reprise::bots {

double Condition::combined(Facts& facts) const {
  if (op == Op::is_a || op == Op::is_exactly) {
    const AbilityClass* carried = facts.class_of(fact);
    return carried != nullptr &&
           (op == Op::is_a ? carried->is_a(ability) : carried->name == ability);
  }
  const double left = operands[0].value(facts);
  if (op == Op::negation) return left == 0;
  if (op == Op::both && left == 0) return 0;
  if (op == Op::either && left != 0) return 1;
  const double right = operands[1].value(facts);
  switch (op) {
    case Op::less:
      return left < right;
    case Op::at_most:
      return left <= right;
    case Op::equal:
      return left == right;
    case Op::plus:
      return left + right;
    case Op::minus:
      return left - right;
    case Op::times:
      return left * right;
    case Op::over:
      return right == 0 ? 0 : left / right;
    default:
      return right;
  }
}

}  // namespace reprise::bots
