// Values as little-endian bytes. A record is described once, by a function that hands its members
// to an `io`, which is either a ByteWriter or a ByteReader.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/error.hpp"
#include "sim/core/rule_list.hpp"

namespace reprise::replay_format {

inline std::uint64_t little_endian(std::uint64_t word) {
  return std::endian::native == std::endian::little ? word : std::byteswap(word);
}

inline void store_word(char* at, std::uint64_t word) {
  word = little_endian(word);
  std::memcpy(at, &word, sizeof word);
}

inline std::uint64_t load_word(const char* at) {
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  return little_endian(word);
}

// Throws an InputError that says the replay is damaged, and how.
[[noreturn]] void damaged(std::string_view how);

inline void require(bool holds, std::string_view otherwise) {
  if (!holds) damaged(otherwise);
}

class ByteWriter {
 public:
  std::string bytes;

  void operator()(std::integral auto number) {
    char word[8];
    store_word(word, static_cast<std::uint64_t>(number));
    bytes.append(word, sizeof number);
  }
  void operator()(bool flag) { bytes.push_back(flag ? 1 : 0); }
  void operator()(double number) { (*this)(std::bit_cast<std::uint64_t>(number)); }
  void operator()(const std::string& text);
  void operator()(const Vec3& vector);
  void operator()(const Mat3& rotation);
  void operator()(const Value& value);

  template <NamedEnum T>
  void by_name(T value) {
    (*this)(std::string(name_of(value)));
  }

  template <class T>
  void by_number(T value) {
    (*this)(static_cast<std::underlying_type_t<T>>(value));
  }

  void list(const auto& items, auto each) {
    (*this)(static_cast<std::uint32_t>(items.size()));
    for (const auto& item : items) each(*this, item);
  }

  void optional(const auto& item, auto each) {
    (*this)(item.has_value());
    if (item) each(*this, *item);
  }
};

// Every read is checked against the end, and no number is ever infinite or NaN.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t size);
  std::string_view take_text() { return take(read<std::uint32_t>()); }
  std::string_view rest() const { return rest_; }
  void finish() const { require(rest_.empty(), "a section is longer than its contents"); }

  template <class T>
  T read() {
    T value{};
    (*this)(value);
    return value;
  }

  template <std::integral T>
  void operator()(T& number) {
    char word[8] = {};
    std::memcpy(word, take(sizeof number).data(), sizeof number);
    number = static_cast<T>(load_word(word));
  }
  void operator()(bool& flag);
  void operator()(double& number);
  void operator()(std::string& text) { text = take_text(); }
  void operator()(Vec3& vector);
  void operator()(Mat3& rotation);
  void operator()(Value& value);

  template <NamedEnum T>
  void by_name(T& value) {
    value = static_cast<T>(read_choice(enum_names<T>));
  }

  template <class T>
  void by_number(T& value) {
    value = static_cast<T>(read<std::underlying_type_t<T>>());
  }

  // The list grows as its items are read, so a false count cannot claim memory.
  void list(auto& items, auto each) {
    const auto count = read<std::uint32_t>();
    require(count <= rest_.size(), "a list is longer than its section");
    items.clear();
    for (std::uint32_t i = 0; i < count; ++i) each(*this, items.emplace_back());
  }

  template <class T>
  void optional(std::optional<T>& item, auto each) {
    if (!read<bool>()) return;
    item = T();
    each(*this, *item);
  }

 private:
  std::size_t read_choice(Names choices);

  std::string_view rest_;
};

// The description of what an `io` takes as it is.
constexpr auto plain = [](auto& io, auto& value) { io(value); };

}  // namespace reprise::replay_format
