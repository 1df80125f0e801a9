#include <doctest/doctest.h>

#include "tests/support/sandbox.hpp"

namespace reprise::test {

TEST_CASE("the starter project passes check at once, and does what its comments say") {
  const Sandbox box;
  REQUIRE(box.reprise({"init", "mi año"}).status == 0);
  CHECK(box.shell("cd 'mi año' && reprise check").status == 0);
  CHECK(box.read("mi año/schemas/scenario.schema.json") == box.reprise({"schema"}).out);

  const Finished shorter =
      box.shell("cd 'mi año' && sed -i 's/: 35/: 33/' scenarios/rules/game.yaml && reprise check");
  CHECK(shorter.status == 1);
  CHECK(shorter.out.contains("35 -> 33"));
  CHECK(box.shell("cd 'mi año' && reprise check --update").status == 0);
  CHECK(box.shell("cd 'mi año' && sed -i 's/: 33/: 30/' scenarios/rules/game.yaml && reprise check "
                  "--update")
            .status == 1);
}

TEST_CASE("init keeps every file that is there") {
  const Sandbox box;
  box.write(".gitattributes", "*.png binary\n");
  box.write("replays/gap.txt", "my notes");
  box.write("scenarios/other.yaml", "duration: 1\nplayers: [{name: bo}]");
  std::filesystem::create_directory(box.path("schemas"));
  std::filesystem::create_symlink("nowhere", box.path("schemas/map.schema.json"));
  const Finished run = box.reprise({"init"});
  CHECK(run.status == 0);
  CHECK(run.err.contains("*.replay -text"));
  CHECK(box.read(".gitattributes") == "*.png binary\n");
  CHECK(box.read("replays/gap.txt") == "my notes");
  CHECK(std::filesystem::is_symlink(box.path("schemas/map.schema.json")));
  CHECK_FALSE(std::filesystem::exists(box.path("replays/other.replay")));
}

TEST_CASE("a second init changes nothing, not even a golden that is out of date") {
  const Sandbox box;
  REQUIRE(box.reprise({"init", "game"}).status == 0);
  box.write("game/scenarios/rules/game.yaml", "abilities: {superjump: {forward_per_tau: 34}}");
  const Finished run =
      box.shell("cp -r game before && reprise init game --json && diff -r before game");
  CHECK(run.status == 0);
  CHECK(run.out.contains("\"written\": []"));
}

TEST_CASE("init refuses a file in place of its folder") {
  const Sandbox box;
  box.write("game", "text");
  CHECK(box.reprise({"init", "game"}).status == 2);
  CHECK(box.read("game") == "text");
}

}  // namespace reprise::test
