// Maps that are plain triangles. Each named object becomes a part of Shape::mesh.
#pragma once

#include "sim/maps/contents.hpp"

namespace reprise {

MapContents read_obj(const std::string& text, const Path& file);
MapContents read_gltf(std::string_view bytes, const Path& file);

// `mesh` is in world space. Its vertices that no triangle uses are dropped.
void add_mesh_part(const std::string& path, const Mesh& mesh, std::uint32_t color, Map& map);

}  // namespace reprise
