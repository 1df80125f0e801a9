#include <ctime>

#include "sim/core/random.hpp"
#include "tests/maps/loading.hpp"
#include "tests/maps/place_writer.hpp"

namespace reprise::test {
namespace {

// Turned parts on tiles, without a base. One in fourteen is a union with hulls of its own, up to
// 500 kinds.
std::string large_place(int parts, const std::vector<std::string>& blobs) {
  Random random(1, "large place");
  const int side = static_cast<int>(std::sqrt(parts));
  std::vector<Item> items;
  for (int i = 0; i < parts; ++i) {
    const auto sine = static_cast<float>(random.between(-1, 1));
    const float cosine = std::sqrt(1 - sine * sine);
    const int row = i / side;
    const CFrame frame = {{8.0F * (i % side), i % 3 == 0 ? 3.0F : 0.0F, 8.0F * row},
                          {cosine, 0, sine, 0, 1, 0, -sine, 0, cosine}};
    Properties properties = {{"CFrame", frame}};
    if (i % 14 == 0) {
      properties.emplace("PhysicalConfigData", SharedBlob{blobs[i / 14 % 500 % blobs.size()]});
      properties.emplace("InitialSize", Triple{20, 20, 20 + 0.01F * (i / 14 % 500)});
    }
    items.push_back(
        brick(i % 14 == 0 ? "UnionOperation" : "Part", "Part", {12, 2, 12}, {}, properties));
  }
  return binary_place({folder("Workspace", "Workspace", std::move(items))});
}

}  // namespace

// A measurement: run it with --no-skip. It leaves its places in the current folder.
TEST_CASE("load times" * doctest::skip()) {
  std::vector<std::string> blobs;
  for (const char* name : {"3", "5", "7", "8_00", "8_05", "8_raw_hulls_206"}) {
    blobs.push_back(
        read_bytes(real_maps_folder() / "hulls" / ("CSGPHS_" + std::string(name) + ".data")));
  }
  for (const int parts : {7000, 50'000, 500'000}) {
    const std::string file = "place-" + std::to_string(parts) + ".rbxl";
    write_file(file, large_place(parts, blobs));
    const std::clock_t start = std::clock();
    const LoadedMap loaded = map_in("", file);
    MESSAGE(file, ": ", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, " s");
    CHECK(std::ssize(loaded.world->map().parts) == parts);
  }
}

}  // namespace reprise::test
