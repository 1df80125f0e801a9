// The --robust option of `run` and `check`.
#pragma once

#include "sim/check/check.hpp"
#include "sim/study/robust.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/json.hpp"

namespace reprise::cli {

constexpr Option robust_option{
    "robust", "",
    "Also try the assumed rules across their plausible bounds; fail if a verdict flips"};

// Without --robust it does nothing, and passes.
class RobustCheck {
 public:
  RobustCheck(const Arguments& arguments, const RunFile& file, const Overrides& overrides);
  RobustCheck(const Arguments& arguments, std::span<const CheckResult> checked,
              const Overrides& overrides);

  bool passed() const;
  void print() const;
  Json added_to(Json result) const;

 private:
  bool is_of_a_folder_ = false;
  std::vector<std::pair<Path, study::Robustness>> runs_;
};

}  // namespace reprise::cli
