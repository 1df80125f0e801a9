#include <algorithm>

#include "embedded/starter_attributes.hpp"
#include "embedded/starter_map.hpp"
#include "embedded/starter_rules.hpp"
#include "embedded/starter_scenario.hpp"
#include "embedded/starter_workflow.hpp"
#include "sim/check/check.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/schema/schema.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

// Writes only where nothing is, not even a link that leads nowhere.
class Starter {
 public:
  explicit Starter(Path folder) : folder_(std::move(folder)) {}

  std::vector<std::string> written;
  std::vector<std::string> kept;

  bool add(std::string_view name, std::string_view text) {
    if (keeps(name)) return false;
    write_file(folder_ / name, text);
    written.emplace_back(name);
    return true;
  }

  void add_golden(const std::string& scenario) {
    const std::array files{"replays/" + scenario + ".replay", "replays/" + scenario + ".txt"};
    if (std::ranges::count_if(files, [this](const std::string& file) { return keeps(file); }) > 0)
      return;
    const CheckResult result = check_scenarios({.scenarios = folder_ / "scenarios",
                                                .replays = folder_ / "replays",
                                                .update = true,
                                                .within = scenario})
                                   .front();
    if (result.status == CheckStatus::written) {
      written.insert(written.end(), files.begin(), files.end());
    } else if (result.failed()) {
      fail(place_of(result.file),
           "no golden was recorded, as this fails with the files that were here already; `reprise "
           "check` says why");
    }
  }

 private:
  bool keeps(std::string_view name) {
    std::error_code ignored;
    if (!std::filesystem::exists(std::filesystem::symlink_status(folder_ / name, ignored)))
      return false;
    kept.emplace_back(name);
    return true;
  }

  Path folder_;
};

Status write_starter(const Arguments& arguments) {
  const Path folder = arguments.operands.empty() ? "." : arguments.operand_path(0);
  Starter starter(folder);
  starter.add("scenarios/gap.yaml", embedded::starter_scenario());
  starter.add("scenarios/maps/ledges.yaml", embedded::starter_map());
  starter.add("scenarios/rules/game.yaml", embedded::starter_rules());
  for (const FileKind kind : {FileKind::scenario, FileKind::rules, FileKind::map}) {
    starter.add(fmt::format("schemas/{}.schema.json", name_of(kind)), schema_text(kind));
  }
  starter.add(".github/workflows/reprise.yml", embedded::starter_workflow());
  if (!starter.add(".gitattributes", embedded::starter_attributes()) &&
      !read_bytes(folder / ".gitattributes").contains("*.replay")) {
    remark(
        fmt::format("Add these lines to your .gitattributes:\n{}", embedded::starter_attributes()));
  }
  starter.add_golden("gap");

  if (arguments.has("json")) {
    print_json(
        {{"folder", path_text(folder)}, {"written", starter.written}, {"kept", starter.kept}});
    return Status::fine;
  }
  for (const std::string& name : starter.written)
    print("{} {}\n", styled(Style::good, "wrote"), name);
  for (const std::string& name : starter.kept)
    print("{}  {}\n", styled(Style::warning, "kept"), name);
  print("\nNext, in {}:\n", arguments.operands.empty() ? "this folder" : path_text(folder));
  print_table(
      {{"reprise check", "passes; change scenarios/rules/game.yaml and it says what changed"},
       {"reprise view scenarios/gap.yaml -o gap.html", "shows the run"}},
      "  ");
  print("For CI, fill in REPRISE_REPOSITORY in .github/workflows/reprise.yml.\n");
  return Status::fine;
}

}  // namespace

Command init_command() {
  return {.name = "init",
          .summary = "Write a starter project that passes check",
          .operands = "[DIR]",
          .about =
              "Writes a scenario with its map, rules and golden, schemas for the editor, a "
              ".gitattributes and a GitHub Actions workflow into DIR (default: this folder). "
              "A file that is there already is kept as it is.",
          .options = {json_option},
          .examples = {"reprise init my-game"},
          .run = write_starter};
}

}  // namespace reprise::cli
