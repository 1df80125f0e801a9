#include "sim/core/limits.hpp"
#include "sim/text/csv.hpp"
#include "sim/text/numbers.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/map_options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

constexpr auto ray_columns = names("ox", "oy", "oz", "dx", "dy", "dz");

// The origin, then the direction.
using RayRow = Eigen::Matrix<double, 6, 1>;

std::vector<RayRow> read_rays(const Path& file) {
  const CsvTable table(file, ray_columns);
  std::array<std::size_t, ray_columns.size()> columns = {};
  for (std::size_t i = 0; i < columns.size(); ++i) columns[i] = table.column(ray_columns[i]);
  std::vector<RayRow> rays(table.rows());
  for (std::size_t row = 0; row < rays.size(); ++row) {
    for (int i = 0; i < RayRow::SizeAtCompileTime; ++i) {
      // A script may well cast a ray of 9e9 studs; it is cut to 15,000.
      const double limit = i < 3 ? limits::coordinate : 1e100;
      rays[row][i] = table.number(row, columns[i], {-limit, limit});
    }
  }
  return rays;
}

std::string hit_csv(const World& world, const std::optional<Hit>& hit) {
  if (!hit) return "0,,,,,,,,\n";
  std::string row = "1,";
  for (const Vec3& vector : {hit->position, hit->normal}) {
    for (const double number : without_negative_zero(vector)) row += exact_text(number) + ',';
  }
  return row + exact_text(hit->distance) + ',' + csv_cell(world.part(hit->part).path) + '\n';
}

Json hit_json(const World& world, const std::optional<Hit>& hit) {
  if (!hit) return {{"hit", false}};
  return {{"hit", true},
          {"position", json_of(without_negative_zero(hit->position))},
          {"normal", json_of(without_negative_zero(hit->normal))},
          {"distance", hit->distance},
          {"part", world.part(hit->part).path}};
}

Status cast_rays(const Arguments& arguments) {
  const std::vector<RayRow> rays = read_rays(path_of(arguments.required("rays")));
  const LoadedMap loaded = map_of(arguments);
  const World& world = *loaded.world;
  const Filter filter = arguments.has("collidable") ? Filter::collidable : Filter::queryable;
  const bool as_json = arguments.has("json");
  Json hits = Json::array();
  if (!as_json) write_out("hit,x,y,z,nx,ny,nz,distance,part\n");
  for (const RayRow& ray : rays) {
    const auto hit = world.raycast(ray.head<3>(), ray.tail<3>(), filter);
    as_json ? hits.push_back(hit_json(world, hit)) : write_out(hit_csv(world, hit));
  }
  if (as_json) print_json({{"rays", hits}});
  return Status::fine;
}

}  // namespace

Command raycast_command() {
  return {
      .name = "raycast",
      .summary = "Cast rays at a map, as workspace:Raycast does",
      .operands = "MAP",
      .about =
          "Reads a CSV with the columns ox,oy,oz,dx,dy,dz and prints one with "
          "hit,x,y,z,nx,ny,nz,distance,part. The direction's length is the range, up to "
          "15,000 studs. A ray does not hit a part that it starts in.",
      .options = with_map_options({
          {"rays", "FILE", "The rays; other columns are ignored"},
          {"collidable", "", "Hit only parts that collide, as RespectCanCollide does"},
          json_option,
      }),
      .examples = {"reprise raycast game.rbxl --rays rays.csv"},
      .run = cast_rays,
  };
}

}  // namespace reprise::cli
