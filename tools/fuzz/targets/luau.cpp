#include "sim/scenario/luau/entries.hpp"
#include "sim/scenario/luau/game_script.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

std::vector<std::string> seeds() {
  return {
      "return {physics = {gravity = 1_0.5e1}, sword = {size = Vector3.new(1, 2., .3)},\n"
      "  server = {authority = \"strict\"}, abilities = {dash = {distance = 0x20}}}",
      R"(--!strict
local Abilities: {[string]: any} = { --[==[ a comment ]==]
  Dash = {Cooldown = 5, MoveStuds = 50; Name = 'a\'b', Text = [[long]], Hint = `x {1}`},
  ["Laser beam"] = {Damage = 0.4, Use = function(a, ...) if a then return 1 end end, 7, true},
}
Abilities.Dash.Price = -0b11 * 2
Abilities["Stomp"] = table.freeze({Damage = 50} :: any)
return Abilities
)"};
}

void read_input(std::string_view bytes) {
  luau::entries_of(bytes, {});
  if (!bytes.contains("abilities")) return;  // It would need a keys file.
  const luau::GameScript script(scratch_file("rules.luau", bytes), std::nullopt, {});
  script.patch(script.assignments());
}

}  // namespace reprise::fuzz
