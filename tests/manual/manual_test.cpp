// The manual tells the truth: its commands run, its links lead somewhere, and its tables are
// today's.
#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>

#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

namespace fs = std::filesystem;

std::string text_of(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

std::vector<std::string> all_between(const std::string& text, std::string_view open,
                                     std::string_view close) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
    at += open.size();
    found.push_back(text.substr(at, text.find(close, at) - at));
  }
  return found;
}

std::vector<fs::path> pages() {
  std::vector<fs::path> all{source_folder() / "README.md"};
  for (const fs::directory_entry& entry : fs::directory_iterator(source_folder() / "docs")) {
    const fs::path& file = entry.path();
    if (file.extension() == ".md") all.push_back(file);
  }
  return all;
}

// A copy, so that no command writes into the checkout.
struct Checkout : Sandbox {
  Checkout() {
    for (const char* folder : {"scenarios", "replays", "docs"}) {
      fs::copy(source_folder() / folder, path(folder), fs::copy_options::recursive);
    }
  }
};

TEST_CASE("Every sh block in the manual runs") {
  for (const fs::path& page : pages()) {
    const Checkout checkout;
    for (const std::string& block : all_between(text_of(page), "```sh\n", "```")) {
      const Finished finished = checkout.shell("set -e\n" + block);
      INFO(page.filename().string(), "\n", block, finished.out, finished.err);
      CHECK(finished.status == 0);
    }
  }
}

TEST_CASE("Every link leads to a file, and the README links to every page") {
  const std::string readme = text_of(source_folder() / "README.md");
  for (const fs::path& page : pages()) {
    for (const std::string& link : all_between(text_of(page), "](", ")")) {
      INFO(page.filename().string(), " links to ", link);
      CHECK((link.starts_with("https:") ||
             fs::exists(page.parent_path() / link.substr(0, link.find('#')))));
    }
    if (page.filename() != "README.md")
      CHECK(readme == saying("(docs/" + page.filename().string()));
  }
}

TEST_CASE("The table of rules is the program's own") {
  std::istringstream rows(Sandbox().reprise({"rules", "--format", "markdown"}).out);
  const std::string page = text_of(source_folder() / "docs/rules.md");
  std::size_t count = 0;
  for (std::string row; std::getline(rows, row);) {
    if (row.contains("abilities.rocket.")) continue;
    INFO(row);
    CHECK(page.contains(row));
    ++count;
  }
  CHECK(all_between(page, "\n|", "\n").size() == count);
}

TEST_CASE("Every command has help with an example") {
  const Sandbox sandbox;
  const std::string list = all_between(sandbox.reprise({"--help"}).out, "Commands:", "\n\n").at(0);
  for (const std::string& command : all_between(list, "\n  ", " ")) {
    const Finished help = sandbox.reprise({command, "--help"});
    CHECK(help.status == 0);
    CHECK(all_between(help.out + "\f", "Examples:", "\f").at(0) == saying("reprise " + command));
  }
}

TEST_CASE("Our scenarios meet their expectations and match their goldens") {
  const Finished finished = Checkout().reprise({"check"});
  INFO(finished.out, finished.err);
  CHECK(finished.status == 0);
}

TEST_CASE("Includes point one way, as the table of folders has them") {
  std::map<std::string, std::size_t> ranks;
  const std::string table =
      all_between(text_of(source_folder() / "docs/architecture.md"), "| Folder |", "\n\n").at(0);
  for (const std::string& folder : all_between(table, "`sim/", "`"))
    ranks.emplace(folder, ranks.size());
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(source_folder() / "sim")) {
    const fs::path& file = entry.path();
    if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
    const std::string layer = file.lexically_relative(source_folder() / "sim").begin()->string();
    for (const std::string& included : all_between(text_of(file), "#include \"sim/", "/")) {
      INFO(file.string(), " includes from ", included);
      CHECK(ranks.at(included) <= ranks.at(layer));
    }
  }
}

TEST_CASE("The example ability runs, records, rolls back and is played by bots" *
          doctest::skip(!has_example_ability())) {
  const Checkout checkout;
  CHECK(checkout.shell("reprise run docs/example-ability/rocket.yaml --record r.replay").status ==
        0);
  CHECK(checkout.shell("reprise verify --sync-test r.replay").status == 0);
  CHECK(
      checkout.shell("reprise run scenarios/duel.yaml --set players.ability=rocket --events").out ==
      saying("lift_off"));
}

}  // namespace
}  // namespace reprise::test
