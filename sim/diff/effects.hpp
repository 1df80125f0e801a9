// What came out differently in two runs.
#pragma once

#include <array>
#include <deque>
#include <map>

#include "sim/diff/comparison.hpp"
#include "sim/replay/matching.hpp"

namespace reprise {

// Of numbers and of vectors. Anything else is infinitely far, unless it is equal.
double distance_between(const Value& a, const Value& b);

// Whether a metric says where and how a body happens to be at the end. After a fight, all differ.
bool is_pose(const std::string& key);

// By the share by which it changed, or a quarter of that for a pose. Sizes under 1 count as 1.
Effect weighed(Change change);

// Lines up each player's events of each type, the first with the first, in bounded memory.
class EventLedger {
 public:
  // The headings and the comparer must outlive it.
  EventLedger(const Heading& a, const Heading& b, const EventComparer& comparer);

  // Side 0 is run a.
  void add(int side, std::span<const Event> events);

  // Events that happen more or less often.
  std::vector<Effect> count_effects() const;
  // Of those that happen as often, the first with another time or detail.
  std::vector<Effect> detail_effects() const;

 private:
  struct Account {
    std::array<int, 2> counts{};
    std::array<Event, 2> firsts;
    std::deque<Event> unmatched;  // Of the side that is ahead.
    std::optional<Change> change;
  };

  void line_up(Account& account, int side, const Event& event) const;
  std::optional<Change> change_between(const Event& a, const Event& b) const;

  std::array<const Heading*, 2> headings_;
  const EventComparer& comparer_;
  std::map<std::pair<std::string_view, std::string>, Account> accounts_;  // By entity and type.
};

}  // namespace reprise
