// A tick as a row of cells: each observable field is one column, and a vector is three.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/game/input.hpp"

namespace reprise {

struct State;
struct Setup;

// A number's 64 bits, or the 32 of anything else.
using Cell = std::uint64_t;

// Replays store these numbers.
enum class CellType : std::uint8_t { number = 0, integer = 1, flag = 2, choice = 3, part = 4 };

struct Column {
  std::string entity;  // "game", "ana" or "ana.fireball".
  std::string field;   // Such as "position.x".
  CellType type = CellType::number;
  std::vector<std::string> choices;

  bool operator==(const Column&) const = default;
};

// An entity's columns stand together.
using Layout = std::vector<Column>;

inline double number_in(Cell cell) { return std::bit_cast<double>(cell); }
inline std::int32_t integer_in(Cell cell) { return static_cast<std::int32_t>(cell); }

std::optional<std::size_t> find_column(const Layout& layout, std::string_view entity,
                                       std::string_view field);

// Each entity with its columns, in order.
struct EntityColumns {
  std::string_view name;
  std::size_t begin = 0;
  std::size_t end = 0;

  std::optional<std::size_t> find(const Layout& layout, std::string_view field) const;
};

std::vector<EntityColumns> entities_of(const Layout& layout);

// Today's layouts, and rows in them. Each row must already have its layout's size.
Layout state_layout(const Simulation& simulation);
Layout input_layout(const Setup& setup);
void flatten(const State& state, std::span<Cell> row);
void flatten(std::span<const Input> inputs, std::span<Cell> row);
void unflatten(std::span<const Cell> row, std::span<Input> inputs);

// A run's hash starts at 0 and takes in the state of each tick.
std::uint64_t hash_row(std::uint64_t so_far, std::span<const Cell> row);

// As 16 hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace reprise
