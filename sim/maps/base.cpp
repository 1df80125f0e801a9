#include "sim/maps/base.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/game/spawn/walkable.hpp"
#include "sim/maps/contents.hpp"
#include "sim/maps/paths.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// Lamps and flags have a part called Base too. Studs.
constexpr double narrowest_nested_base = 16;

Vec3 extent_of(const World& world, PartId id) {
  return world.bounds(id).high - world.bounds(id).low;
}

// Of equal plates, the one that the map is built on.
PartId widest_of(const World& world, const std::vector<PartId>& parts) {
  const Vec3 middle = middle_of_parts(world.map());
  return *std::ranges::max_element(parts, {}, [&](PartId id) {
    return std::pair(std::floor(extent_of(world, id).x() * extent_of(world, id).z() + 0.5),
                     -(world.part(id).position - middle).norm());
  });
}

BaseChoice area_on(const World& world, const std::vector<PartId>& parts, std::string account) {
  std::optional<Base> area = find_walkable_area(world, parts);
  if (!area) account = "none, since there is nowhere to stand";
  return {std::move(area), std::move(account)};
}

BaseChoice base_among(const World& world, const std::vector<PartId>& parts,
                      std::string_view reason) {
  const PartId id = widest_of(world, parts);
  const Part& part = world.part(id);
  std::string account = fmt::format("{}, {}", in_quotes(part.path), reason);
  if (parts.size() > 1) {
    account +=
        fmt::format(" (of {} such parts, the one at {})", parts.size(), short_text(part.position));
  }
  if (part.shape == Shape::terrain) return area_on(world, {id}, "the walkable area of " + account);
  return {Base{id, part.position, part.size, part.rotation}, account};
}

BaseChoice base_as_asked(const World& world, const Node& named) {
  const std::string& typed = named.as_text();
  const std::vector<PartId> called = parts_called(world.map(), typed);
  if (!called.empty()) return base_among(world, called, "as asked");
  const std::vector<PartId> parts = parts_matching(world.map(), typed, named.place);
  if (std::ranges::none_of(parts, [&](PartId id) { return world.part(id).can_collide; })) {
    fail(named.place,
         fmt::format("no part of {} collides, so it cannot be the base; if they mark "
                     "where players start, name them with `pads` and use the layout `pads`",
                     in_quotes(typed)));
  }
  return area_on(world, parts, fmt::format("the walkable area of {}, as asked", in_quotes(typed)));
}

bool looks_like_a_base(const World& world, PartId id) {
  const Part& part = world.part(id);
  const std::string_view name = last_name(part.path);
  if (!name.starts_with('B') && !name.starts_with('b')) return false;
  if (!same_name(name, "base") && !same_name(name, "baseplate")) return false;
  const Vec3 extent = extent_of(world, id);
  return !part.kills &&
         (name == part.path || std::min(extent.x(), extent.z()) >= narrowest_nested_base);
}

}  // namespace

BaseChoice choose_base(const World& world, const Node* named) {
  if (named != nullptr) return base_as_asked(world, *named);
  std::vector<PartId> bases = all_parts(world.map());
  std::erase_if(bases, [&](PartId id) { return !looks_like_a_base(world, id); });
  if (!bases.empty()) return base_among(world, bases, "for its name");
  return area_on(world, all_parts(world.map()),
                 "the main walkable area, since no floor is named Base or Baseplate");
}

}  // namespace reprise
