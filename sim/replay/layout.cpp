#include "sim/replay/layout.hpp"

#include "sim/game/simulation.hpp"
#include "sim/replay/format/bytes.hpp"
#include "sim/replay/format/checksum.hpp"

namespace reprise {
namespace {

class ColumnLister {
 public:
  ColumnLister(Layout& layout, std::string_view entity) : layout_(layout), entity_(entity) {}

  template <class T>
  void operator()(std::string_view name, T& value) {
    if constexpr (std::is_same_v<T, double>) {
      add(name, CellType::number);
    } else if constexpr (std::is_same_v<T, std::int32_t>) {
      add(name, CellType::integer);
    } else if constexpr (std::is_same_v<T, bool>) {
      add(name, CellType::flag);
    } else if constexpr (std::is_same_v<T, PartId>) {
      add(name, CellType::part);
    } else if constexpr (NamedEnum<T>) {
      add(name, CellType::choice, enum_names<T>);
    } else {
      const std::size_t outer = prefix_.size();
      prefix_.append(name).push_back('.');
      add_members(value);
      prefix_.resize(outer);
    }
  }

  static void internal(std::string_view /*name*/, auto& /*value*/) {}

 private:
  void add_members(auto& group) { group.fields(*this); }
  void add_members(Vec3& /*vector*/) {
    for (const std::string_view axis : {"x", "y", "z"}) add(axis, CellType::number);
  }

  void add(std::string_view name, CellType type, Names choices = {}) {
    layout_.push_back(
        {entity_, prefix_ + std::string(name), type, {choices.begin(), choices.end()}});
  }

  Layout& layout_;
  std::string entity_;
  std::string prefix_;
};

// The names fall away when these two are inlined, which leaves one load and one store a field.
struct CellPacker {
  Cell* cell;

  template <class T>
  void operator()(std::string_view /*name*/, T& value) {
    if constexpr (std::is_same_v<T, double>) {
      *cell++ = std::bit_cast<Cell>(value);
    } else if constexpr (std::is_same_v<T, Vec3>) {
      std::memcpy(cell, value.data(), 3 * sizeof(Cell));
      cell += 3;
    } else if constexpr (std::is_scalar_v<T>) {
      *cell++ = static_cast<std::uint32_t>(value);
    } else {
      value.fields(*this);
    }
  }

  static void internal(std::string_view /*name*/, auto& /*value*/) {}
};

struct CellUnpacker {
  const Cell* cell;

  template <class T>
  void operator()(std::string_view /*name*/, T& value) {
    if constexpr (std::is_same_v<T, double>) {
      value = number_in(*cell++);
    } else if constexpr (std::is_same_v<T, Vec3>) {
      std::memcpy(value.data(), cell, 3 * sizeof(Cell));
      cell += 3;
    } else if constexpr (std::is_scalar_v<T>) {
      value = static_cast<T>(integer_in(*cell++));
    } else {
      value.fields(*this);
    }
  }

  static void internal(std::string_view /*name*/, auto& /*value*/) {}
};

}  // namespace

std::optional<std::size_t> find_column(const Layout& layout, std::string_view entity,
                                       std::string_view field) {
  for (std::size_t i = 0; i < layout.size(); ++i) {
    if (layout[i].entity == entity && layout[i].field == field) return i;
  }
  return {};
}

std::optional<std::size_t> EntityColumns::find(const Layout& layout, std::string_view field) const {
  for (std::size_t i = begin; i < end; ++i) {
    if (layout[i].field == field) return i;
  }
  return {};
}

std::vector<EntityColumns> entities_of(const Layout& layout) {
  std::vector<EntityColumns> entities;
  for (std::size_t i = 0; i < layout.size(); ++i) {
    if (entities.empty() || entities.back().name != layout[i].entity) {
      entities.push_back({layout[i].entity, i});
    }
    entities.back().end = i + 1;
  }
  return entities;
}

Layout state_layout(const Simulation& simulation) {
  const std::vector<std::string> entities = entity_names(simulation);
  Layout layout;
  auto name = entities.begin();
  visit_entities(simulation.state(), [&](const auto& entity) {
    ColumnLister lister(layout, *name++);
    read_fields(entity, lister);
  });
  return layout;
}

Layout input_layout(const Setup& setup) {
  Layout layout;
  for (const PlayerSetup& player : setup.players) {
    ColumnLister lister(layout, player.name);
    Input().fields(lister);
  }
  return layout;
}

[[gnu::flatten]] void flatten(const State& state, std::span<Cell> row) {
  CellPacker packer{row.data()};
  visit_entities(state, [&packer](const auto& entity) { read_fields(entity, packer); });
}

[[gnu::flatten]] void flatten(std::span<const Input> inputs, std::span<Cell> row) {
  CellPacker packer{row.data()};
  for (const Input& input : inputs) read_fields(input, packer);
}

[[gnu::flatten]] void unflatten(std::span<const Cell> row, std::span<Input> inputs) {
  CellUnpacker unpacker{row.data()};
  for (Input& input : inputs) input.fields(unpacker);
}

std::uint64_t hash_row(std::uint64_t so_far, std::span<const Cell> row) {
  if constexpr (std::endian::native == std::endian::little) {
    return replay_format::checksum({reinterpret_cast<const char*>(row.data()), row.size_bytes()},
                                   so_far);
  }
  replay_format::ByteWriter out;
  for (const Cell cell : row) out(cell);
  return replay_format::checksum(out.bytes, so_far);
}

std::string hash_text(std::uint64_t hash) {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[(hash >> shift) & 15];
  return text;
}

}  // namespace reprise
