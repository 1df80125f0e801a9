#include "sim/diff/blame.hpp"

#include <algorithm>

#include "sim/diff/variation.hpp"
#include "sim/scenario/played.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// With more changes than this, a map is tried as a whole.
constexpr std::ptrdiff_t most_parts_alone = 16;
constexpr std::size_t effects_shown = 3;

struct Suspect {
  std::string name;
  std::vector<Cause> causes;
};

// A part that was both moved and resized is one suspect.
std::vector<Suspect> suspects_among(std::span<const Cause> causes) {
  const auto map_changes = std::ranges::count(causes, CauseKind::map, &Cause::kind);
  const bool whole_maps =
      map_changes > most_parts_alone || std::ranges::any_of(causes, [](const Cause& cause) {
        return cause.kind == CauseKind::map && cause.part_a == PartId::none &&
               cause.part_b == PartId::none;
      });
  std::vector<Suspect> suspects;
  for (const Cause& cause : causes) {
    if (cause.kind == CauseKind::code) continue;
    const Cause* last = suspects.empty() ? nullptr : &suspects.back().causes.back();
    const bool same_map = last != nullptr && cause.kind == CauseKind::map &&
                          last->kind == CauseKind::map && last->map == cause.map;
    if (same_map &&
        (whole_maps || (last->part_a == cause.part_a && last->part_b == cause.part_b))) {
      suspects.back().name =
          cause.key.substr(0, whole_maps ? cause.key.find('.') : cause.key.rfind('.'));
      suspects.back().causes.push_back(cause);
    } else {
      suspects.push_back({cause.key, {cause}});
    }
  }
  return suspects;
}

}  // namespace

std::vector<Blame> blame(const Scenario& a, const Scenario& b, std::span<const Cause> causes,
                         const ReplaySource* recording, std::optional<double> tolerance) {
  std::vector<Blame> blames;
  for (const Suspect& suspect : suspects_among(causes)) {
    Blame& verdict = blames.emplace_back(Blame{suspect.name});
    try {
      Played unchanged(variation(a, b, {}));
      Played changed(variation(a, b, suspect.causes));
      verdict.alone = compare(unchanged, changed, tolerance);
    } catch (const InputError& error) {
      verdict.obstacle = error.what();
    }
  }
  if (recording != nullptr) {
    ReplayReader recorded(*recording);
    Played today(variation(a, b, {}));
    Comparison code = compare(recorded, today, tolerance);
    if (!code.equal) blames.push_back({"code", std::move(code)});
  }
  return blames;
}

std::vector<ComparisonLine> lines_of(std::span<const Blame> blames) {
  std::vector<ComparisonLine> lines;
  for (const auto& [cause, alone, obstacle] : blames) {
    const std::string subject = printable(cause) + " alone";
    if (!alone) {
      lines.push_back({"blame", subject + " cannot be played: " + printable(obstacle)});
    } else if (alone->equal) {
      lines.push_back({"blame", subject + " has no effect"});
    } else {
      lines.push_back({"blame", subject + " does this:"});
      const Comparison outcome{
          .equal = false, .first = alone->first, .effects = alone->effects, .clock = alone->clock};
      for (const ComparisonLine& line : lines_of(outcome, effects_shown)) {
        lines.push_back({"", "  " + line.subject, line.values});
      }
    }
  }
  return lines;
}

}  // namespace reprise
