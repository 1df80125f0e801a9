#include "sim/world/index.hpp"

#include <algorithm>
#include <numeric>

namespace reprise {
namespace {

// Maps up to this size have all their planes from the start, so no tick on them allocates.
constexpr std::size_t most_solids_baked_at_once = 4096;

std::vector<Bounds> bounds_of_each(const std::vector<Solid>& solids) {
  std::vector<Bounds> bounds;
  bounds.reserve(solids.size());
  for (const Solid& solid : solids) bounds.push_back(bounds_of(solid));
  return bounds;
}

std::vector<Slabs> slabs_of_each(const std::vector<Solid>& solids) {
  std::vector<Slabs> slabs(std::ranges::count_if(solids, is_block_or_wedge));
  for (std::size_t i = 0; i < slabs.size(); ++i) slabs[i] = slabs_of(solids[i]);
  return slabs;
}

Tree tree_of(const Mesh& mesh) {
  std::vector<Solid> triangles;
  triangles.reserve(mesh.triangles.size());
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i)
    triangles.push_back(triangle_solid(corners_of(mesh, i), PartId::none, every_filter));
  return {triangles, bounds_of_each(triangles)};
}

Bounds bounds_of_all(std::span<const Bounds> bounds) {
  return std::accumulate(bounds.begin(), bounds.end(), bounds.front(), joined);
}

}  // namespace

Index::Index(std::shared_ptr<const Map> map, Simd simd)
    : map_(std::move(map)),
      solids_(solids_of(*map_)),
      bounds_(bounds_of_each(solids_)),
      slabs_(slabs_of_each(solids_)),
      tree_(solids_, bounds_),
      columns_(solids_, bounds_),
      simd_(simd),
      planes_(solids_.size()) {
  if (!bounds_.empty()) all_ = bounds_of_all(bounds_);
  const bool destroyables = has_destroyables(*map_);
  for (std::size_t i = 0; i < map_->parts.size(); ++i) {
    const Part& part = map_->parts[i];
    filters_ |= filters_of(part, destroyables);
    has_trusses_ |= part.shape == Shape::truss;
    if (part.shape != Shape::terrain || !map_->terrain || map_->terrain->empty()) continue;
    terrain_part_ = static_cast<PartId>(i);
    terrain_filters_ = filters_of(part, destroyables);
    all_ = bounds_.empty() ? map_->terrain->bounds() : joined(all_, map_->terrain->bounds());
  }
  if (solids_.size() > most_solids_baked_at_once) return;
  for (std::size_t i = 0; i < solids_.size(); ++i) bake(static_cast<std::int32_t>(i));
}

Index::~Index() {
  for (const auto& planes : planes_) delete planes.load();
}

Bounds Index::bounds(PartId part) const {
  if (part == terrain_part_) return map_->terrain->bounds();
  for (const auto run : {solids().first(slabs_.size()), solids().subspan(slabs_.size())}) {
    const auto first = std::ranges::lower_bound(run, part, {}, &Solid::part);
    const auto last = std::ranges::upper_bound(run, part, {}, &Solid::part);
    if (first != last)
      return bounds_of_all(std::span(bounds_).subspan(&*first - solids_.data(), last - first));
  }
  const Vec3& position = map_->parts[static_cast<std::size_t>(part)].position;
  return {position, position};
}

[[gnu::noinline]] const Index::Planes* Index::bake(std::int32_t solid) const {
  auto fresh = std::make_unique<Planes>();
  const Faces faces = append_planes(solids_[solid], fresh->all);
  if (solids_[solid].form == Form::hull || solids_[solid].form == Form::corner_wedge) {
    fresh->faces = slabs_of(bounds_[solid], std::span(fresh->all).first(faces.count));
    if (!faces.are_exact) fresh->triangles = tree_of(*solids_[solid].mesh);
  }
  fresh->sieves = sieves_of(bounds_[solid], fresh->all);
  const Planes* theirs = nullptr;
  return planes_[solid].compare_exchange_strong(theirs, fresh.get()) ? fresh.release() : theirs;
}

}  // namespace reprise
