#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace tinygltf {
class Model;
}

namespace reprise {

// An accessor's numbers, `width` to an element. Throws a placeless InputError if it is damaged.
std::vector<double> read_accessor(const tinygltf::Model& model, int index, std::size_t width);

[[noreturn]] void refuse_gltf(std::string_view cause);

// tinygltf checks few of the indices in a file.
template <class T>
const T& gltf_item(const std::vector<T>& items, int index) {
  if (index < 0 || index >= std::ssize(items)) refuse_gltf("it refers to something that it lacks");
  return items[index];
}

}  // namespace reprise
