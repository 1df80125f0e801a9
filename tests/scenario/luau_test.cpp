// The numbers go both ways between rules and a game's own Luau table.
#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

std::string settings_script(std::string_view diameter, std::string_view per_frame) {
  return "\xef\xbb\xbf--!strict\r\nlocal Settings: { [string]: any } = {}\r\n"
         "--[==[ Settings.Abilities = { Fireball = { Cooldown = 1 } } ]] ]==]\r\n"
         "Settings.Abilities = table.freeze({\r\n"
         "\t[\"Fireball\"] = { Icon = \"id://1, Cooldown = 2 }\", Cooldown = 2_1; -- seconds\r\n"
         "\t\tOnUse = function(a, b) if a then b(); Cooldown = 3; end end, Tint = Color3.new(1, 0, "
         "0),\r\n"
         "\t\tAnimations = { [1] = 11; 12 }, Size = " +
         std::string(diameter) +
         ", Mean = 4 * 20 };\r\n"
         "\t['Laser beam'] = { Damage = " +
         std::string(per_frame) +
         ", Reach = 0x64 },\r\n"
         "})\r\nSettings.Floor = -4.5e2\r\nreturn Settings\r\n";
}

struct Game : Sandbox {
  Game() {
    write("Settings.luau", settings_script("33", ".40"));
    write("keys.yaml", R"(
physics.kill_height: Floor
abilities:
  fireball:
    cooldown: Abilities.Fireball.Cooldown
    blast_radius: {key: Fireball.Size, factor: 0.5}
  laser_beam:
    damage_per_second: {key: Laser beam.Damage, factor: 60}
    range: Laser beam.Reach
)");
    write("game.yaml", "use: [{file: Settings.luau, keys: keys.yaml}]\n");
  }
};

TEST_CASE("Literal numbers are read from among comments, strings and functions") {
  const std::string rules = Game().shell("reprise rules --use game.yaml --format yaml").out;
  for (const char* line : {"kill_height: -450\n", "cooldown: 21\n", "blast_radius: 16.5\n",
                           "damage_per_second: 24\n", "range: 100\n"}) {
    CHECK(rules == saying(line));
  }
}

TEST_CASE("--keys serves --use, and a key may be spelt as in Luau") {
  const Game game;
  game.write("keys.yaml", "sword.reach: Abilities[\"Laser beam\"].Reach\n");
  const std::string command = "reprise rules sword.reach --format yaml --use Settings.luau";
  CHECK(game.shell(command + " --keys keys.yaml").out == "sword:\n  reach: 100\n");
  CHECK(game.shell(command).err == saying("`use: [{file: SCRIPT, keys: KEYS}]`"));
  CHECK(game.shell("reprise rules --keys keys.yaml").status == 2);
}

TEST_CASE("A number that is missing, worked out or set twice is an error") {
  const Game game;
  const auto error_with = [&](const std::string& key) {
    game.write("keys.yaml", "sword.damage: " + key);
    return game.shell("reprise rules --use game.yaml").err;
  };
  CHECK(error_with("Fireball.Radius") == saying("nothing here is called \"Fireball.Radius\""));
  CHECK(error_with("Fireball.Cooldwn") == saying("did you mean \"Fireball.Cooldown\"?"));
  CHECK(error_with("Fireball.Mean") ==
        saying("Settings.luau:7:52: \"Fireball.Mean\" is worked out"));
  game.write("Settings.luau", "local S = {Damage = 1}\nS.Damage *= 2\n");
  CHECK(error_with("Damage") == saying("Settings.luau:2:1: \"Damage\" is set here and on line 1"));
  game.write("Settings.luau", "return " + std::string(100, '{'));
  CHECK(error_with("Damage") == saying("has no end"));
}

TEST_CASE("A patch changes its numbers and no other byte") {
  const Game game;
  game.write(
      "nerf.yaml",
      "abilities: {fireball: {blast_radius: 12}, laser_beam: {damage_per_second: 18, range: 100}}");
  const std::string command =
      "reprise rules --use nerf.yaml --keys keys.yaml --patch Settings.luau";
  CHECK(game.shell(command + " --set sword.damage=1").err == saying("sword.damage"));
  CHECK(game.read("Settings.luau") == settings_script("33", ".40"));
  CHECK(game.shell(command).out == saying("2 values changed"));
  CHECK(game.read("Settings.luau") == settings_script("24", "0.3"));
}

TEST_CASE("The Sword Masters keys need no file, and the game's numbers give the default rules") {
  const Sandbox sandbox;
  sandbox.write("Abilities.lua", R"(local Abilities = {
    Dash = {Cooldown = 5, Price = 0, MoveStuds = 50, MoveSpeed = 30},
    ["God's Dash"] = {Cooldown = 0, Price = 100_000_000_000_000_000, MoveStuds = 65, MoveSpeed = 30},
    Superjump = {Cooldown = 13, Price = 4500, MaxChargeTime = 4},
    Stomp = {Cooldown = 12, Price = 10000, Damage = 50, DamageAreaRadius = 34},
    Burger = {Cooldown = 35, Price = 22500, HealAmount = 40},
    Fireball = {Cooldown = 22, Price = 35000, MaxChargeTime = 3, MaxRadius = 75, Damage = 80, DamageAreaRadius = 33},
    ["Laser beam"] = {Cooldown = 44, Price = 67500, MaxDistance = 135, Duration = 8, Damage = 0.4}})");
  CHECK(sandbox.shell("reprise rules --use Abilities.lua").out ==
        sandbox.shell("reprise rules").out);
  CHECK(sandbox.shell("reprise rules --set abilities.stomp.area=20 --patch Abilities.lua").out ==
        saying("34 -> 20"));
}

TEST_CASE("Each format of values reads back unchanged") {
  const Sandbox sandbox;
  const std::string changes =
      " --set abilities.end.extends=gods_dash --set physics.gravity=0.1"
      " --set server.authority=trusting --set 'sword.size=[1, 2.5, 3]'";
  const Finished expected = sandbox.shell("reprise rules --json" + changes);
  REQUIRE(expected.out == saying("abilities.end.distance"));
  for (const std::string format : {"yaml", "json", "luau"}) {
    sandbox.write("r." + format,
                  sandbox.shell(("reprise rules --format " + format).append(changes)).out);
    CHECK(sandbox.shell("reprise rules --json --use r." + format).out == expected.out);
  }
}

}  // namespace
}  // namespace reprise::test
