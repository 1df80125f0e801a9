#include "sim/text/csv.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr std::size_t most_cells = 30'000'000;
constexpr int most_title_rows = 100;

std::string with_decimal_point(std::string_view text) {
  std::string changed(text);
  std::ranges::replace(changed, ',', '.');
  return changed;
}

bool ends_cell(char letter, char separator) {
  return letter == separator || letter == '\n' || letter == '\r';
}

// With the empty ones, and far faster than reading them.
std::size_t count_cells(std::string_view text, char separator) {
  std::size_t cells = 0;
  for (std::size_t at = 0; at < text.size(); ++cells) {
    while (at < text.size() && text[at] == ' ') ++at;
    while (at < text.size() && text[at] == '"')
      at = std::min(text.find('"', at + 1), text.size()) + 1;
    while (at < text.size() && !ends_cell(text[at], separator)) ++at;
    at += at + 1 < text.size() && text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1;
  }
  return cells;
}

}  // namespace

// Splits text into rows of cells, and appends what they hold to `texts`.
class CsvTable::Scanner {
 public:
  Scanner(std::string_view text, char separator, std::string& texts)
      : text_(text), separator_(separator), texts_(texts) {}

  // The next row that holds anything, without its empty cells at the end.
  bool next_row(std::vector<Cell>& row) {
    row.clear();
    while (row.empty() && at_ < text_.size()) {
      do {
        row.push_back(next_cell());
      } while (skip(separator_));
      skip('\r');
      skip('\n');
      start_line();
      while (!row.empty() && row.back().size == 0) row.pop_back();
    }
    return !row.empty();
  }

  std::size_t count_named(const std::vector<Cell>& row, Names expected) const {
    return std::ranges::count_if(row, [&](const Cell& cell) {
      return find_name(std::string_view(texts_).substr(cell.begin, cell.size), expected)
          .has_value();
    });
  }

  std::optional<Cell> unclosed;  // A cell whose quote runs to the end of the text.

 private:
  bool skip(char letter) {
    if (at_ == text_.size() || text_[at_] != letter) return false;
    ++at_;
    return true;
  }

  void start_line() {
    ++line_;
    line_start_ = at_;
  }

  Cell next_cell() {
    while (skip(' ')) continue;
    Cell cell{.begin = static_cast<std::uint32_t>(texts_.size()),
              .line = line_,
              .column = static_cast<int>(at_ - line_start_) + 1};
    if (skip('"') && !read_quoted()) unclosed = cell;
    const std::size_t start = at_;
    while (at_ < text_.size() && !ends_cell(text_[at_], separator_)) ++at_;
    texts_ += trim(text_.substr(start, at_ - start));
    cell.size = static_cast<std::uint32_t>(texts_.size()) - cell.begin;
    return cell;
  }

  bool read_quoted() {
    while (at_ < text_.size()) {
      const char letter = text_[at_++];
      if (letter == '"' && !skip('"')) return true;
      if (letter == '\n') start_line();
      texts_ += letter;
    }
    return false;
  }

  std::string_view text_;
  char separator_;
  std::string& texts_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  int line_ = 1;
};

CsvTable::CsvTable(const Path& file, Names expected) : file_(reprise::place_of(file)) {
  const std::string text = read_text(file);
  const char separator = find_separator(text, expected);
  read_rows(text, separator, expected);
  decimal_commas_ = uses_decimal_commas(separator);
}

// The one that shows the most of the expected names in one row.
char CsvTable::find_separator(std::string_view text, Names expected) const {
  char best = 0;
  std::size_t most = 0;
  for (const char separator : {',', ';', '\t'}) {
    std::string texts;
    std::vector<Cell> row;
    Scanner scanner(text.substr(0, megabyte), separator, texts);
    for (int i = 0; i <= most_title_rows && scanner.next_row(row); ++i) {
      const std::size_t named = scanner.count_named(row, expected);
      if (named <= most) continue;
      most = named;
      best = separator;
    }
  }
  if (most == 0) {
    fail(file_, fmt::format("no row names the columns; start the table with a header such as {}",
                            fmt::join(expected, ",")));
  }
  return best;
}

void CsvTable::read_rows(std::string_view text, char separator, Names expected) {
  const std::size_t cells = count_cells(text, separator);
  if (cells > most_cells) {
    fail(file_, fmt::format("the table is over the limit of {} cells; split it", most_cells));
  }
  cells_.reserve(cells);
  Scanner scanner(text, separator, text_);
  while (scanner.next_row(header_) && scanner.count_named(header_, expected) == 0) continue;
  for (std::vector<Cell> row; scanner.next_row(row);) {
    if (row.size() > header_.size()) {
      fail(place_of(row[header_.size()]),
           fmt::format("this row has {} cells and the header has {}; name every column, and put "
                       "quotes around a cell that holds the separator",
                       row.size(), header_.size()));
    }
    cells_.insert(cells_.end(), row.begin(), row.end());
    row_starts_.push_back(static_cast<std::uint32_t>(cells_.size()));
  }
  if (scanner.unclosed) fail(place_of(*scanner.unclosed), "this quote is never closed; close it");
}

// "1,234" alone may be a thousand or a decimal, so the whole table decides: no number has a point,
// and either semicolons separate the cells or some comma cannot be one of thousands.
bool CsvTable::uses_decimal_commas(char separator) const {
  if (!text_.contains(',')) return false;
  bool certain = separator == ';';
  for (const Cell& cell : cells_) {
    const std::string_view text = text_of(cell);
    if (text.contains('.') && parse_number(text)) return false;
    const std::size_t comma = text.find(',');
    if (certain || comma == std::string_view::npos) continue;
    const bool like_thousands =
        text.size() - comma == 4 && !text.starts_with('0') && !text.starts_with("-0");
    certain = !like_thousands && parse_number(with_decimal_point(text));
  }
  return certain;
}

std::size_t CsvTable::rows() const { return row_starts_.size() - 1; }

std::optional<std::size_t> CsvTable::find_column(std::string_view name) const {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < header_.size(); ++i) {
    if (!same_name(text_of(header_[i]), name)) continue;
    if (found) {
      fail(place_of(header_[i]),
           fmt::format("two columns are named {}; remove or rename one", in_quotes(name)));
    }
    found = i;
  }
  return found;
}

std::size_t CsvTable::column(std::string_view name) const {
  if (const auto found = find_column(name)) return *found;
  fail(place_of(header_.front()),
       fmt::format("the header has no column {}; add it", in_quotes(name)));
}

std::string_view CsvTable::text(std::size_t row, std::size_t column) const {
  const auto cells = cells_of(row);
  return column < cells.size() ? text_of(cells[column]) : std::string_view();
}

double CsvTable::number(std::size_t row, std::size_t column, Range range) const {
  const std::string_view cell = text(row, column);
  const auto plain = parse_number(cell);
  if (plain && range.contains(*plain)) return *plain;
  return read_number(decimal_commas_ ? with_decimal_point(cell) : std::string(cell),
                     place(row, column), printable(text_of(header_[column])), range);
}

Place CsvTable::place(std::size_t row, std::size_t column) const {
  const auto cells = cells_of(row);
  return place_of(cells[std::min(column, cells.size() - 1)]);
}

std::string_view CsvTable::text_of(const Cell& cell) const {
  return std::string_view(text_).substr(cell.begin, cell.size);
}

std::span<const CsvTable::Cell> CsvTable::cells_of(std::size_t row) const {
  return {cells_.data() + row_starts_[row], cells_.data() + row_starts_[row + 1]};
}

Place CsvTable::place_of(const Cell& cell) const { return {file_.source, cell.line, cell.column}; }

std::string csv_cell(std::string_view text) {
  const std::string shown = printable(text);
  const bool formula = trim(shown).find_first_of("=+-@") == 0 && !parse_number(shown);
  std::string cell = formula ? "'" + shown : shown;
  if (cell.find_first_of(",;\"") == std::string::npos && trim(cell) == cell) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace reprise
