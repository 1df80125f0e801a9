#include <fmt/core.h>

#include "sim/core/random.hpp"
#include "tests/study/desk.hpp"

namespace reprise::test {
namespace {

constexpr std::string_view hop =
    "{duration: 1, players: [{name: ana, position: [0, 3, 0], "
    "inputs: [{at: 0, press: jump}]}]}";

// Every fourth frame of a jump that evified/rooblox recorded in Roblox Studio.
constexpr std::string_view studio_jump = R"(tick,time,y
1,0.016667,3.87567
5,0.083333,6.84698
9,0.150000,8.94628
13,0.216667,10.17359
17,0.283333,10.52890
21,0.350000,10.01221
25,0.416667,8.62351
29,0.483333,6.36282
)";

// A Dash of 50 by the game's equations, in substeps of 1/240 s, seen at uneven times with noise.
std::string noisy_dash(double responsiveness, int substeps_late) {
  Random random(3, "noise");
  std::string csv = "time,z\n";
  double z = 0;
  double speed = 0;
  for (int substep = 1; std::abs(z + 50) > 0.6; ++substep) {
    speed += (responsiveness * responsiveness * (-50 - z) - 2 * responsiveness * speed) / 240;
    z += speed / 240;
    if (!random.chance(0.4)) continue;
    csv += fmt::format("{},{}\n", (substep + substeps_late) / 240.0, z + 0.2 * random.normal());
  }
  return csv;
}

TEST_CASE("calibrate recovers the jump height from Studio's recording") {
  const Desk desk;
  desk.write("hop.yaml", hop);
  desk.write("jump.csv", studio_jump);
  const std::string fit =
      "calibrate hop.yaml --set character.jump_height=3 --vary character.jump_height=1:20";
  const json result = desk.result(fit + " --trace jump.csv --write fit.yaml");
  CHECK(number(result["best"]["character.jump_height"]) == near(7.2, 1e-4));
  CHECK(number(result["errors"]["y"]["rms"]) < 0.001);
  CHECK(number(result["errors"]["y"]["rms_before"]) > 1);
  CHECK(desk.result("run hop.yaml --use fit.yaml")["passed"] == true);

  const json both =
      desk.result(fit + " --trace jump.csv --set physics.gravity=50 --vary physics.gravity=20:400");
  CHECK(number(both["best"]["physics.gravity"]) == near(196.2, 0.01));

  const auto whole = real_maps_folder().parent_path() / "studio" / "jump.csv";
  if (!std::filesystem::exists(whole)) return;
  desk.shell("cp '" + whole.string() + "' whole.csv");
  CHECK(number(desk.result(fit + " --trace whole.csv")["best"]["character.jump_height"]) ==
        near(7.2, 1e-4));
}

TEST_CASE("calibrate recovers a planted Dash from a noisy trace, also a late one") {
  const Desk desk;
  desk.shell("cp '" + source_folder().string() + "/tools/studio/dash.yaml' .");
  const std::string key = "abilities.dash.responsiveness";
  const std::string fit = "calibrate dash.yaml --trace dash.csv --vary " + key + "=5:150";
  desk.write("dash.csv", noisy_dash(21.5, 0));
  const json result = desk.result(fit);
  CHECK(number(result["best"][key]) == near(21.5, 0.2));
  CHECK(number(result["intervals"][key]["high"]) - number(result["intervals"][key]["low"]) < 0.5);
  CHECK(number(result["errors"]["z"]["rms"]) == near(0.2, 0.08));

  desk.write("dash.csv", noisy_dash(42, 18));
  const json late = desk.result(fit + " --align");
  CHECK(number(late["best"][key]) == near(42, 1.5));
  CHECK(number(late["delay"]) == near(18 / 240.0, 0.003));
  CHECK(desk.shell("reprise " + fit).out == saying("The fit is poor"));
}

TEST_CASE("calibrate reads what trace writes, and says what a trace cannot settle") {
  const Desk desk;
  REQUIRE(
      desk.shell("reprise trace jump.yaml --set character.air_acceleration=61.5 > t.csv").status ==
      0);
  const json result = desk.result(
      "calibrate jump.yaml --trace t.csv --vary sword.damage=1:50 "
      "--vary character.air_acceleration=0:143");
  CHECK(result["best"] == json{{"character.air_acceleration", 61.5}, {"sword.damage", 15}});
  CHECK(result["intervals"]["sword.damage"]["low"].is_null());
}

TEST_CASE("calibrate refuses a trace that it cannot use") {
  const Desk desk;
  const auto error = [&](std::string_view csv) {
    desk.write("t.csv", csv);
    return desk.error("calibrate jump.yaml --trace t.csv --vary physics.gravity=1:300");
  };
  CHECK(error("x,y\n1,2\n") == saying("time"));
  CHECK(error("time,height\n1,2\n") == saying("nothing to fit"));
  CHECK(error("time,y\n16000,3\n") == saying("in seconds"));
  CHECK(error("time,y\n1,high\n") == saying("t.csv:2"));
  CHECK(error("time,entity,y\n1,anna,2\n") == saying("did you mean \"ana\""));
}

}  // namespace
}  // namespace reprise::test
