#include "tools/cli/study/sharded.hpp"

#include "sim/replay/heading.hpp"
#include "sim/study/balance/report.hpp"
#include "sim/study/sweep/report.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/study/options.hpp"
#include "tools/cli/study/present.hpp"
#include "tools/cli/study/results_json.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {

std::optional<study::Shard> shard_of(const Arguments& arguments) {
  const std::vector<study::Typed> typed = typed_values(arguments, "shard");
  if (typed.empty()) {
    const auto out = arguments.text("out");
    if (out) fail(option_place("out", *out), "this saves a shard; add --shard K/N, or 1/1 for all");
    return std::nullopt;
  }
  const study::Shard shard = study::read_shard(typed.back());
  const Place& place = typed.back().place;
  if (!arguments.has("out")) fail(place, "a shard has to be saved; add --out FILE");
  for (const std::string_view option : {"csv", "html"}) {
    if (!arguments.has(option)) continue;
    fail(place,
         fmt::format("a shard has no result of its own; give --{} to `reprise merge`", option));
  }
  return shard;
}

Status run_shard(const Arguments& arguments, Session& session, study::Shard shard,
                 const study::Plan& plan, const study::Play& play, std::span<const Path> inputs,
                 const Overrides& overrides) {
  const Path file = *arguments.path("out");
  const std::string fingerprint =
      study::fingerprint_of(inputs, overrides, fmt::format("{}", physics_revision));
  const study::ShardProgress progress =
      study::write_shard(file, shard, plan, fingerprint, play, session.runner());
  session.clear_progress();
  if (arguments.has("json")) {
    print_shard_json(shard, progress);
  } else {
    print("shard {}/{}: {} of {} in {}\n", shard.number, shard.count, progress.rows,
          counted(progress.wanted, "run"), path_text(file));
  }
  if (progress.rows < progress.wanted) remark("stopped; the same command goes on from here");
  return session.status();
}

void present_sweep(const Arguments& arguments, const study::SweepResult& result) {
  if (const auto path = arguments.path("csv")) {
    AtomicFile file(*path);
    write_csv(result, file);
    file.commit();
  }
  present(arguments, report_of(result));
  if (arguments.has("json")) print_result_json(result);
}

void present_balance(const Arguments& arguments, const study::BalanceResult& result) {
  present(arguments, report_of(result));
  if (arguments.has("json")) print_result_json(result);
}

}  // namespace reprise::cli
