#include "sim/report/report.hpp"

#include <nlohmann/json.hpp>

#include "sim/report/map_data.hpp"

// Found by the JSON library through the types' namespace. It writes NaN as null.
namespace reprise::report {

#define REPRISE_TO_JSON(Type, ...)                                           \
  static void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {  \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__)) \
  }

static void to_json(Json& json, Tone tone) { json = name_of(tone); }
static void to_json(Json& json, Series::Style style) { json = name_of(style); }

REPRISE_TO_JSON(Axis, label, unit)
REPRISE_TO_JSON(Estimate, value, low, high)
REPRISE_TO_JSON(Guide, at, label)
REPRISE_TO_JSON(Note, text, tone, code)
REPRISE_TO_JSON(Table, title, caption, columns, rows, tones)
REPRISE_TO_JSON(Series::Point, x, y, label)
REPRISE_TO_JSON(Series, name, points, style)
REPRISE_TO_JSON(Curves, title, caption, x, y, series, x_guides, y_guides)
REPRISE_TO_JSON(HeatMap, title, caption, x, y, value, columns, rows, cells)
REPRISE_TO_JSON(Bars::Bar, label, value, series)
REPRISE_TO_JSON(Bars, title, caption, value, bars, guides)
REPRISE_TO_JSON(Matchups, title, caption, names, before, after)

#undef REPRISE_TO_JSON

static void to_json(Json& json, const Layer::Mark& mark) {
  json = {{"position", point_data(mark.position)}, {"label", mark.label}};
  if (mark.yaw) json["yaw"] = *mark.yaw;
}

static void to_json(Json& json, const Layer::Ray& ray) {
  json = {{"from", point_data(ray.from)}, {"to", point_data(ray.to)}};
}

static void to_json(Json& json, const Layer& layer) {
  json = {{"name", layer.name},           {"tone", layer.tone},
          {"marks", layer.marks},         {"rays", layer.rays},
          {"paths", Json::array()},       {"tiles", packed_points(layer.tiles)},
          {"tile_size", layer.tile_size}, {"parts", layer.parts},
          {"hidden", layer.hidden}};
  for (const auto& path : layer.paths) json["paths"].push_back(packed_points(path));
}

static void to_json(Json& json, const MapView& view) {
  Eigen::AlignedBox3d focus;
  for (const Layer& layer : view.layers) {
    for (const Layer::Mark& mark : layer.marks) focus.extend(mark.position);
    for (const Vec3& tile : layer.tiles) focus.extend(tile);
  }
  json = {{"title", view.title},
          {"caption", view.caption},
          {"map", map_data(*view.map, focus)},
          {"layers", view.layers}};
}

}  // namespace reprise::report

namespace reprise {

std::string report_page(const report::Report& report) {
  constexpr auto kinds = names("note", "table", "curves", "heat_map", "bars", "matchups", "map");
  static_assert(kinds.size() == std::variant_size_v<report::Section>);

  report::Json sections = report::Json::array();
  for (const report::Section& section : report.sections) {
    std::visit([&](const auto& content) { sections.push_back(content); }, section);
    sections.back()["kind"] = kinds[section.index()];
  }
  return report::page_html(report.title, {{"kind", "report"},
                                          {"title", report.title},
                                          {"subtitle", report.subtitle},
                                          {"sections", std::move(sections)}});
}

}  // namespace reprise
