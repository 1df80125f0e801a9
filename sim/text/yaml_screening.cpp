#include "sim/text/yaml_screening.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "sim/text/source_text.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr std::size_t deepest_yaml = 64;

bool is_line_break(char letter) { return letter == '\n' || letter == '\r'; }
bool is_white(char letter) { return static_cast<unsigned char>(letter) <= ' '; }
bool opens_brackets(char letter) { return letter == '[' || letter == '{'; }
bool closes_brackets(char letter) { return letter == ']' || letter == '}'; }

// Knows just enough YAML to tell its punctuation from what stands in texts and comments.
class YamlScreen {
 public:
  YamlScreen(std::string_view text, const LongList& list, const Place& source)
      : text_(text), list_(list), source_(source) {}

  void run() {
    while (at_ < text_.size()) {
      const char letter = text_[at_];
      if (is_white(letter)) {
        ++at_;
        if (is_line_break(letter)) line_start_ = at_;
      } else if (letter == '#') {
        while (at_ < text_.size() && !is_line_break(text_[at_])) ++at_;
      } else if (letter == '|' || letter == '>') {
        return;  // Any text may follow.
      } else {
        read_token(letter);
      }
    }
  }

 private:
  void read_token(char letter) {
    if (std::exchange(entry_is_due_, false) && !closes_brackets(letter)) {
      count_value(in_list_ && !dash_column_ && depth_ == list_depth_);
    }
    if (opens_brackets(letter) || letter == ',') {
      depth_ += letter == ',' ? 0 : 1;
      if (depth_ > deepest_yaml) check_yaml_depth(depth_, here());
      entry_is_due_ = depth_ > 0;
      ++at_;
    } else if (closes_brackets(letter)) {
      depth_ -= std::min<std::size_t>(depth_, 1);
      ++at_;
    } else if (letter == ':' && (depth_ > 0 || white_follows())) {
      read_colon();
    } else if (letter == '-' && depth_ == 0 && white_follows()) {
      if (!dash_column_) dash_column_ = at_ - line_start_;
      count_value(in_list_ && dash_column_ == at_ - line_start_);
      ++at_;
    } else if (letter == '"' || letter == '\'') {
      read_quoted(letter);
    } else {
      read_plain(letter == '&' || letter == '!' || text_.substr(at_).starts_with("---"));
    }
  }

  void read_colon() {
    if (depth_ == 0 && !top_column_) top_column_ = word_column_;
    const bool is_top = top_column_ ? depth_ == 0 && top_column_ == word_column_ : depth_ == 1;
    if (is_top) {
      if (in_list_) values_ = values_before_list_;
      in_list_ = list_.take && same_name(word_, list_.key);
      values_before_list_ = values_;
      list_depth_ = depth_ + 1;
      dash_column_.reset();
    }
    if (depth_ == 0) count_value(false);
    ++at_;
  }

  // A doubled single quote reads as two texts, which counts the same.
  void read_quoted(char quote) {
    word_column_ = at_ - line_start_;
    const std::size_t start = ++at_;
    while (at_ < text_.size() && text_[at_] != quote) {
      at_ += quote == '"' && text_[at_] == '\\' ? 2 : 1;
    }
    word_ = text_.substr(start, at_++ - start);
  }

  void read_plain(bool ends_at_space) {
    word_column_ = at_ - line_start_;
    const std::size_t start = at_;
    while (++at_ < text_.size()) {
      const char letter = text_[at_];
      if (is_line_break(letter) || (letter == ' ' && ends_at_space)) break;
      if ((letter == ':' && white_follows()) || (letter == '#' && is_white(text_[at_ - 1]))) break;
      if (depth_ > 0 && (letter == ',' || opens_brackets(letter) || closes_brackets(letter))) break;
    }
    word_ = text_.substr(start, at_ - start);
  }

  // The long list's items are held one at a time.
  void count_value(bool is_item) {
    if (is_item) {
      check_yaml_items(++items_, list_, source_);
      values_ = values_before_list_;
    }
    check_yaml_values(++values_, source_);
  }

  bool white_follows() const { return at_ + 1 == text_.size() || is_white(text_[at_ + 1]); }

  Place here() const { return place_at_offset(source_, text_, at_); }

  std::string_view text_;
  const LongList& list_;
  const Place& source_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  std::size_t depth_ = 0;  // In brackets.
  bool entry_is_due_ = false;
  std::string_view word_;  // The last text, which a colon makes a key.
  std::size_t word_column_ = 0;
  std::optional<std::size_t> top_column_;  // Of the file's first key outside brackets.
  std::size_t values_ = 0;

  bool in_list_ = false;
  std::size_t list_depth_ = 0;              // Of its items, if it is in brackets.
  std::optional<std::size_t> dash_column_;  // Of its items, if it is not.
  std::size_t values_before_list_ = 0;
  std::size_t items_ = 0;
};

}  // namespace

void check_yaml_depth(std::size_t levels, const Place& place) {
  if (levels <= deepest_yaml) return;
  fail(place, fmt::format("this is nested deeper than the limit of {} levels", deepest_yaml));
}

void check_yaml_values(std::size_t values, const Place& place) {
  constexpr std::size_t most_values = 3'000'000;
  if (values <= most_values) return;
  fail(place, fmt::format("the file is over the limit of {} values; split it", most_values));
}

void check_yaml_items(std::size_t items, const LongList& list, const Place& place) {
  if (items <= list.most_items) return;
  fail(place,
       fmt::format("the file is over the limit of {} {}; split it", list.most_items, list.key));
}

void screen_yaml(std::string_view text, const LongList& list, const Place& source) {
  YamlScreen(text, list, source).run();
}

}  // namespace reprise
