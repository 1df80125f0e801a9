#include "tests/study/desk.hpp"

namespace reprise::test {
namespace {

json ways_to(const json& reach, std::string_view part) {
  for (const json& surface : reach["surfaces"]) {
    if (surface["part"] == part) return surface["ways"];
  }
  return "no such surface";
}

json ways_of_kind(const json& reach, std::string_view kind) {
  json ways = json::array();
  for (const json& finding : reach["findings"]) {
    if (finding["kind"] == kind) ways.push_back(finding["way"]);
  }
  return ways;
}

// The apexes of tau 3 to 7 are 9.05, 16.14, 25.28, 36.45 and 49.66, and that of a jump 7.53.
TEST_CASE("reach finds the weakest way to each planted surface, with a scenario that does it") {
  const Desk desk;
  desk.write("yard.yaml", R"(
parts:
  - {name: Base, size: [300, 2, 300], position: [0, -1, 0]}
  - {name: Crate, size: [6, 6, 6], position: [20, 3, 20]}
  - {name: Tower, size: [10, 22, 10], position: [-130, 11, -130]}
  - {name: Ledge, size: [8, 1, 8], position: [140, 44.5, 140]}
  - {name: Cloud, size: [20, 1, 20], position: [0, 130, 0]}
  - {name: Stone, size: [6, 2, 6], position: [0, -1, 168]}
  - {name: Island, size: [10, 2, 10], position: [0, -1, -200]}
)");
  const json reach = desk.result("reach yard.yaml --launches 200 --scenarios found");
  CHECK(ways_to(reach, "Crate") == json{"on foot"});
  CHECK(ways_to(reach, "Stone") == json{"on foot"});
  CHECK(ways_to(reach, "Tower") == json{"superjump tau 5"});
  CHECK(ways_to(reach, "Ledge") == json{"superjump tau 7"});
  CHECK(ways_to(reach, "Island") == json::array({"dash", "superjump tau 4"}));
  CHECK(ways_to(reach, "Cloud") == json::array());

  for (const json& finding : reach["findings"]) {
    const json run = desk.result("run found/" + finding["file"].get<std::string>());
    if (finding["kind"] != "surface") continue;
    CHECK(run["metrics"]["ana.standing_on"] == finding["part"]);
    if (finding["part"] == "Ledge") CHECK(run["metrics"]["ana.superjump.tau"] == 7);
  }
}

TEST_CASE("the share of launches into the void is Buffon's needle's") {
  const Desk desk;
  desk.write("plate.yaml", "parts: [{name: Base, size: [300, 2, 300], position: [0, -1, 0]}]");
  const json launches = desk.result("reach plate.yaml --launches 1500")["launches"];
  // A needle of length r leaves a square of side a with the chance (4ar - r^2) / (pi a^2).
  const std::array ranges{50.0, 37.2, 66.3, 103.7, 149.4, 203.5};
  REQUIRE(launches.size() == ranges.size());
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    const double share = ranges[i] / 300;
    CHECK(number(launches[i]["void_share"]["mean"]) == near((4 - share) * share / 3.14159, 0.045));
  }
}

TEST_CASE("reach tells who gets over a wall and onto a roof, and what a patch closes") {
  const Desk desk;
  desk.write("pit.yaml", R"(
parts:
  - {name: Base, size: [120, 2, 120], position: [0, -1, 0]}
  - {name: Wall, size: [4, 30, 128], position: [62, 15, 0]}
  - {name: Wall, size: [4, 30, 128], position: [-62, 15, 0]}
  - {name: Wall, size: [120, 30, 4], position: [0, 15, 62]}
  - {name: Wall, size: [120, 30, 4], position: [0, 15, -62]}
  - {name: Awning, size: [60, 1, 60], position: [0, 33, 0]}
)");
  desk.write("low.yaml", "abilities: {superjump: {up_per_tau: 12}}");
  const json reach =
      desk.result("reach pit.yaml --launches 200 --against low.yaml --html pit.html");
  for (const char* kind : {"outside", "falls_outside", "roof"}) {
    CHECK(ways_of_kind(reach["before"], kind) == json{"superjump tau 6"});
    CHECK(ways_of_kind(reach, kind) == json::array());
  }
  CHECK(reach["changes"].size() == 3 + 5);
  for (const json& change : reach["changes"]) CHECK(change["change"] == "closes");
}

}  // namespace
}  // namespace reprise::test
