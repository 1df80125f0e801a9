// A report as plain data. A command fills one in, and report_page draws it:
//
//   report::Report page{.title = "Sweep", .subtitle = "scenarios/gap.yaml, 200 seeds a point"};
//   page.sections.emplace_back(report::Curves{.title = "Range", .x = {"forward_per_tau"}, ...});
//   write_file(file, report_page(page));
//
// Every string is shown as text. A number that is NaN is a gap.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/world/map.hpp"

namespace reprise::report {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

enum class Tone { plain, good, warning, bad };
constexpr auto names_of(Tone) { return names("plain", "good", "warning", "bad"); }

struct Axis {
  std::string label;
  std::string unit;  // With "%", values are shares of 1 and are shown as percentages.
};

struct Estimate {
  double value = missing;
  double low = missing;
  double high = missing;
};

// A dashed line across a chart: a target, or today's value.
struct Guide {
  double at = 0;
  std::string label;
};

struct Note {
  std::string text;
  Tone tone = Tone::plain;
  std::string code;  // A command or a scenario, shown with a button that copies it.
};

// Columns of numbers align right, and a click on a heading sorts.
struct Table {
  std::string title;
  std::string caption;
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> rows;
  std::vector<Tone> tones;  // Of each row, or empty.
};

struct Series {
  enum class Style { line, points, line_and_points };
  struct Point {
    double x = 0;
    Estimate y;         // Its interval is a band around a line, or a bar through a point.
    std::string label;  // Shown when the pointer is near.
  };
  std::string name;
  std::vector<Point> points;
  Style style = Style::line;
};
constexpr auto names_of(Series::Style) { return names("line", "points", "line_and_points"); }

struct Curves {
  std::string title;
  std::string caption;
  Axis x;
  Axis y;
  std::vector<Series> series;
  std::vector<Guide> x_guides;
  std::vector<Guide> y_guides;
};

struct HeatMap {
  std::string title;
  std::string caption;
  Axis x;
  Axis y;
  Axis value;
  std::vector<std::string> columns;          // Left to right.
  std::vector<std::string> rows;             // Bottom to top.
  std::vector<std::vector<Estimate>> cells;  // [row][column]
};

// Level bars from zero, top to bottom.
struct Bars {
  struct Bar {
    std::string label;
    Estimate value;
    std::string series;  // Bars of one label and different series stand together.
  };
  std::string title;
  std::string caption;
  Axis value;
  std::vector<Bar> bars;
  std::vector<Guide> guides;
};

// How often the row beats the column, from 0 to 1. With `after`, the change is drawn too.
struct Matchups {
  std::string title;
  std::string caption;
  std::vector<std::string> names;
  std::vector<std::vector<Estimate>> before;  // [row][column]
  std::vector<std::vector<Estimate>> after;   // Empty without a patch.
};

// Things drawn on a map in one colour, with an entry in the legend that hides them.
struct Layer {
  struct Mark {
    Vec3 position = Vec3::Zero();
    std::string label;
    std::optional<double> yaw;  // With it, a character whose root is there; without, a dot.
  };
  struct Ray {
    Vec3 from = Vec3::Zero();
    Vec3 to = Vec3::Zero();
  };
  std::string name;
  Tone tone = Tone::plain;  // Plain layers take the palette's colours in turn.
  std::vector<Mark> marks;
  std::vector<Ray> rays;
  std::vector<std::vector<Vec3>> paths;
  std::vector<Vec3> tiles;  // Centres of level squares that lie on surfaces.
  double tile_size = 4;
  std::vector<PartId> parts;  // Painted in the layer's colour.
  bool hidden = false;        // Until the reader turns it on.
};

struct MapView {
  std::string title;
  std::string caption;
  const Map* map = nullptr;  // Must outlive the call to report_page.
  std::vector<Layer> layers;
};

using Section = std::variant<Note, Table, Curves, HeatMap, Bars, Matchups, MapView>;

struct Report {
  std::string title;
  std::string subtitle;
  std::vector<Section> sections;
};

}  // namespace reprise::report

namespace reprise {

// One self-contained HTML page.
std::string report_page(const report::Report& report);

}  // namespace reprise
