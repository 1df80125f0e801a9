#include "tests/maps/place_writer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <fmt/format.h>
#include <lz4.h>
#include <zstd.h>

#include "sim/maps/base64.hpp"

namespace reprise::test {
namespace {

std::string sized(const std::string& text) {
  return word(static_cast<std::uint32_t>(text.size())) + text;
}

std::string planes(const std::vector<std::uint32_t>& words, int width = 4) {
  std::string bytes;
  for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
    for (const std::uint32_t value : words) bytes += static_cast<char>(value >> shift);
  }
  return bytes;
}

std::string referents(const std::vector<int>& values) {
  std::vector<std::uint32_t> steps;
  int last = 0;
  for (const int value : values) {
    const int step = value - std::exchange(last, value);
    steps.push_back(step < 0 ? -2 * step - 1 : 2 * step);
  }
  return planes(steps);
}

std::uint32_t rotated(float value) { return std::rotl(std::bit_cast<std::uint32_t>(value), 1); }

class BinaryWriter {
 public:
  BinaryWriter(const std::vector<Item>& items, Packing packing) : packing_(packing) {
    for (const Item& item : items) add(item, -1);
  }

  std::string file() {
    std::string classes;
    std::string properties;
    std::uint32_t id = 0;
    for (const auto& [key, members] : classes_) {
      const Item& first = *items_[members.front()];
      classes +=
          chunk("INST", word(id) + sized(first.class_name) + '\0' +
                            word(static_cast<std::uint32_t>(members.size())) + referents(members));
      for (const auto& entry : first.properties) {
        properties += chunk("PROP", word(id) + sized(entry.first) + column(members, entry.first));
      }
      ++id;
    }
    const auto count = static_cast<std::uint32_t>(items_.size());
    std::vector<int> children(count);
    for (std::uint32_t i = 0; i < count; ++i) children[i] = static_cast<int>(i);
    std::string file = std::string("<roblox!\x89\xff\r\n\x1a\n\0\0", 16) + word(id) + word(count) +
                       std::string(8, '\0');
    file += chunk("SSTR", word(0U) + word(static_cast<std::uint32_t>(numbers_.size())) + shared_);
    file += classes + properties;
    file += chunk("PRNT", '\0' + word(count) + referents(children) + referents(parents_));
    packing_ = Packing::none;
    return file + chunk(std::string("END\0", 4), "</roblox>");
  }

 private:
  // Items of one class with other properties are written as a class of their own.
  void add(const Item& item, int parent) {
    const int self = static_cast<int>(items_.size());
    std::string key = item.class_name;
    for (const auto& [name, value] : item.properties) key += name + std::to_string(value.index());
    classes_[key].push_back(self);
    items_.push_back(&item);
    parents_.push_back(parent);
    for (const Item& child : item.children) add(child, self);
  }

  std::string column(const std::vector<int>& members, const std::string& name) {
    constexpr std::array types = {0x01, 0x01, 0x1c, 0x02, 0x04, 0x12, 0x0b, 0x1a, 0x0e, 0x10};
    const int type = types[items_[members.front()]->properties.at(name).index()];
    std::string bytes(1, static_cast<char>(type));
    std::array<std::vector<std::uint32_t>, 3> words;
    for (const int member : members) {
      std::visit([&](const auto& value) { put(value, bytes, words); },
                 items_[member]->properties.at(name));
    }
    for (const auto& axis : words) bytes += planes(axis, type == 0x1a ? 3 : 4);
    return bytes;
  }

  template <class T>
  void put(const T& value, std::string& bytes, std::array<std::vector<std::uint32_t>, 3>& words) {
    if constexpr (std::is_same_v<T, std::string>) {
      bytes += sized(value);
    } else if constexpr (std::is_same_v<T, Blob>) {
      bytes += sized(value.bytes);
    } else if constexpr (std::is_same_v<T, SharedBlob>) {
      const auto [entry, is_new] = numbers_.try_emplace(value.bytes, numbers_.size());
      if (is_new) shared_ += std::string(16, '\0') + sized(value.bytes);
      words[0].push_back(entry->second);
    } else if constexpr (std::is_same_v<T, bool>) {
      bytes += static_cast<char>(value);
    } else if constexpr (std::is_same_v<T, float>) {
      words[0].push_back(rotated(value));
    } else if constexpr (std::is_same_v<T, Triple>) {
      for (int axis = 0; axis < 3; ++axis) words[axis].push_back(rotated(value[axis]));
    } else if constexpr (std::is_same_v<T, CFrame>) {
      bytes += static_cast<char>(value.code);
      for (const float entry : value.rotation) bytes += value.code == 0 ? word(entry) : "";
      put(value.position, bytes, words);
    } else {
      words[0].push_back(value.value);
    }
  }

  std::string chunk(const std::string& tag, const std::string& plain) const {
    std::string packed = packing_ == Packing::zstd ? zstd_frame(plain) : "";
    if (packing_ == Packing::lz4) {
      const int size = static_cast<int>(plain.size());
      packed.resize(LZ4_compressBound(size));
      packed.resize(
          LZ4_compress_default(plain.data(), packed.data(), size, LZ4_compressBound(size)));
    }
    return tag + word(static_cast<std::uint32_t>(packed.size())) +
           word(static_cast<std::uint32_t>(plain.size())) + word(0U) +
           (packed.empty() ? plain : packed);
  }

  Packing packing_;
  std::vector<const Item*> items_;
  std::vector<int> parents_;
  std::map<std::string, std::vector<int>> classes_;
  std::map<std::string, std::uint32_t> numbers_;
  std::string shared_;
};

class XmlWriter {
 public:
  std::string file(const std::vector<Item>& items) {
    for (const Item& item : items) add(item);
    text_ += "<SharedStrings>\n";
    for (const auto& [bytes, key] : keys_) {
      text_ += fmt::format("<SharedString md5=\"k{}\">{}</SharedString>\n", key, to_base64(bytes));
    }
    return text_ + "</SharedStrings>\n</roblox>";
  }

 private:
  void add(const Item& item) {
    constexpr std::array tags = {"string",  "BinaryString",   "SharedString", "bool",
                                 "float",   "token",          "int",          "Color3uint8",
                                 "Vector3", "CoordinateFrame"};
    text_ += fmt::format("<Item class=\"{}\">\n<Properties>\n", item.class_name);
    for (const auto& [name, value] : item.properties) {
      text_ += fmt::format("<{0} name=\"{1}\">{2}</{0}>\n", tags[value.index()], name,
                           std::visit([this](const auto& held) { return content(held); }, value));
    }
    text_ += "</Properties>\n";
    for (const Item& child : item.children) add(child);
    text_ += "</Item>\n";
  }

  template <class T>
  std::string content(const T& value) {
    if constexpr (std::is_same_v<T, Blob>) {
      return to_base64(value.bytes);
    } else if constexpr (std::is_same_v<T, SharedBlob>) {
      return fmt::format("k{}", keys_.try_emplace(value.bytes, keys_.size()).first->second);
    } else if constexpr (std::is_same_v<T, Triple>) {
      return fmt::format("<X>{}</X><Y>{}</Y><Z>{}</Z>", value[0], value[1], value[2]);
    } else if constexpr (std::is_same_v<T, CFrame>) {
      std::string text = content(value.position);
      for (int i = 0; i < 9; ++i) {
        text += fmt::format("<R{0}{1}>{2}</R{0}{1}>", i / 3, i % 3, value.rotation[i]);
      }
      return text;
    } else if constexpr (std::is_aggregate_v<T>) {
      return std::to_string(value.value);
    } else {
      return fmt::format("{}", value);
    }
  }

  std::string text_ = "<roblox version=\"4\">\n";
  std::map<std::string, std::size_t> keys_;
};

}  // namespace

Item folder(std::string class_name, std::string name, std::vector<Item> children, Properties more) {
  more.emplace("Name", std::move(name));
  return {std::move(class_name), std::move(more), std::move(children)};
}

Item brick(std::string class_name, std::string name, Triple size, Triple position,
           Properties more) {
  more.insert({{"size", size}, {"CFrame", CFrame{position}}, {"Anchored", true}});
  return folder(std::move(class_name), std::move(name), {}, std::move(more));
}

std::string binary_place(const std::vector<Item>& items, Packing packing) {
  return BinaryWriter(items, packing).file();
}

std::string xml_place(const std::vector<Item>& items) { return XmlWriter().file(items); }

std::string word(std::uint32_t value) {
  std::string bytes = planes({value});
  std::ranges::reverse(bytes);
  return bytes;
}

std::string word(float value) { return word(std::bit_cast<std::uint32_t>(value)); }

std::string zstd_frame(const std::string& plain) {
  std::string frame(ZSTD_compressBound(plain.size()), '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), plain.data(), plain.size(), 1));
  return frame;
}

}  // namespace reprise::test
