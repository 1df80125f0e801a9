// Every type in the state lists its fields once:
//
//   void fields(auto& field) {
//     field("health", health);             // observable: recorded, hashed and compared by name
//     field.internal("swing_at", swing);   // internal: only the rollback test sees it
//   }
//
// An observable field is a double, int32_t, bool, Vec3, named enum, PartId, or a type with a list
// of its own. An internal one may also be a uint64_t, any enum, a vector, an array or a variant.
#pragma once

#include <cstdint>
#include <type_traits>

#include "sim/core/names.hpp"

namespace reprise {

// A part's place in its map's list.
enum class PartId : std::int32_t { none = -1 };

// A player's place in the roster.
using PlayerId = std::int32_t;
constexpr PlayerId nobody = -1;

template <class T, class Visitor>
concept HasFields =
    requires(std::remove_const_t<T>& value, Visitor& visitor) { value.fields(visitor); };

// One list serves readers and writers, so it cannot be const. Only pass visitors that read.
template <class T>
void read_fields(const T& value, auto& visitor) {
  const_cast<T&>(value).fields(visitor);
}

}  // namespace reprise
