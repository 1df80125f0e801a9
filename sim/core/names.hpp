// An enum that users see lists its values' names, in order, in a function beside it:
//
//   enum class Layout { ring, original };
//   constexpr auto names_of(Layout) { return names("ring", "original"); }
#pragma once

#include <array>
#include <span>
#include <string_view>

namespace reprise {

using Names = std::span<const std::string_view>;

constexpr auto names(auto... texts) { return std::array{std::string_view(texts)...}; }

template <class T>
concept NamedEnum = requires(T value) { names_of(value); };

template <NamedEnum T>
constexpr auto enum_names = names_of(T{});

template <NamedEnum T>
constexpr std::string_view name_of(T value) {
  return enum_names<T>[static_cast<std::size_t>(value)];
}

}  // namespace reprise
