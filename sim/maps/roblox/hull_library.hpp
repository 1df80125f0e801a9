#pragma once

#include <map>
#include <string>

#include "sim/maps/roblox/document.hpp"
#include "sim/world/map.hpp"

namespace reprise::roblox {

// Turns a document's collision data into a map's models, one for all the parts that share it.
class HullLibrary {
 public:
  static constexpr std::int32_t is_a_box = -1;
  static constexpr std::int32_t no_hulls = -2;

  HullLibrary(const Document& document, std::vector<Model>& models)
      : document_(document), models_(models) {}

  // The model's number, or one of the two above. Throws Damage, or an InputError past a limit.
  std::int32_t model_of(const Instance& part);

 private:
  std::int32_t add_model(std::string_view blob, const Float3& size);
  std::string_view look_up(std::string_view key);

  const Document& document_;
  std::vector<Model>& models_;
  std::size_t triangles_ = 0;

  // By address first, so that a blob which many parts share is not compared for each.
  std::map<std::pair<const char*, Float3>, std::int32_t> by_address_;
  std::map<std::pair<std::string_view, Float3>, std::int32_t> by_content_;
  std::optional<std::map<std::string, std::string_view>> dictionary_;  // By MD5.
};

}  // namespace reprise::roblox
