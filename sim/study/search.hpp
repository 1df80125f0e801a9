// Finds a point of low cost without derivatives, which steps and noise would make useless: first an
// even spread of points, then NLopt's Subplex from the best of them, then its DIRECT.
#pragma once

#include <functional>
#include <map>

#include "sim/study/knob.hpp"

namespace reprise::study {

// Thrown by a cost function when the user has had enough.
struct Interrupted {};

// Points to try, for each knob that is free.
struct Effort {
  int spread = 0;
  int starts = 0;  // Of a descent; this one is in all.
  int descent = 0;
  int exploration = 0;
};

class Search {
 public:
  // Takes several points, so that they can run in parallel.
  using Costs = std::function<std::vector<double>(std::span<const Point>)>;

  // A cost of 0 ends a search. Values are told apart down to `resolution` of their range.
  Search(std::span<const Knob> knobs, Costs costs, double resolution);

  // Today's values, brought within the bounds.
  Point home() const;

  double cost(const Point& point);

  // The best point that differs from `start` only in the free knobs; of several that cost nothing,
  // the nearest to it.
  Point solve(const Point& start, std::span<const std::size_t> free, const Effort& effort);

  // The nearest value that the search tells apart, within the bounds.
  double snapped(std::size_t knob, double value) const;

  // In shares of the knobs' ranges.
  double distance(const Point& a, const Point& b) const;

 private:
  class Descent;

  void evaluate(std::span<const Point> points);
  // A range that spans orders of magnitude is searched by ratios.
  double value_at(std::size_t knob, double share) const;
  double share_of(std::size_t knob, double value) const;

  std::vector<Knob> knobs_;
  Costs costs_;
  std::vector<double> grains_;
  std::map<Point, double> known_;
};

// Numbers within `reach` of the value, the roundest first, and ending with the value itself.
std::vector<double> round_numbers_near(double value, double reach);

}  // namespace reprise::study
