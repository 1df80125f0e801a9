#include "sim/replay/matching.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace reprise {
namespace {

bool same_paths(const std::shared_ptr<const Map>& a, const std::shared_ptr<const Map>& b) {
  return a == b || std::ranges::equal(a->parts, b->parts, {}, &Part::path, &Part::path);
}

std::vector<std::size_t> unpaired(const Layout& layout, const std::vector<bool>& paired,
                                  const Layout& other) {
  std::set<std::string_view> entities;
  for (const EntityColumns& entity : entities_of(other)) entities.insert(entity.name);
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < layout.size(); ++i) {
    if (!paired[i] && entities.contains(layout[i].entity)) columns.push_back(i);
  }
  return columns;
}

}  // namespace

ColumnMatch match_columns(const Layout& a, const Layout& b) {
  ColumnMatch match{.identical = a == b};
  if (match.identical) {
    for (std::size_t i = 0; i < a.size(); ++i) match.pairs.push_back({i, i});
    return match;
  }
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> in_b;
  for (std::size_t i = 0; i < b.size(); ++i) in_b[{b[i].entity, b[i].field}] = i;
  std::vector<bool> paired_a(a.size());
  std::vector<bool> paired_b(b.size());
  for (std::size_t i = 0; i < a.size(); ++i) {
    const auto found = in_b.find({a[i].entity, a[i].field});
    if (found == in_b.end() || b[found->second].type != a[i].type) continue;
    match.pairs.push_back({i, found->second});
    paired_a[i] = true;
    paired_b[found->second] = true;
  }
  match.only_a = unpaired(a, paired_a, b);
  match.only_b = unpaired(b, paired_b, a);
  return match;
}

StateComparer::StateComparer(const Heading& a, const Heading& b)
    : heading_a_(a),
      heading_b_(b),
      values_a_(a),
      values_b_(b),
      match_(match_columns(a.state, b.state)),
      same_paths_(std::ranges::equal(a.maps, b.maps, same_paths)) {}

bool StateComparer::same(const ColumnPair& pair, std::span<const Cell> a,
                         std::span<const Cell> b) const {
  const Column& column = heading_a_.state[pair.a];
  if (column.type == CellType::choice) {
    return column.choices[a[pair.a]] == heading_b_.state[pair.b].choices[b[pair.b]];
  }
  if (column.type == CellType::part && !same_paths_) {
    return values_a_.part_path(a, pair.a) == values_b_.part_path(b, pair.b);
  }
  return a[pair.a] == b[pair.b];
}

std::optional<Difference> StateComparer::first_difference(Tick tick, std::span<const Cell> a,
                                                          std::span<const Cell> b) const {
  if (match_.identical && same_paths_ && std::equal(a.data(), a.data() + a.size(), b.data())) {
    return {};
  }
  // A velocity that changes moves the position in the same tick, but is nearer to the cause.
  std::optional<ColumnPair> first;
  for (const ColumnPair& pair : match_.pairs) {
    if (same(pair, a, b)) continue;
    const Column& column = heading_a_.state[pair.a];
    if (first) {
      const Column& earlier = heading_a_.state[first->a];
      if (earlier.entity != column.entity || !earlier.field.starts_with("position.")) break;
      if (!column.field.starts_with("velocity.")) continue;
    }
    first = pair;
  }
  if (!first) return {};
  const Column& column = heading_a_.state[first->a];
  return Difference{tick, column.entity, column.field, values_a_.at(a, first->a),
                    values_b_.at(b, first->b)};
}

EventComparer::EventComparer(const Heading& a, const Heading& b) : heading_a_(a), heading_b_(b) {
  const std::set<std::string> types_a(a.event_types.begin(), a.event_types.end());
  const std::set<std::string> types_b(b.event_types.begin(), b.event_types.end());
  std::ranges::set_symmetric_difference(types_a, types_b, std::back_inserter(unshared_));
}

bool EventComparer::is_shared(const Event& event) const {
  return !std::ranges::binary_search(unshared_, event.type);
}

std::optional<Difference> EventComparer::first_difference(Tick tick, std::span<const Event> a,
                                                          std::span<const Event> b) const {
  const auto only_in = [tick](const Event& event, const Heading& heading, bool is_a) {
    return Difference{tick, std::string(entity_of(event, heading)), "events." + event.type, is_a,
                      !is_a};
  };
  for (;; a = a.subspan(1), b = b.subspan(1)) {
    while (!a.empty() && !is_shared(a[0])) a = a.subspan(1);
    while (!b.empty() && !is_shared(b[0])) b = b.subspan(1);
    if (a.empty() && b.empty()) return {};
    if (a.empty()) return only_in(b[0], heading_b_, false);
    const std::string_view entity = entity_of(a[0], heading_a_);
    if (b.empty() || a[0].type != b[0].type || entity != entity_of(b[0], heading_b_)) {
      return b.size() > a.size() ? only_in(b[0], heading_b_, false)
                                 : only_in(a[0], heading_a_, true);
    }
    for (const NamedValue& detail : a[0].details) {
      const Value* other = b[0].find(detail.name);
      if (other == nullptr || *other == detail.value) continue;
      return Difference{tick, std::string(entity), "events." + a[0].type + "." + detail.name,
                        detail.value, *other};
    }
  }
}

std::string_view entity_of(const Event& event, const Heading& heading) {
  return event.player == nobody ? std::string_view("game") : heading.players[event.player].name;
}

}  // namespace reprise
