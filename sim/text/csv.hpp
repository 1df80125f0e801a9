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
};

// Users' text as one cell: quoted where needed, and never a formula to a spreadsheet.
std::string csv_cell(std::string_view text);

}  // namespace reprise
