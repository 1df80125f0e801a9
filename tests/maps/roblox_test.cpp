#include "sim/core/random.hpp"
#include "sim/maps/roblox/md5.hpp"
#include "sim/maps/roblox/place.hpp"
#include "tests/maps/loading.hpp"
#include "tests/maps/place_writer.hpp"

namespace reprise::test {
namespace {

LoadedMap union_map(Properties properties) {
  properties.emplace("InitialSize", Triple{12, 10, 2});
  return map_from(binary_place({brick("UnionOperation", "U", {24, 10, 2}, {0, 5, 0}, properties)}));
}

// The arch is stretched to twice its width.
void check_arch(const LoadedMap& loaded) {
  CHECK(distance_to_hit(loaded, {7, 4, 10}, {0, 0, -20}) == -1);
  CHECK(distance_to_hit(loaded, {9, 4, 10}, {0, 0, -20}) == near(9, 1e-9));
  CHECK(distance_to_hit(loaded, {0, 0, 0}, {0, 20, 0}) == near(8, 1e-9));
  CHECK(loaded.remarks.empty());
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string refusal_of_file(const std::string& bytes, const std::string& name = "map.rbxl") {
  return refusal([&] { map_from(bytes, name); });
}

}  // namespace

TEST_CASE("nothing is remarked of parts that are excluded") {
  const std::string place = binary_place(sample_place());
  CHECK_FALSE(remarks_of(map_from(place, "map.rbxl", "exclude: Rock")).contains("a box stands"));
  CHECK(remarks_of(map_from(place, "map.rbxl", "exclude: Ball")) == saying("1 part, \"Rock\""));
}

TEST_CASE("a place gives its parts, their properties and its settings") {
  const LoadedMap loaded = map_from(binary_place(sample_place()));
  CHECK(paths_of(loaded) ==
        "Baseplate Ball Log Ramp Corner Ladder Pad Closed Fog Destroyables/Arch Rock");
  std::string shapes;
  for (const Part& part : loaded.world->map().parts)
    shapes += std::string(name_of(part.shape)) + ' ';
  CHECK(shapes == "block ball cylinder wedge corner_wedge truss block block block hulls block ");
  CHECK(part_of(loaded, "Baseplate").color == 0x4b974b);
  CHECK(part_of(loaded, "Ball").color == 0xc4281c);
  CHECK(Vec3(part_of(loaded, "Ramp").rotation.col(2)) == Vec3(1, 0, 0));
  CHECK((part_of(loaded, "Pad").spawn_pad && !part_of(loaded, "Closed").spawn_pad));
  CHECK((part_of(loaded, "Arch").destroyable && !part_of(loaded, "Rock").destroyable));
  const Part& fog = part_of(loaded, "Fog");
  CHECK((!fog.can_collide && !fog.can_query && fog.transparency == 0.5 && fog.size.y() == 0.05));
  CHECK(remarks_of(loaded) == saying("no collision hulls: 1 part, \"Rock\""));
  CHECK(loaded.base_choice == saying("Baseplate"));
  const std::vector<std::pair<std::string, Value>> settings = {{"physics.gravity", 98.1},
                                                               {"physics.kill_height", -100.0},
                                                               {"character.walk_speed", 24.0},
                                                               {"character.jump_power", 60.0},
                                                               {"character.use_jump_power", true}};
  CHECK((loaded.settings == settings));
}

TEST_CASE("every way of saving a place gives the same map, whatever its extension") {
  const LoadedMap expected = map_from(binary_place(sample_place()));
  const std::string xml = xml_place(sample_place());
  std::string utf16 = "\xff\xfe";
  for (const char letter : xml) utf16 += {letter, '\0'};
  for (const std::string& bytes :
       {binary_place(sample_place(), Packing::none), binary_place(sample_place(), Packing::zstd),
        xml, utf16, "\xef\xbb\xbf<?xml version=\"1.0\"?>\r\n<!-- saved -->\r\n" + xml + "\r\n",
        replaced(replaced(xml, ">false<", "> FALSE <"), "<X>200", "<X>\n2e+002")}) {
    const LoadedMap loaded = map_from(bytes, "map.bin");
    CHECK(same_parts(loaded.world->map(), expected.world->map()));
    CHECK((loaded.settings == expected.settings));
  }
}

TEST_CASE("rotation codes stand for the documented matrices") {
  const std::vector<std::pair<std::uint8_t, std::vector<double>>> documented = {
      {0x03, {1, 0, 0, 0, 0, -1, 0, 1, 0}},  {0x09, {0, 0, 1, 1, 0, 0, 0, 1, 0}},
      {0x10, {0, -1, 0, 0, 0, -1, 1, 0, 0}}, {0x17, {-1, 0, 0, 0, -1, 0, 0, 0, 1}},
      {0x1e, {0, 0, 1, -1, 0, 0, 0, -1, 0}}, {0x23, {0, 0, -1, 0, -1, 0, -1, 0, 0}}};
  for (const auto& [code, rows] : documented) {
    const Item part = brick("Part", "P", {1, 1, 1}, {}, {{"CFrame", CFrame{.code = code}}});
    CHECK(part_of(map_from(binary_place({part})), "P").rotation == Mat3(rows.data()).transpose());
  }
}

TEST_CASE("root picks a branch, and the file's maps are listed when it is needed") {
  const std::string place = binary_place(sample_place());
  for (const std::string root : {"ServerStorage/Maps/Bridge", "game.ServerStorage.Maps.Bridge",
                                 "ServerStorage\\Maps\\Bridge\\", "bridge"}) {
    const LoadedMap loaded = map_from(place, "map.rbxl", "root: " + root);
    CHECK(paths_of(loaded) == "Plank Rail Rail");
    CHECK(part_of(loaded, "ServerStorage/Maps/Bridge/Plank").size.z() == 30);
  }
  const Saying listed = saying("\"ServerStorage/Maps/Bridge\" (3 parts)");
  CHECK(refusal([&] { map_from(place, "map.rbxl", "root: Maps/Tower"); }) == listed);
  CHECK(remarks_of(map_from(place)) == listed);
  std::vector<Item> emptied = sample_place();
  emptied[0].children.clear();
  CHECK(refusal_of_file(binary_place(emptied)) == listed);
}

TEST_CASE("unions collide as their hulls, in every version") {
  for (const std::uint32_t version : {3, 5, 6, 7}) {
    check_arch(union_map({{"PhysicalConfigData", SharedBlob{arch_hulls(version)}}}));
  }
  check_arch(
      union_map({{"PhysicalConfigData", SharedBlob{}}, {"PhysicsData", Blob{arch_hulls(3)}}}));

  const LoadedMap coded =
      union_map({{"PhysicsData", Blob{coded_hulls()}}, {"InitialSize", Triple{24, 10, 2}}});
  for (const double x : {-0.25, 0.25}) {
    for (const double z : {-0.25, 0.25}) {
      CHECK(distance_to_hit(coded, {x, 0, z}, {0, 20, 0}) == near(4.5, 1e-9));
      CHECK(distance_to_hit(coded, {x, 6.5, z}, {0, -20, 0}) == near(1, 1e-9));
      CHECK(distance_to_hit(coded, {x, 6.5, z}, {0, 20, 0}) == near(0.5, 1e-9));
    }
  }
}

TEST_CASE("old unions find their hulls by MD5") {
  CHECK(roblox::md5_text("") == "d41d8cd98f00b204e9800998ecf8427e");  // RFC 1321, A.5
  std::string digits;
  for (int i = 0; i < 8; ++i) digits += "1234567890";
  CHECK(roblox::md5_text(digits) == "57edf4a22be3c955ac49da2e2107b67a");

  check_arch(map_from(binary_place(old_place())));
  CHECK(remarks_of(map_from(binary_place({old_place()[0]}))) == saying("a box stands in"));
}

TEST_CASE("a union that collides as a box needs no remark") {
  const LoadedMap loaded = union_map({{"PhysicsData", Blob{"CSGPHS" + word(0U) + "BLOCK"}}});
  CHECK(part_of(loaded, "U").shape == Shape::block);
  CHECK(loaded.remarks.empty());
}

TEST_CASE("numbers that are not finite leave out their part or setting, with a remark") {
  const std::string xml = xml_place(sample_place());
  const LoadedMap loaded = map_from(replaced(replaced(xml, "<X>70", "<X>-1.#IND"), "98.1", "INF"));
  CHECK(remarks_of(loaded) == saying("not a usable number: 1 part, \"Rock\""));
  CHECK(remarks_of(loaded) == saying("physics.gravity"));
  CHECK(loaded.settings.size() == 4);
}

TEST_CASE("a cut place is refused, and a changed one never crashes") {
  Random random(1, "damage");
  for (const std::string& whole :
       {binary_place(sample_place(), Packing::none), binary_place(sample_place(), Packing::lz4),
        binary_place(sample_place(), Packing::zstd), xml_place(sample_place())}) {
    const auto read = whole.starts_with("<roblox!") ? roblox::read_binary : roblox::read_xml;
    const auto outcome = [&](const std::string& bytes) {
      return refusal([&] { roblox::map_of(read(bytes, Place::in("f")), Place::in("f"), nullptr); });
    };
    for (std::size_t size = 8; size < whole.size(); size += 37) {
      CHECK(outcome(whole.substr(0, size)) == saying("ends too soon"));
    }
    for (int trial = 0; trial < 200; ++trial) {
      std::string bytes = whole;
      const int at = random.below(static_cast<int>(bytes.size()));
      bytes[at] = static_cast<char>(random.bits());
      const std::string said = outcome(bytes);
      CHECK((said == "(accepted)" || said.starts_with("f:")));
    }
  }
}

TEST_CASE("foreign and damaged files are refused with their cause") {
  CHECK(refusal_of_file("\x89PNG\r\n") == saying("not a map that Reprise reads"));
  CHECK(refusal_of_file("") == saying("empty"));
  CHECK(refusal_of_file("<html></html>") == saying("not a Roblox place or model"));
  CHECK(refusal_of_file("version https://git-lfs.github.com/spec/v1") == saying("git lfs pull"));
  CHECK(refusal_of_file(replaced(binary_place(sample_place()), "\r\n", "\n")) ==
        saying("line endings"));
  CHECK(refusal_of_file("<roblox><Item class=\"Part\"><Properties>\n<float name=\"Transparency\">"
                        "0,5</float></Properties></Item></roblox>") ==
        saying("map.rbxl:2:2: <float> must hold a number such as 1.5, not \"0,5\""));
  CHECK(refusal([] { union_map({{"PhysicsData", Blob{arch_hulls(3).substr(0, 200)}}}); }) ==
        saying("the collision data of \"U\" is damaged"));
}

TEST_CASE("a place past a limit is refused") {
  Item nest = brick("Part", "P", {1, 1, 1}, {});
  for (int depth = 0; depth < 256; ++depth) nest = {"Model", {}, {nest}};
  CHECK(refusal_of_file(binary_place({nest})) == saying("deeper than the limit of 256"));
  CHECK(refusal_of_file(xml_place({nest})) == saying("deeper than the limit of 256"));

  std::string crowd = "<roblox>";
  for (int item = 0; item <= 3'000'000; ++item) crowd += "<Item/>";
  CHECK(refusal_of_file(crowd) == saying("over the limit of 3000000 instances"));
  CHECK(refusal_of_file("<roblox><![CDATA[" + crowd + "]]><!--" + crowd + "-->") ==
        saying("it ends too soon"));
  std::string heap = "<roblox>";
  for (int part = 0; part <= 2'000'000; ++part) heap += "<Item class=\"Part\"/>";
  CHECK(refusal_of_file(heap) == saying("or 2000000 parts"));

  constexpr std::size_t first_plain_size = 40;
  CHECK(refusal_of_file(binary_place(sample_place()).replace(first_plain_size, 4, word(~0U))) ==
        saying("unpacks to over the limit"));
  CHECK(refusal_of_file(binary_place({brick("Part", "Far", {1, 1, 1}, {0, 1e9, 0})})) ==
        saying("\"Far\" reaches beyond the limit"));
}

}  // namespace reprise::test
