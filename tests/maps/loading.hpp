#pragma once

#include <algorithm>
#include <string>

#include "sim/maps/load.hpp"
#include "tests/support/near.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {

// `map` is what a scenario in `folder` has after "map:".
inline LoadedMap map_in(const Path& folder, const std::string& map) {
  return load_map(parse_yaml(map, Place::in("scenario.yaml")), folder / "scenario.yaml");
}

inline LoadedMap map_from(const std::string& bytes, const std::string& name = "map.rbxl",
                          const std::string& keys = "") {
  const Sandbox sandbox;
  sandbox.write(name, bytes);
  return map_in(sandbox.path(), "{file: " + name + ", " + keys + "}");
}

inline const Part& part_of(const LoadedMap& loaded, std::string_view path) {
  return loaded.world->part(find_part(loaded.world->map(), path, {}));
}

// -1 for a miss.
inline double distance_to_hit(const LoadedMap& loaded, const Vec3& origin, const Vec3& direction) {
  const auto hit = loaded.world->raycast(origin, direction, Filter::queryable);
  return hit ? hit->distance : -1;
}

inline std::string remarks_of(const LoadedMap& loaded) {
  std::string text;
  for (const std::string& remark : loaded.remarks) text += remark + '\n';
  return text;
}

inline std::string paths_of(const LoadedMap& loaded) {
  std::string text;
  for (const Part& part : loaded.world->map().parts) text += (text.empty() ? "" : " ") + part.path;
  return text;
}

inline bool same_models(const Model& a, const Model& b) {
  return a.size == b.size && std::ranges::equal(a.pieces, b.pieces, [](auto& x, auto& y) {
           return x.vertices == y.vertices && x.triangles == y.triangles;
         });
}

inline bool same_parts(const Map& a, const Map& b) {
  const auto plain = [](const Part& p) {
    return std::tie(p.path, p.shape, p.size, p.position, p.rotation, p.color, p.transparency,
                    p.can_collide, p.can_query, p.kills, p.destroyable, p.spawn_pad);
  };
  return std::ranges::equal(a.parts, b.parts, [&](const Part& x, const Part& y) {
    return plain(x) == plain(y) &&
           (x.model < 0 || same_models(a.models[x.model], b.models[y.model]));
  });
}

}  // namespace reprise::test
