#include <algorithm>

#include "sim/study/limits.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/study/options.hpp"
#include "tools/cli/study/sharded.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

void note_unused(Scenario arena) {
  const auto is_special = [](const PlayerSetup& player) {
    return !player.settings.empty() || player.health != PlayerSetup().health ||
           player.cheat != Cheat::none;
  };
  if (std::ranges::any_of(arena.setup.players, is_special)) {
    arena.remarks.emplace_back(
        "balance casts its own players, and leaves out the health, cheats and own rules of the "
        "run's");
  }
  note_all(arena.remarks);
}

Status run_balance(const Arguments& arguments) {
  const std::optional<study::Shard> shard = shard_of(arguments);
  const std::optional<double> precision = arguments.number("precision", {0.001, 0.5});
  if (shard && precision) {
    fail(option_place("precision", arguments.required("precision")),
         fmt::format("a shard cannot know when all have played enough; use --seeds {} instead",
                     study::seeds_for_precision(*precision)));
  }
  MapLoader maps;
  const RunFile file(arguments.operand_path(0), maps);
  const Overrides overrides = overrides_of(arguments);
  const study::Balance balance =
      study::prepare_balance({file, overrides, patched_overrides(arguments, overrides),
                              arguments.text("against").value_or(""),
                              typed_list(arguments, "abilities"), typed_list(arguments, "skills"),
                              arguments.whole_number("seeds", {1, limits::seeds}), precision});
  check_outputs(arguments, names("html", "out"), balance.files);
  note_unused(file.resolve(overrides));

  Session session(arguments);
  if (shard) {
    return run_shard(arguments, session, *shard, balance.plan, balance.play, balance.files,
                     overrides);
  }

  study::BalanceResult result(balance.plan);
  study::Runner& runner = session.runner();
  runner.begin("balance", balance.plan.runs());
  runner.run(balance.plan.runs(), [&](std::uint64_t index, int worker) {
    return [&, row = balance.play(index, worker)] {
      result.add(row);
      if (result.complete()) runner.enough();
    };
  });
  session.clear_progress();
  present_balance(arguments, result);
  return session.status();
}

}  // namespace

Command balance_command() {
  return {
      .name = "balance",
      .summary = "Have bots play every ability against every other",
      .operands = "RUN",
      .about =
          "Plays duels and free-for-alls on the run's maps and rules, with the spawns rotated, "
          "and gives win rates with 95% intervals, damage, time to kill, uses, refusals, and "
          "power against price. These are bots' results.",
      .options = with_study_options({
          {"abilities", "A,B", "Which to compare (default: all but those for admins)", true},
          {"skills", "A,B", "Bots, by name or file (default: fighter, novice, expert)", true},
          {"seeds", "N", "Rounds of each matchup (default: 120); with --precision, the most"},
          {"precision", "X", "Play until every win rate is known to +- X, such as 0.05"},
          {"against", "RULES", "Also play with this rules file, on the same seeds"},
          shard_option,
          shard_out_option,
      }),
      .examples = {"reprise balance scenarios/duel.yaml --html balance.html",
                   "reprise balance scenarios/duel.yaml --skills expert --against nerf.yaml"},
      .run = run_balance,
  };
}

}  // namespace reprise::cli
