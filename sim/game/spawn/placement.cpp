#include "sim/game/spawn/placement.hpp"

#include <algorithm>

#include "sim/core/error.hpp"
#include "sim/core/trig.hpp"
#include "sim/game/spawn/footing.hpp"
#include "sim/game/spawn/layout.hpp"
#include "sim/game/spawn/walkable.hpp"

namespace reprise {
namespace {

constexpr double spawn_ray_length = 100;  // studs (article)
constexpr double elbow_room = 4;          // studs between a moved player and the others
constexpr double over_the_floor = 4;      // studs; under any ceiling that a body fits beneath
constexpr double around_a_pad = 64;       // studs; how far a player is moved from a full pad

// A ray straight down, measured from a layout's point.
struct Probe {
  double above = spawn_ray_length;
  double below = 0;
  Filter filter = Filter::collidable;

  std::optional<Hit> cast(const World& world, const Vec3& point) const {
    return world.raycast(point + upward(above), upward(-(above + below)), filter);
  }
};

[[noreturn]] void fail_without_ground(const World& world, PartId base) {
  const std::string where =
      base == PartId::none ? "the map" : "the base \"" + world.part(base).path + "\"";
  throw InputError(where + " has no place with ground and room to stand; name a floor as the " +
                   "map's `base`, or give each player a `position`");
}

// Places players one layout at a time. It knows who stands where, so nobody is moved onto another.
class Placer {
 public:
  explicit Placer(const World& world) : world_(world) {}

  void place_as_listed(const Base& base, int players) {
    const Probe probe = {.filter = Filter::queryable};
    for (const Vec3& point : original_points(base, players)) drop(point, probe);
  }

  void place_on_part(const Base& base, int players) {
    // The middle of any other shape, such as a ramp or a mesh, may lie above its ground.
    const bool flat = world_.part(base.part).shape == Shape::block;
    const Probe probe = {.below = flat ? 0 : base.size.y() / 2 + 1};
    for (const Vec3& point : ring_points(base, players)) drop(point, probe);
    for (const std::size_t player : unplaced()) {
      if (!move_nearby(player, base, probe, elbow_room) && !move_nearby(player, base, probe, 0) &&
          !move_among(player, lattice_over(base), probe)) {
        fail_without_ground(world_, base.part);
      }
    }
  }

  // The rays start just over the area, so that they pass under its roofs and ceilings.
  void place_on_area(const Base& area, int players) {
    const Probe probe = {.above = over_the_floor, .below = over_the_floor};
    for (Vec3 point : ring_points(area, players)) {
      const auto away = [&](const Vec3& spot) { return horizontal(spot - point).squaredNorm(); };
      const Vec3& spot = *std::ranges::min_element(area.spots, {}, away);
      point.y() = spot.y();
      drop(point, probe);
      const std::optional<Hit>& hit = spawns_.back().hit;
      if (!hit || !is_beside_spot(world_, area, spot, hit->position)) leave_area();
    }
    for (const std::size_t player : unplaced()) {
      if (!move_among(player, area.spots, probe)) fail_without_ground(world_, PartId::none);
    }
  }

  void place_on_pads(const std::vector<PartId>& pads, int players) {
    const Probe probe = {.above = over_the_floor, .below = spawn_ray_length};
    const auto pad_of = [&](std::size_t player) { return pads[player % pads.size()]; };
    for (int player = 0; player < players; ++player) {
      Vec3 point = world_.part(pad_of(player)).position;
      point.y() = world_.bounds(pad_of(player)).high.y();
      drop(point, probe);
      if (is_crowded(player, spawns_.back().position, elbow_room)) standing_.back() = false;
    }
    for (const std::size_t player : unplaced()) {
      const Base around = {.centre = spawns_[player].point,
                           .size = Vec3::Constant(2 * around_a_pad)};
      if (!move_nearby(player, around, probe, elbow_room) &&
          !move_nearby(player, around, probe, 0)) {
        fail_without_ground(world_, pad_of(player));
      }
    }
  }

  std::vector<Spawn> facing(const Vec3& centre) {
    for (Spawn& spawn : spawns_) {
      const Vec3 inward = horizontal(centre - spawn.position);
      spawn.yaw = inward.isZero(0) ? 0 : without_negative_zero(yaw_of(inward));
    }
    return std::move(spawns_);
  }

 private:
  // The short ray cannot tell a hill or a hollow from a void, so a long one says what is there.
  void leave_area() {
    Spawn& spawn = spawns_.back();
    const Probe to_the_bottom = {over_the_floor, spawn.point.y() - world_.bounds().low.y() + 1};
    const Probe from_the_top = {world_.bounds().high.y() - spawn.point.y() + 1,
                                to_the_bottom.below};
    if (!spawn.hit) spawn.hit = to_the_bottom.cast(world_, spawn.point);
    if (!spawn.hit) spawn.hit = from_the_top.cast(world_, spawn.point);
    spawn.no_room = spawn.hit && !stand_on(world_, *spawn.hit).has_room;
    spawn.off_area = true;
    standing_.back() = false;
  }

  void drop(const Vec3& point, const Probe& probe) {
    Spawn spawn = {.point = without_negative_zero(point), .hit = probe.cast(world_, point)};
    const Footing footing = spawn.hit ? stand_on(world_, *spawn.hit) : Footing();
    spawn.position = spawn.hit ? footing.root : Vec3(spawn.point + upward(probe.above));
    spawn.ground = spawn.hit ? spawn.hit->part : PartId::none;
    spawn.no_room = spawn.hit && !footing.has_room;
    spawns_.push_back(spawn);
    standing_.push_back(footing.safe());
  }

  std::vector<std::size_t> unplaced() const {
    std::vector<std::size_t> players;
    for (std::size_t player = 0; player < spawns_.size(); ++player) {
      if (!standing_[player]) players.push_back(player);
    }
    return players;
  }

  bool is_crowded(std::size_t player, const Vec3& root, double room) const {
    for (std::size_t other = 0; other < spawns_.size(); ++other) {
      if (other == player || !standing_[other]) continue;
      if ((spawns_[other].position - root).squaredNorm() < room * room) return true;
    }
    return false;
  }

  bool try_moving(std::size_t player, const Vec3& point, const Probe& probe, double room) {
    const auto hit = probe.cast(world_, point);
    if (!hit) return false;
    const Footing footing = stand_on(world_, *hit);
    if (!footing.safe() || is_crowded(player, footing.root, room)) return false;
    Spawn& spawn = spawns_[player];
    spawn.position = footing.root;
    spawn.ground = hit->part;
    spawn.moved = true;
    standing_[player] = true;
    return true;
  }

  // Searches widening circles, whose steps grow with them so that a huge base costs little.
  bool move_nearby(std::size_t player, const Base& base, const Probe& probe, double room) {
    const Vec3 start = base.rotation.transpose() * (spawns_[player].point - base.centre);
    const Vec3 half_size = base.size / 2;
    const double farthest = horizontal(base.size).norm();
    for (double radius = 0; radius <= farthest;) {
      const double step = std::max(0.5, radius / 16);
      const int count = 4 * static_cast<int>(1 + 1.6 * radius / step);
      for (int i = 0; i < count; ++i) {
        const Vec3 local = start + facing_of(360.0 * i / count) * radius;
        if (std::abs(local.x()) > half_size.x() || std::abs(local.z()) > half_size.z()) continue;
        if (try_moving(player, base.centre + Vec3(base.rotation * local), probe, room)) return true;
      }
      radius += step;
    }
    return false;
  }

  bool move_among(std::size_t player, std::vector<Vec3> points, const Probe& probe) {
    const Vec3 start = spawns_[player].point;
    std::ranges::stable_sort(
        points, {}, [&](const Vec3& point) { return horizontal(point - start).squaredNorm(); });
    const double share = fair_share(points);
    for (const double room :
         {share + elbow_room, share / 2 + elbow_room, share / 4 + elbow_room, elbow_room, 0.0}) {
      for (const Vec3& point : points) {
        if (try_moving(player, point, probe, room)) return true;
      }
    }
    return false;
  }

  // Half the distance between neighbours on a ring around the points.
  double fair_share(const std::vector<Vec3>& points) const {
    Eigen::AlignedBox3d box;
    for (const Vec3& point : points) box.extend(point);
    return (box.sizes().x() + box.sizes().z()) / static_cast<double>(spawns_.size() + 4);
  }

  // For ground so small and far that the circles stepped over it.
  static std::vector<Vec3> lattice_over(const Base& base) {
    constexpr int side = 256;
    std::vector<Vec3> points;
    for (int x = 0; x < side; ++x) {
      for (int z = 0; z < side; ++z) {
        const Vec3 share((x + 0.5) / side - 0.5, 0, (z + 0.5) / side - 0.5);
        points.emplace_back(base.centre + Vec3(base.rotation * share.cwiseProduct(base.size)));
      }
    }
    return points;
  }

  const World& world_;
  std::vector<Spawn> spawns_;
  std::vector<bool> standing_;  // For each of them: safely, where it will stay.
};

std::vector<Spawn> spawns_on_pads(const World& world, int players) {
  std::vector<PartId> pads;
  Vec3 sum = Vec3::Zero();
  for (std::size_t index = 0; index < world.map().parts.size(); ++index) {
    if (!world.map().parts[index].spawn_pad) continue;
    pads.push_back(static_cast<PartId>(index));
    sum += world.map().parts[index].position;
  }
  if (pads.empty()) {
    throw InputError(
        "the layout `pads` needs a SpawnLocation, and the map has none; name the parts to start on "
        "with the map's `pads`, or use the layout `ring`");
  }
  Placer placer(world);
  placer.place_on_pads(pads, players);
  return placer.facing(sum / static_cast<double>(pads.size()));
}

}  // namespace

std::vector<Spawn> place_spawns(const World& world, SpawnLayout layout, int players) {
  if (players == 0) return {};
  if (layout == SpawnLayout::pads) return spawns_on_pads(world, players);
  const std::optional<Base>& base = world.map().base;
  if (!base || (base->part == PartId::none && base->spots.empty())) {
    fail_without_ground(world, PartId::none);
  }
  Placer placer(world);
  if (layout == SpawnLayout::original) {
    placer.place_as_listed(*base, players);
  } else if (base->part == PartId::none) {
    placer.place_on_area(*base, players);
  } else {
    placer.place_on_part(upright(*base), players);
  }
  return placer.facing(base->centre);
}

}  // namespace reprise
