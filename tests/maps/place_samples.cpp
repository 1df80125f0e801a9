#include "sim/maps/roblox/md5.hpp"
#include "tests/maps/place_writer.hpp"

namespace reprise::test {
namespace {

std::string box_corners(Triple low, Triple high) {
  std::string bytes;
  for (int corner = 0; corner < 8; ++corner) {
    for (int axis = 0; axis < 3; ++axis) bytes += word(((corner >> axis & 1) ? high : low)[axis]);
  }
  return bytes;
}

std::string box_faces() {
  std::string bytes;
  for (const char corner : std::string("046062137175015054267273023031457476")) {
    bytes += word(static_cast<std::uint32_t>(corner - '0'));
  }
  return bytes;
}

std::string listed_box(Triple low, Triple high) {
  const std::string translation = word(16U) + std::string(16, '\0');
  const std::string rotation = word(16U) + std::string(12, '\0') + word(1.0F);
  return translation + rotation + word(24U) + word(4U) + box_corners(low, high) + word(36U) +
         box_faces();
}

}  // namespace

std::string arch_hulls(std::uint32_t version) {
  const std::string kind = version == 7 ? "\2" : "";
  const std::string mass(version >= 6 ? 40 : 0, '\0');
  return "CSGPHS" + word(version) + kind + mass + listed_box({-6, -5, -1}, {-4, 3, 1}) +
         listed_box({4, -5, -1}, {6, 3, 1}) + listed_box({-6, 3, -1}, {6, 5, 1});
}

std::string coded_hulls() {
  // After the first face, the other seven of an octahedron are C C L C L L E.
  const std::string code = word(0b0'0'101'0'101'101'111U);
  std::string vertices;
  for (const Triple& vertex :
       std::vector<Triple>{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, -1, 0}, {-1, 0, 0}, {0, 0, -1}}) {
    for (const float coordinate : vertex) vertices += word(coordinate);
  }
  const std::string raw = word(2U) + word(0U) + word(36U) + box_faces() + word(2U) + word(0U) +
                          word(24U) + box_corners({-1, 2, -1}, {1, 4, 1});
  const std::string header = word(1U) + word(6U) + word(8U) + word(0U) + word(0U) +
                             word(static_cast<std::uint32_t>(raw.size())) + word(15U) + word(4U) +
                             word(72U) + std::string(24, '\0');
  return "CSGPHS" + word(8U) + std::string("\2\0", 2) + zstd_frame(header + raw + code + vertices);
}

std::string smooth_grid(const std::function<int(int x, int y, int z)>& occupancy) {
  constexpr char grass_with_occupancy = 0x42;
  std::string grid = "\1\5";
  std::array<int, 3> last = {};
  for (int chunk = 0; chunk < 8; ++chunk) {
    const std::array at = {chunk % 2 - 1, chunk / 2 % 2 - 1, chunk / 4 - 1};
    for (int byte = 0; byte < 12; ++byte) {
      grid += static_cast<char>((at[byte % 3] - last[byte % 3]) >> (24 - byte / 3 * 8));
    }
    last = at;
    const auto voxel = [&](int i) {
      return occupancy(32 * at[0] + i % 32, 32 * at[1] + i / 1024, 32 * at[2] + i / 32 % 32);
    };
    for (int start = 0, end = 0; start < 32 * 1024; start = end) {
      const int value = voxel(start);
      while (end < 32 * 1024 && end - start < 256 && voxel(end) == value) ++end;
      const bool is_run = end - start > 1;
      grid += static_cast<char>((value > 0 ? grass_with_occupancy : 0) | (is_run ? 0x80 : 0));
      if (value > 0) grid += static_cast<char>(value);
      if (is_run) grid += static_cast<char>(end - start - 1);
    }
  }
  return grid;
}

std::vector<Item> sample_place() {
  const CFrame quarter_turn = {{30, 2, 0}, {0, 0, 1, 0, 1, 0, -1, 0, 0}, 0x20};
  const Properties arch = {{"PhysicalConfigData", SharedBlob{arch_hulls(7)}},
                           {"InitialSize", Triple{12, 10, 2}}};
  const std::vector<Item> world = {
      brick("Part", "Baseplate", {200, 2, 200}, {0, -1, 0}, {{"Color3uint8", Color3{0xff4b974b}}}),
      brick("Part", "Ball", {4, 4, 4}, {10, 2, 0},
            {{"shape", Token{0}}, {"BrickColor", BrickColor{21}}}),
      brick("Seat", "Log", {8, 2, 2}, {20, 1, 0}, {{"shape", Token{2}}}),
      brick("WedgePart", "Ramp", {4, 4, 8}, {}, {{"CFrame", quarter_turn}}),
      brick("CornerWedgePart", "Corner", {4, 4, 4}, {40, 2, 0}),
      brick("TrussPart", "Ladder", {2, 20, 2}, {50, 10, 0}),
      brick("SpawnLocation", "Pad", {6, 1, 6}, {0, 0.5, 20}),
      brick("SpawnLocation", "Closed", {6, 1, 6}, {0, 0.5, 30}, {{"Enabled", false}}),
      brick("Part", "Fog", {4, 0.001F, 4}, {60, 2, 0},
            {{"CanCollide", false}, {"CanQuery", false}, {"Transparency", 0.5F}}),
      folder("Folder", "Destroyables",
             {brick("UnionOperation", "Arch", {24, 10, 2}, {0, 5, -20}, arch)}),
      brick("MeshPart", "Rock", {2, 2, 2}, {70, 1, 0}),
  };
  const std::vector<Item> planks = {brick("Part", "Plank", {4, 1, 30}, {0, 0, 0}),
                                    brick("Part", "Rail", {1, 3, 30}, {-2, 2, 0}),
                                    brick("Part", "Rail", {1, 3, 30}, {2, 2, 0})};
  return {
      folder("Workspace", "Workspace", world,
             {{"Gravity", 98.1F}, {"FallenPartsDestroyHeight", -100.0F}}),
      folder("StarterPlayer", "StarterPlayer", {},
             {{"CharacterWalkSpeed", 24.0F}, {"CharacterJumpPower", 60.0F}}),
      folder("ServerStorage", "ServerStorage",
             {folder("Folder", "Maps", {folder("Model", "Bridge", planks)})}),
  };
}

std::vector<Item> old_place() {
  const Properties key = {{"PhysicsData", Blob{"CSGK" + roblox::md5_text(arch_hulls(3))}},
                          {"InitialSize", Triple{12, 10, 2}}};
  const Item entry = folder("BinaryStringValue", "Value", {}, {{"Value", Blob{arch_hulls(3)}}});
  return {
      folder("Workspace", "Workspace", {brick("UnionOperation", "U", {24, 10, 2}, {0, 5, 0}, key)}),
      folder("CSGDictionaryService", "Dictionary", {entry})};
}

}  // namespace reprise::test
