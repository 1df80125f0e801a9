#include "tools/cli/map_options.hpp"

#include "sim/scenario/overrides.hpp"
#include "tools/cli/json.hpp"

namespace reprise::cli {
namespace {

constexpr std::array<Option, 6> map_options = {{
    {"root", "PATH", "Load only this branch, such as ServerStorage/Maps/Bridge"},
    {"base", "NAME", "The part or folder that players start on"},
    {"exclude", "PATTERN", "Leave out the parts whose paths match", true},
    {"kills", "PATTERN", "Make the parts whose paths match lethal", true},
    {"pads", "PATTERN", "Make the parts whose paths match spawn pads", true},
    {"scale", "FACTOR", "Studs for each unit of the file"},
}};

}  // namespace

std::vector<Option> with_map_options(std::vector<Option> options) {
  options.insert(options.end(), map_options.begin(), map_options.end());
  return options;
}

Node map_node_of(const Arguments& arguments) {
  Node map = {.kind = Node::Kind::map, .children = {text_node("file", arguments.operands[0], {})}};
  for (const Option& option : map_options) {
    Node values = {.kind = Node::Kind::list, .key = std::string(option.name)};
    for (const std::string& value : arguments.all(option.name)) {
      values.children.push_back(text_node(option.name, value, option_place(option.name, value)));
    }
    if (values.children.empty()) continue;
    map.children.push_back(option.repeats ? values : values.children.back());
  }
  return map;
}

LoadedMap map_of(const Arguments& arguments) { return load_map(map_node_of(arguments), {}); }

Json base_json(const LoadedMap& loaded) {
  const std::optional<Base>& base = loaded.world->map().base;
  if (!base) return nullptr;
  return {{"part", base->part == PartId::none ? Json() : Json(loaded.world->part(base->part).path)},
          {"choice", loaded.base_choice},
          {"centre", json_of(base->centre)},
          {"size", json_of(base->size)}};
}

}  // namespace reprise::cli
