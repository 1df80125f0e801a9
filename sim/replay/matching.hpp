// Two layouts, matched by name, so that a field that came later breaks no comparison.
#pragma once

#include <vector>

#include "sim/replay/difference.hpp"
#include "sim/replay/frames.hpp"

namespace reprise {

struct ColumnPair {
  std::size_t a = 0;
  std::size_t b = 0;
};

struct ColumnMatch {
  std::vector<ColumnPair> pairs;    // Of one name and type, in the order of layout a.
  std::vector<std::size_t> only_a;  // Fields that the other layout lacks, of entities that it has.
  std::vector<std::size_t> only_b;
  bool identical = false;
};

ColumnMatch match_columns(const Layout& a, const Layout& b);

// Compares states bit for bit, choices by name and parts by path. The headings must outlive it.
class StateComparer {
 public:
  StateComparer(const Heading& a, const Heading& b);

  const ColumnMatch& match() const { return match_; }

  std::optional<Difference> first_difference(Tick tick, std::span<const Cell> a,
                                             std::span<const Cell> b) const;

 private:
  bool same(const ColumnPair& pair, std::span<const Cell> a, std::span<const Cell> b) const;

  const Heading& heading_a_;
  const Heading& heading_b_;
  StateValues values_a_;
  StateValues values_b_;
  ColumnMatch match_;
  bool same_paths_ = true;  // Of all parts, in order.
};

// Picks out the events of the types that both runs' programs knew. The headings must outlive it.
class EventComparer {
 public:
  EventComparer(const Heading& a, const Heading& b);

  bool is_shared(const Event& event) const;

  // Of the events of one tick. Details count if both have them.
  std::optional<Difference> first_difference(Tick tick, std::span<const Event> a,
                                             std::span<const Event> b) const;

 private:
  const Heading& heading_a_;
  const Heading& heading_b_;
  std::vector<std::string> unshared_;
};

// A player's name, or "game".
std::string_view entity_of(const Event& event, const Heading& heading);

}  // namespace reprise
