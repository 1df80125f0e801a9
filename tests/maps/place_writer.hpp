// Writes small Roblox files, so that the tests and the fuzzers' seeds need nobody else's.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace reprise::test {

using Triple = std::array<float, 3>;

struct CFrame {
  Triple position = {};
  std::array<float, 9> rotation = {1, 0, 0, 0, 1, 0, 0, 0, 1};
  std::uint8_t code = 0;  // If not 0, a binary file holds this in place of the rotation.
};
struct Token {
  std::uint32_t value;
};
struct BrickColor {
  std::uint32_t value;
};
struct Color3 {
  std::uint32_t value;
};
struct Blob {
  std::string bytes;
};
struct SharedBlob {
  std::string bytes;
};

using Property = std::variant<std::string, Blob, SharedBlob, bool, float, Token, BrickColor, Color3,
                              Triple, CFrame>;
using Properties = std::map<std::string, Property>;

struct Item {
  std::string class_name;
  Properties properties;
  std::vector<Item> children;
};

Item folder(std::string class_name, std::string name, std::vector<Item> children,
            Properties more = {});
Item brick(std::string class_name, std::string name, Triple size, Triple position,
           Properties more = {});

enum class Packing { none, lz4, zstd };

std::string binary_place(const std::vector<Item>& items, Packing packing = Packing::lz4);
std::string xml_place(const std::vector<Item>& items);

std::string word(std::uint32_t value);
std::string word(float value);
std::string zstd_frame(const std::string& plain);

// A place with one of everything that the readers know.
std::vector<Item> sample_place();

// A place as older Studios saved it: its arch is kept in a dictionary, and found by its MD5.
std::vector<Item> old_place();

// Versions 3 to 7: an arch 12 wide, 10 high and 2 deep, whose opening is 8 wide and 8 high.
std::string arch_hulls(std::uint32_t version);

// Version 8: an octahedron with a radius of 1 in the code, and a cube over it in the raw section.
std::string coded_hulls();

// The SmoothGrid of the chunks from -1 to 0 on each axis: grass, wherever the occupancy is not 0.
std::string smooth_grid(const std::function<int(int x, int y, int z)>& occupancy);

}  // namespace reprise::test
