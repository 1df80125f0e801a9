#include "sim/study/wording.hpp"

#include <fmt/core.h>

#include "sim/text/numbers.hpp"

namespace reprise::study {
namespace {

// With the decimals that show two digits of its uncertainty.
std::string text_within(double number, double uncertainty) {
  if (!(uncertainty > 1e-5)) return number_text(number);
  int decimals = 0;
  for (double shown = uncertainty; shown < 10; shown *= 10) ++decimals;
  return fmt::format("{:.{}f}", number, decimals);
}

}  // namespace

std::string number_text(double number) { return std::isnan(number) ? "-" : short_text(number); }

std::string signed_text(double number) { return (number > 0 ? "+" : "") + number_text(number); }

std::string percent_text(double share) {
  return std::isnan(share) ? "-" : fmt::format("{:.0f}%", 100 * share);
}

std::string interval_text(const Estimate& estimate) {
  if (std::isnan(estimate.low)) return "-";
  const double reach = half_width(estimate);
  return fmt::format("{} to {}", text_within(estimate.low, reach),
                     text_within(estimate.high, reach));
}

std::string share_text(const Estimate& estimate) {
  if (std::isnan(estimate.low)) return percent_text(estimate.value);
  const int decimals = half_width(estimate) < 0.02 ? 1 : 0;
  return fmt::format("{0:.{3}f}% ({1:.{3}f}-{2:.{3}f})", 100 * estimate.value, 100 * estimate.low,
                     100 * estimate.high, decimals);
}

std::string change_text(const Estimate& estimate) {
  const double reach = half_width(estimate);
  if (!(reach > 0)) return signed_text(estimate.value);
  return fmt::format("{}{} +- {}", estimate.value > 0 ? "+" : "",
                     text_within(estimate.value, reach), text_within(reach, reach));
}

std::string with_unit(std::string_view label, std::string_view unit) {
  return unit.empty() ? std::string(label) : fmt::format("{} ({})", label, unit);
}

report::Note bots_note() {
  return {"These are bots' results. People play differently, so try a change with them too."};
}

report::Note stopped_note(std::uint64_t done, std::uint64_t planned) {
  return {fmt::format("Stopped after {} of {} runs. This is what they show.", done, planned),
          report::Tone::warning};
}

}  // namespace reprise::study
