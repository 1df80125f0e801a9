#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/rule_list.hpp"
#include "sim/text/files.hpp"

namespace reprise {

// A table as spreadsheets save it: separated by commas, semicolons or tabs, with decimal points or
// commas, empty rows, and titles above the header.
class CsvTable {
 public:
  // The header is the first row that has a column with one of the `expected` names.
  CsvTable(const Path& file, Names expected);

  std::size_t rows() const;
  std::optional<std::size_t> find_column(std::string_view name) const;
  std::size_t column(std::string_view name) const;  // Fails if it is missing.

  std::string_view text(std::size_t row, std::size_t column) const;
  double number(std::size_t row, std::size_t column, Range range) const;
  Place place(std::size_t row, std::size_t column) const;

 private:
  struct Cell {
    std::uint32_t begin = 0;  // In `text_`.
    std::uint32_t size = 0;
    int line = 0;
    int column = 0;
  };
  class Scanner;

  std::string_view text_of(const Cell& cell) const;
  std::span<const Cell> cells_of(std::size_t row) const;
  Place place_of(const Cell& cell) const;
  char find_separator(std::string_view text, Names expected) const;
  void read_rows(std::string_view text, char separator, Names expected);
  bool uses_decimal_commas(char separator) const;

  Place file_;
  std::string text_;  // Of all cells, without their quotes.
  std::vector<Cell> header_;
  std::vector<Cell> cells_;
  std::vector<std::uint32_t> row_starts_ = {0};  // In `cells_`, and one past the last row.
  bool decimal_commas_ = false;
};

// Users' text as one cell: quoted where needed, and never a formula to a spreadsheet.
std::string csv_cell(std::string_view text);

}  // namespace reprise
