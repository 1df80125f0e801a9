#include "sim/world/solid.hpp"

#include <algorithm>

namespace reprise {
namespace {

// Roblox's physics treats anything thinner as this thick.
constexpr double least_size = 0.05;

const Mesh& unit_block() {
  static const Mesh mesh = {{{-1, -1, -1},
                             {1, -1, -1},
                             {1, -1, 1},
                             {-1, -1, 1},
                             {-1, 1, -1},
                             {1, 1, -1},
                             {1, 1, 1},
                             {-1, 1, 1}},
                            {{0, 1, 2},
                             {0, 2, 3},
                             {4, 6, 5},
                             {4, 7, 6},
                             {0, 4, 5},
                             {0, 5, 1},
                             {1, 5, 6},
                             {1, 6, 2},
                             {2, 6, 7},
                             {2, 7, 3},
                             {3, 7, 4},
                             {3, 4, 0}}};
  return mesh;
}

const Mesh& unit_wedge() {
  static const Mesh mesh = {
      {{-1, -1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}, {1, 1, 1}, {-1, 1, 1}},
      {{0, 1, 2}, {0, 2, 3}, {0, 5, 4}, {0, 4, 1}, {2, 4, 5}, {2, 5, 3}, {1, 4, 2}, {0, 3, 5}}};
  return mesh;
}

const Mesh& unit_corner_wedge() {
  static const Mesh mesh = {{{-1, -1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}, {1, 1, -1}},
                            {{0, 1, 2}, {0, 2, 3}, {0, 4, 1}, {1, 4, 2}, {2, 4, 3}, {3, 4, 0}}};
  return mesh;
}

Solid plain_solid(const Part& part, Solid solid) {
  const Vec3 half = part.size.cwiseMax(least_size) / 2;
  const double radius = std::min(half.y(), half.z());
  solid.scale = half;
  switch (part.shape) {
    case Shape::wedge:
      solid.form = Form::wedge;
      solid.mesh = &unit_wedge();
      break;
    case Shape::corner_wedge:
      solid.form = Form::corner_wedge;
      solid.mesh = &unit_corner_wedge();
      break;
    case Shape::cylinder:
      solid.form = Form::cylinder;
      solid.scale = {half.x(), radius, radius};
      break;
    case Shape::ball:
      solid.form = Form::ball;
      solid.scale = Vec3::Constant(half.minCoeff());
      break;
    default:
      solid.mesh = &unit_block();
  }
  return solid;
}

void add_triangles(const Solid& piece, std::vector<Solid>& solids) {
  const std::vector<Vec3>& vertices = piece.mesh->vertices;
  for (const auto& [i, j, k] : piece.mesh->triangles) {
    const Vec3 a = piece.to_world(vertices[i]);
    const Vec3 b = piece.to_world(vertices[j]);
    const Vec3 c = piece.to_world(vertices[k]);
    const bool has_area = (b - a).cross(c - a).squaredNorm() > 1e-24;
    if (has_area) solids.push_back(triangle_solid({a, b, c}, piece.part, piece.filters));
  }
}

void add_model(const Part& part, const Model& model, Solid piece, std::vector<Solid>& solids) {
  piece.form = Form::hull;
  for (int axis = 0; axis < 3; ++axis) {
    const bool stretches = part.size[axis] > 0 && model.size[axis] > 0;
    piece.scale[axis] = stretches ? part.size[axis] / model.size[axis] : 1;
  }
  for (const Mesh& mesh : model.pieces) {
    piece.mesh = &mesh;
    if (part.shape == Shape::mesh || mesh.triangles.size() > most_hull_triangles) {
      add_triangles(piece, solids);
    } else if (!mesh.triangles.empty()) {
      solids.push_back(piece);
    }
  }
}

}  // namespace

bool has_destroyables(const Map& map) { return std::ranges::any_of(map.parts, &Part::destroyable); }

Filters filters_of(const Part& part, bool map_has_destroyables) {
  const auto bit_if = [](bool wanted, Filter filter) { return wanted ? bit_of(filter) : 0; };
  return bit_if(part.can_collide || part.can_query, Filter::queryable) |
         bit_if(part.can_collide, Filter::collidable) |
         bit_if(map_has_destroyables ? part.destroyable : part.can_collide, Filter::burstable) |
         bit_if(part.kills, Filter::lethal);
}

std::vector<Solid> solids_of(const Map& map) {
  const bool destroyables = has_destroyables(map);
  std::vector<Solid> solids;
  solids.reserve(map.parts.size());
  for (std::size_t i = 0; i < map.parts.size(); ++i) {
    const Part& part = map.parts[i];
    const Solid placed = {.filters = filters_of(part, destroyables),
                          .part = static_cast<PartId>(i),
                          .axes = part.rotation,
                          .centre = part.position};
    if ((part.shape == Shape::hulls || part.shape == Shape::mesh) && part.model >= 0) {
      add_model(part, map.models[part.model], placed, solids);
    } else if (part.shape != Shape::terrain) {
      solids.push_back(plain_solid(part, placed));
    }
  }
  std::stable_partition(solids.begin(), solids.end(), is_block_or_wedge);
  return solids;
}

Bounds bounds_of(const Solid& solid) {
  const Bounds centre = {solid.centre, solid.centre};
  switch (solid.form) {
    case Form::triangle:
      return bounds_of(solid.corners());
    case Form::ball:
      return grown(centre, solid.scale);
    case Form::block:
      return grown(centre, solid.axes.cwiseAbs() * solid.scale);
    case Form::cylinder: {
      const Vec3 rim = (solid.axes.col(1).cwiseAbs2() + solid.axes.col(2).cwiseAbs2()).cwiseSqrt();
      return grown(centre, solid.axes.col(0).cwiseAbs() * solid.scale.x() + rim * solid.scale.y());
    }
    default: {
      const Vec3 first = solid.to_world(solid.mesh->vertices.front());
      Bounds bounds = {first, first};
      for (const Vec3& vertex : solid.mesh->vertices) {
        const Vec3 point = solid.to_world(vertex);
        bounds = joined(bounds, {point, point});
      }
      return bounds;
    }
  }
}

}  // namespace reprise
