#include "sim/maps/roblox/hull_library.hpp"

#include <algorithm>

#include "sim/maps/contents.hpp"
#include "sim/maps/limits.hpp"
#include "sim/maps/roblox/hulls.hpp"
#include "sim/maps/roblox/md5.hpp"
#include "sim/text/words.hpp"

namespace reprise::roblox {

std::int32_t HullLibrary::model_of(const Instance& part) {
  std::string_view blob = part.data.empty() ? part.old_data : part.data;
  if (blob.starts_with("CSGK")) blob = look_up(blob.substr(4));
  if (blob.empty()) return no_hulls;

  // Tools that write places may leave the initial size out; the hulls are then taken as they are.
  const auto usable = [](float side) { return side >= 1e-6F && side <= 1e6F; };
  Float3 size = part.initial_size;
  for (int axis = 0; axis < 3; ++axis) {
    if (!usable(size[axis])) size[axis] = std::max<float>(part.size[axis], thinnest_part);
  }
  const auto [known, new_address] = by_address_.try_emplace({blob.data(), size});
  if (!new_address) return known->second;
  const auto [twin, new_content] = by_content_.try_emplace({blob, size});
  if (new_content) twin->second = add_model(blob, size);
  return known->second = twin->second;
}

std::int32_t HullLibrary::add_model(std::string_view blob, const Float3& size) {
  std::optional<std::vector<Mesh>> hulls = read_hulls(blob);
  if (!hulls || hulls->empty()) return hulls ? is_a_box : no_hulls;
  for (const Mesh& hull : *hulls) {
    triangles_ += std::max(hull.triangles.size(), hull.vertices.size());
  }
  check_triangle_count(triangles_);
  models_.push_back({std::move(*hulls), Vec3(size[0], size[1], size[2])});
  return static_cast<std::int32_t>(models_.size()) - 1;
}

std::string_view HullLibrary::look_up(std::string_view key) {
  if (!dictionary_) {
    dictionary_.emplace();
    const char* hashed = nullptr;
    document_.walk(Document::top, [&](InstanceId id, int) {
      const std::string_view bytes = document_[id].data;
      if (document_[id].kind != Kind::stored_bytes || !bytes.starts_with("CSGPHS")) return;
      if (bytes.data() != hashed) dictionary_->emplace(md5_text(bytes), bytes);
      hashed = bytes.data();
    });
  }
  const auto found = dictionary_->find(folded_name(key.substr(0, 32)));
  return found == dictionary_->end() ? std::string_view() : found->second;
}

}  // namespace reprise::roblox
