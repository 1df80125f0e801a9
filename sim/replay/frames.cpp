#include "sim/replay/frames.hpp"

namespace reprise {

Value value_in(const Column& column, Cell cell) {
  switch (column.type) {
    case CellType::number:
      return number_in(cell);
    case CellType::flag:
      return cell != 0;
    case CellType::choice:
      return column.choices[cell];
    default:
      return static_cast<double>(integer_in(cell));
  }
}

StateValues::StateValues(const Heading& heading)
    : heading_(heading), map_column_(find_column(heading.state, "game", "round.map")) {}

Value StateValues::at(std::span<const Cell> state, std::size_t column) const {
  if (heading_.state[column].type == CellType::part) return std::string(part_path(state, column));
  return value_in(heading_.state[column], state[column]);
}

std::string_view StateValues::part_path(std::span<const Cell> state, std::size_t column) const {
  if (heading_.maps.empty()) return {};
  const std::vector<Part>& parts = heading_.maps[map_index(state)]->parts;
  return state[column] < parts.size() ? parts[state[column]].path : std::string_view();
}

std::size_t StateValues::map_index(std::span<const Cell> state) const {
  return map_column_ && state[*map_column_] < heading_.maps.size() ? state[*map_column_] : 0;
}

}  // namespace reprise
