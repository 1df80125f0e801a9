#include "sim/maps/audit/audit.hpp"

#include <algorithm>

#include "sim/game/spawn/footing.hpp"
#include "sim/game/spawn/walkable.hpp"
#include "sim/maps/audit/threat.hpp"

namespace reprise {
namespace {

// Whether there is open air between the ground and the floor or base beneath it.
bool is_on_a_roof(const World& world, const Spawn& spawn) {
  constexpr int most_layers = 64;
  const Vec3 pocket = Vec3::Constant(0.25);

  auto hit = world.raycast(spawn.position, upward(spawn.point.y() - spawn.position.y()),
                           Filter::collidable);
  for (int layer = 0; hit && layer < most_layers; ++layer) {
    const Vec3 from = hit->position - upward(0.01);
    if (from.y() <= spawn.point.y()) break;
    hit = world.raycast(from, upward(spawn.point.y() - from.y()), Filter::collidable);
    if (hit && hit->distance > 1 &&
        world.overlap_box(hit->position + upward(0.75), pocket, Filter::collidable) ==
            PartId::none) {
      return true;
    }
  }
  return false;
}

// An upper floor that belongs to the walkable area is meant to be stood on.
bool is_on_the_area(const World& world, const Spawn& spawn) {
  const std::optional<Base>& base = world.map().base;
  return base && std::ranges::any_of(base->spots, [&](const Vec3& spot) {
           return is_beside_spot(world, *base, spot, spawn.position - upward(root_above_feet));
         });
}

std::vector<SpawnProblem> problems_of(const World& world, const Rules& rules,
                                      const std::vector<Spawn>& spawns, const Spawn& spawn) {
  using enum SpawnProblem;
  std::vector<SpawnProblem> problems;
  const auto note = [&](SpawnProblem problem, bool present) {
    if (present) problems.push_back(problem);
  };
  const Vec3 fall = upward(std::min(rules.physics.kill_height - spawn.position.y(), -1.0));
  const bool solid = spawn.ground != PartId::none && world.part(spawn.ground).can_collide;
  const Footing footing = spawn.hit ? stand_on(world, *spawn.hit) : Footing();
  note(miss, !spawn.hit);
  note(falls, spawn.position.y() < rules.physics.kill_height ||
                  (!solid && !world.sweep_box(body_centre(spawn.position), body_half_size(), fall,
                                              Filter::collidable)));
  note(no_headroom, spawn.no_room);
  note(steep, footing.steep);
  note(off_area, spawn.off_area && footing.safe());
  note(not_solid, spawn.ground != PartId::none && !solid);
  note(moved, spawn.moved);
  note(roof, solid && is_on_a_roof(world, spawn) && !is_on_the_area(world, spawn));
  note(lethal, footing.lethal);
  note(crowded, std::ranges::any_of(spawns, [&](const Spawn& other) {
         const Vec3 apart = (other.position - spawn.position).cwiseAbs();
         return &other != &spawn && (apart.array() < 2 * body_half_size().array()).all();
       }));
  return problems;
}

int count_pairs(const std::vector<AuditedSpawn>& spawns, auto others_of) {
  int pairs = 0;
  for (int player = 0; player < std::ssize(spawns); ++player) {
    for (const int other : others_of(spawns[player])) {
      if (other > player || !std::ranges::binary_search(others_of(spawns[other]), player)) ++pairs;
    }
  }
  return pairs;
}

}  // namespace

std::string_view meaning_of(SpawnProblem problem) {
  constexpr auto meanings =
      names("the ray hits nothing", "the player falls out of the world",
            "a body on the ray's hit would be inside a part",
            "the ray's hit is too steep to stand on", "the ray's hit is not on the walkable area",
            "the player is put on a part that does not collide",
            "the player is moved to the nearest place with ground and room",
            "the player is on a roof or a bridge, over the floor",
            "a body on the ray's hit would touch a part that kills",
            "the player's body overlaps another's");
  return meanings[static_cast<std::size_t>(problem)];
}

int SpawnAudit::count(SpawnProblem problem) const {
  return static_cast<int>(std::ranges::count_if(spawns, [&](const AuditedSpawn& spawn) {
    return std::ranges::binary_search(spawn.problems, problem);
  }));
}

int SpawnAudit::with_problems() const {
  return static_cast<int>(std::ranges::count_if(
      spawns, [](const AuditedSpawn& spawn) { return !spawn.problems.empty(); }));
}

int SpawnAudit::pairs() const { return static_cast<int>(spawns.size() * (spawns.size() - 1) / 2); }

int SpawnAudit::pairs_in_sight() const {
  return count_pairs(spawns, [](const AuditedSpawn& spawn) -> const auto& { return spawn.sees; });
}

int SpawnAudit::pairs_in_reach(std::size_t ability) const {
  return count_pairs(
      spawns, [&](const AuditedSpawn& spawn) -> const auto& { return spawn.reaches[ability]; });
}

SpawnAudit audit_spawns(const World& world, const Rules& rules, int players) {
  SpawnAudit audit;
  std::vector<Hint> hints;
  for (const AbilityClass& ability : rules.abilities) {
    const Hint hint = hint_of(ability.rules);
    if (ability.terms.admins_only || hint.effect == Hint::Effect::heal) continue;
    audit.abilities.push_back(ability.name);
    hints.push_back(hint);
  }
  const std::vector<Spawn> spawns = place_spawns(world, rules.spawn.layout, players);
  for (int player = 0; player < players; ++player) {
    const Vec3& root = spawns[player].position;
    AuditedSpawn audited = {spawns[player], problems_of(world, rules, spawns, spawns[player])};
    audited.reaches.resize(hints.size());
    for (int other = 0; other < players; ++other) {
      if (other == player) continue;
      const Body target = {.position = spawns[other].position, .yaw = spawns[other].yaw};
      const double distance = (target.position - root).norm();
      if (!audit.closest || distance < audit.closest->distance) {
        audit.closest = {player, other, distance};
      }
      if (is_in_sight(world, root, target.position)) audited.sees.push_back(other);
      for (std::size_t ability = 0; ability < hints.size(); ++ability) {
        if (!is_in_reach(world, rules, hints[ability], root, target)) continue;
        audited.reaches[ability].push_back(other);
      }
    }
    audit.spawns.push_back(std::move(audited));
  }
  return audit;
}

}  // namespace reprise
