#include "sim/core/limits.hpp"
#include "sim/maps/load.hpp"
#include "sim/maps/yaml_map.hpp"
#include "tools/cli/schema/schema.hpp"
#include "tools/cli/schema/values.hpp"

namespace reprise::cli::schema {
namespace {

Json size_in_studs() { return vector({0, 2 * limits::coordinate}); }

Json part() {
  return keys(part_keys,
              {
                  {"name", text(), "Its path, such as Stairs/Top"},
                  {"shape", choice(enum_names<Shape>), "Default: block"},
                  {"size", size_in_studs(), "In studs"},
                  {"position", point(), "Of its centre"},
                  {"orientation", vector({-3600, 3600}), "Degrees, as in Studio"},
                  {"rotation", list_of(vector({-2, 2})),
                   "The three rows of a matrix, in place of orientation"},
                  {"model", text(), "For the shapes hulls and mesh: a name under models"},
                  {"color", any_of({text(), vector({0, 255})}),
                   "Such as \"#4b974b\", [75, 151, 75] or green"},
                  {"transparency", number({0, 1}), "For the viewer"},
                  {"can_collide", flag(), "Whether it stops characters"},
                  {"can_query", flag(), "Whether rays hit it"},
                  {"kills", flag(), "Whether touching it kills"},
                  {"destroyable", flag(), "As if it were in the folder Destroyables"},
                  {"spawn_pad", flag(), "Whether it is a SpawnLocation"},
              });
}

Json pickup() {
  return keys(pickup_keys,
              {
                  {"kind", choice(enum_names<PickupKind>), "What it gives"},
                  {"position", point(), "Of its centre"},
              },
              pickup_keys);
}

Json models_by_name() {
  const Json piece =
      keys(piece_keys,
           {
               {"vertices", list_of(point()), "In the model's own frame"},
               {"triangles", list_of(vector({0, 1e9})), "Three vertices each, counted from 0"},
           },
           piece_keys);
  const Json model =
      keys(model_keys,
           {
               {"size", size_in_studs(), "The size of a part that leaves it unscaled"},
               {"pieces", list_of(piece), "Convex hulls, or the surfaces of a mesh"},
           },
           model_keys);
  return {{"type", "object"}, {"additionalProperties", model}};
}

Json map_with(Names accepted) {
  return keys(accepted,
              {
                  {"file", text(), "A Roblox place or model, or an OBJ, glTF or YAML map"},
                  {"root", text(), "Load only this branch, such as ServerStorage/Maps/Bridge"},
                  {"base", text(), "The part or folder that players start on"},
                  {"exclude", one_or_list_of(text()), "Leave out the parts whose paths match"},
                  {"kills", one_or_list_of(text()), "Make the parts whose paths match lethal"},
                  {"pads", one_or_list_of(text()), "Make the parts whose paths match spawn pads"},
                  {"scale", number({1e-4, 1e4}), "Studs for each unit of the file"},
                  {"name", text(), "Shown in reports"},
                  {"parts", list_of(part()), "The geometry"},
                  {"pickups", list_of(pickup()), "What players can collect"},
                  {"models", models_by_name(), "Geometry for parts of the shapes hulls and mesh"},
                  {"terrain", text(), "A place's SmoothGrid, in base64"},
              });
}

}  // namespace

Json map_file() { return map_with(map_file_keys); }

Json map_in_scenario() { return any_of({text(), map_with(map_keys)}); }

}  // namespace reprise::cli::schema
