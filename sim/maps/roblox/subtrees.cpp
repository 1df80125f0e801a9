#include "sim/maps/roblox/subtrees.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/maps/paths.hpp"
#include "sim/text/words.hpp"

namespace reprise::roblox {
namespace {

constexpr std::size_t fewest_parts_in_a_map = 3;
constexpr std::size_t most_listed_maps = 12;
constexpr std::size_t longest_name = 400;  // bytes: Studio's 100 characters

}  // namespace

std::string name_in_path(const Instance& instance) {
  return valid_utf8(instance.name.substr(0, longest_name));
}

Subtrees::Subtrees(const Document& document, const Place& place)
    : document_(document), parts_(document.size()) {
  std::vector<InstanceId> order;
  document.walk(Document::top, [&](InstanceId id, int depth) {
    if (depth > deepest_instance) fail_as_too_deep(place);
    order.push_back(id);
  });
  for (auto id = order.rbegin(); *id != Document::top; ++id) {
    parts_[*id] += is_part(document[*id].kind) ? 1 : 0;
    parts_[document[*id].parent] += parts_[*id];
  }
}

InstanceId Subtrees::world() const {
  InstanceId id = document_[Document::top].first_child;
  while (id != no_instance && document_[id].kind != Kind::workspace) {
    id = document_[id].next_sibling;
  }
  return id == no_instance ? Document::top : id;
}

InstanceId Subtrees::find(const Node& path) const {
  std::string dotless = path.as_text();
  std::ranges::replace(dotless, '.', '/');
  for (std::vector<std::string_view> wanted : {split_path(path.text), split_path(dotless)}) {
    if (wanted.size() > 1 && wanted.front() == "game") wanted.erase(wanted.begin());
    InstanceId best = no_instance;
    std::tuple<bool, bool, std::size_t> best_rank;
    document_.walk(Document::top, [&](InstanceId id, int depth) {
      if (wanted.empty() || depth < std::ssize(wanted)) return;
      InstanceId above = id;
      for (auto name = wanted.rbegin(); name != wanted.rend(); ++name) {
        const Instance& instance = document_[above];
        const bool is_service = instance.parent == Document::top;
        if (!same_name(*name, name_in_path(instance)) &&
            !(is_service && same_name(*name, instance.class_name))) {
          return;
        }
        above = instance.parent;
      }
      const std::tuple rank(above == Document::top, document_[id].name == wanted.back(),
                            parts_[id]);
      if (best != no_instance && rank <= best_rank) return;
      best = id;
      best_rank = rank;
    });
    if (best != no_instance) return best;
  }
  fail(path.place,
       fmt::format("the file has nothing at {}; {}", in_quotes(path.text), list(maps())));
}

std::vector<InstanceId> Subtrees::maps() const {
  std::vector<InstanceId> found;
  collect_maps(Document::top, 0, found);
  std::ranges::stable_sort(found, std::greater(), [&](InstanceId id) { return parts_[id]; });
  return found;
}

// A map is a model, a folder of parts, or whatever is in a branch named like "Maps". Tools and
// bodies are not.
void Subtrees::collect_maps(InstanceId id, int depth, std::vector<InstanceId>& maps) const {
  const Instance& instance = document_[id];
  if (parts_[id] < fewest_parts_in_a_map || instance.class_name == "Tool") return;
  std::size_t own_parts = 0;
  for (auto child = instance.first_child; child != no_instance;
       child = document_[child].next_sibling) {
    if (document_[child].class_name == "Humanoid" && depth > 1) return;
    own_parts += is_part(document_[child].kind) ? 1 : 0;
  }
  const auto holds_maps = [](const Instance& holder) {
    return folded_name(name_in_path(holder)).ends_with("maps");
  };
  const bool is_whole = depth > 0 && !holds_maps(instance) &&
                        (instance.class_name == "Model" || holds_maps(document_[instance.parent]));
  const bool is_map = depth > 0 && (is_whole || own_parts >= fewest_parts_in_a_map);
  if (is_map || instance.kind == Kind::workspace) maps.push_back(id);
  if (is_map && (is_whole || depth > 1)) return;
  for (auto child = instance.first_child; child != no_instance;
       child = document_[child].next_sibling) {
    collect_maps(child, depth + 1, maps);
  }
}

std::string Subtrees::list(const std::vector<InstanceId>& maps) const {
  if (maps.empty()) {
    return "it holds no map, so leave `root` out or check that it is the right file";
  }
  std::string text = "pick one of its maps with `root`:";
  for (std::size_t i = 0; i < std::min(maps.size(), most_listed_maps); ++i) {
    text += fmt::format("{} {} ({})", i == 0 ? "" : ",", in_quotes(path_of(maps[i])),
                        counted(parts_[maps[i]], "part"));
  }
  if (maps.size() > most_listed_maps) {
    text += fmt::format(" and {} smaller", maps.size() - most_listed_maps);
  }
  return text;
}

bool Subtrees::is_within(InstanceId id, InstanceId ancestor) const {
  while (id != no_instance && id != ancestor) id = document_[id].parent;
  return id == ancestor;
}

std::string Subtrees::path_of(InstanceId id) const {
  const InstanceId parent = document_[id].parent;
  return (parent == Document::top ? "" : path_of(parent) + '/') + name_in_path(document_[id]);
}

}  // namespace reprise::roblox
