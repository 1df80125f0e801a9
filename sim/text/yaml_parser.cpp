// yaml-cpp's own tree loses places, takes duplicate keys and shares aliased nodes, so ours is
// built from its parser's events.
#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "sim/text/source_text.hpp"
#include "sim/text/words.hpp"
#include "sim/text/yaml.hpp"
#include "sim/text/yaml_long_list.hpp"
#include "sim/text/yaml_screening.hpp"

namespace reprise {
namespace {

constexpr std::size_t largest_yaml = 32 * megabyte;

// Aliases may add this many values, and one more for each byte of the text.
constexpr std::size_t free_alias_values = 100'000;

// Text copied from a web page has them. They look like spaces, but YAML takes them for letters.
constexpr std::string_view no_break_space_fault =
    "this is a no-break space, which YAML does not take for a space; type a plain one";

struct Reading {
  Place source;
  bool with_lines = true;
  LongList long_list;
};

// The text as yaml-cpp reads it rightly: with LF alone, and with spaces for indenting tabs.
struct Prepared {
  std::string text;
  std::vector<int> tabbed_lines;  // From 1, in order.
  int added_columns = 0;          // At the start of the first line.
};

Prepared prepare(std::string text) {
  Prepared prepared;
  std::size_t kept = 0;
  int line = 1;
  bool indenting = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    char letter = text[i] == '\r' ? '\n' : text[i];
    if (letter == '\t' && indenting) {
      letter = ' ';
      prepared.tabbed_lines.push_back(line);
    }
    if (letter == '\n') ++line;
    indenting = letter == '\n' || (indenting && letter == ' ');
    text[kept++] = letter;
  }
  text.resize(kept);
  // A bracket that starts a line may be a key, so yaml-cpp would hold all of a JSON file's tokens.
  const std::string_view start = text.starts_with('{') ? "--- " : "";
  // If the text ends in a line break, yaml-cpp lets an unclosed quote swallow the rest in silence.
  const std::string_view end = text.ends_with('\n') ? "#" : "\n#";
  prepared.text.reserve(start.size() + text.size() + end.size());
  prepared.text.append(start).append(text).append(end);
  prepared.added_columns = static_cast<int>(start.size());
  return prepared;
}

// Long texts count as several values, so that the limits bound memory.
std::size_t weight_of(std::string_view text) { return text.size() / sizeof(Node); }

void give_key(Node& node, const Node& key) {
  node.key = key.text;
  node.key_place = key.place;
  if (!node.is_list()) return;
  for (Node& item : node.children) give_key(item, key);
}

// Refuses duplicates, and replaces `<<` by the keys that it brings and the map lacks.
void settle_keys(Node& map) {
  std::map<std::string, int> lines;
  for (const Node& child : map.children) {
    const auto [first, fresh] = lines.emplace(folded_name(child.key), child.key_place.line);
    if (fresh) continue;
    const std::string earlier =
        first->second > 0 ? fmt::format(" (see line {})", first->second) : "";
    fail(child.key_place,
         fmt::format("duplicate key {}{}; keep one of the two", in_quotes(child.key), earlier));
  }
  const auto merge = std::ranges::find(map.children, "<<", &Node::key);
  if (merge == map.children.end()) return;
  std::vector<Node> sources = merge->is_list() ? std::move(merge->children) : std::vector{*merge};
  std::vector<Node> merged;
  for (Node& source : sources) {
    if (!source.is_map()) fail(source.place, "<< merges keys with values; write <<: *anchor");
    for (Node& child : source.children) {
      if (lines.emplace(folded_name(child.key), 0).second) merged.push_back(std::move(child));
    }
  }
  map.children.insert(map.children.erase(merge), std::make_move_iterator(merged.begin()),
                      std::make_move_iterator(merged.end()));
}

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const Reading& reading, const Prepared& prepared)
      : reading_(reading),
        tabbed_lines_(prepared.tabbed_lines),
        added_columns_(prepared.added_columns),
        alias_allowance_(free_alias_values + prepared.text.size()) {}

  Node take_root() { return std::move(root_); }
  const Place& document_start() const { return document_start_; }

  Place place_at(const YAML::Mark& mark) const {
    if (!reading_.with_lines || mark.is_null()) return reading_.source;
    const int column = mark.line == 0 ? mark.column - added_columns_ : mark.column;
    return {reading_.source.source, mark.line + 1, column + 1};
  }

  void refuse_tab(const YAML::Mark& mark) const {
    if (in_brackets() || !std::ranges::binary_search(tabbed_lines_, mark.line + 1)) return;
    fail({reading_.source.source, mark.line + 1, 1},
         "this line is indented with a tab, which YAML forbids; indent with spaces");
  }

  void OnDocumentStart(const YAML::Mark& mark) override { document_start_ = place_at(mark); }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add({.node = {.place = place_at(mark)}}, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    Subtree scalar = start(Node::Kind::scalar, mark, tag);
    if (const std::size_t at = text.find(":\u00a0"); tag == "?" && at != std::string::npos) {
      Place place = scalar.node.place;
      place.column += static_cast<int>(at) + 1;
      fail(place, no_break_space_fault);
    }
    scalar.node.text = text;
    scalar.weight += weight_of(text);
    add(std::move(scalar), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) {
      fail(place_at(mark), "this alias stands inside its own anchor; move it out");
    }
    check_yaml_depth(open_.size() + found->second.height, place_at(mark));
    Subtree copy = copy_of(found->second, place_at(mark));
    --values_;  // Adding it counts its top once more.
    add(std::move(copy), YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(start(Node::Kind::list, mark, tag), anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(start(Node::Kind::map, mark, tag), anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Subtree {
    Node node;
    std::size_t weight = 1;  // Values in it.
    std::size_t height = 0;
  };

  struct Open {
    Subtree tree;
    YAML::anchor_t anchor = YAML::NullAnchor;
    bool in_brackets = false;
    std::optional<Node> key;  // That waits for its value.
  };

  bool in_brackets() const { return !open_.empty() && open_.back().in_brackets; }

  Subtree start(Node::Kind kind, const YAML::Mark& mark, const std::string& tag) const {
    refuse_tab(mark);
    if (tag.size() > 1 && !tag.starts_with("tag:yaml.org")) {
      fail(place_at(mark), fmt::format("the tag {} has no meaning here; remove it, or put the "
                                       "text in quotes",
                                       in_quotes(tag)));
    }
    return {.node = {.kind = kind, .place = place_at(mark)}};
  }

  bool in_long_list() const {
    if (!reading_.long_list.take || open_.size() != 2) return false;
    const Open& top = open_.front();
    const Open& list = open_.back();
    return list.tree.node.is_list() && list.anchor == YAML::NullAnchor && top.key &&
           same_name(top.key->text, reading_.long_list.key);
  }

  void charge(std::size_t weight, const Place& place) {
    values_ += weight;
    check_yaml_values(values_, place);
  }

  Subtree copy_of(const Subtree& tree, const Place& place) {
    if (tree.weight > alias_allowance_) {
      fail(place, "aliases expand beyond the limit for a file of this size; repeat less");
    }
    alias_allowance_ -= tree.weight;
    charge(tree.weight, place);
    return tree;
  }

  void open(Subtree tree, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    check_yaml_depth(open_.size() + 1, tree.node.place);
    open_.push_back({std::move(tree), anchor, in_brackets() || style == YAML::EmitterStyle::Flow});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    if (done.tree.node.is_map()) settle_keys(done.tree.node);
    done.tree.node.children.shrink_to_fit();
    add(std::move(done.tree), done.anchor);
  }

  void add(Subtree tree, YAML::anchor_t anchor) {
    Node& node = tree.node;
    if (anchor != YAML::NullAnchor) anchored_[anchor] = copy_of(tree, node.place);
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.tree.node.is_map() && !parent.key) {
      if (!node.is_scalar()) fail(node.place, "a key is missing here; write \"key: value\"");
      parent.key = std::move(node);
      return;
    }
    if (parent.key) {
      const std::size_t key_copies = tree.weight * weight_of(parent.key->text);
      charge(key_copies, node.place);
      tree.weight += key_copies;
      if (node.is_null()) node.place = parent.key->place;  // The parser gives the next token's.
      give_key(node, *parent.key);
      parent.key.reset();
    }
    charge(1, node.place);
    if (in_long_list()) {
      hand_over(tree);
      return;
    }
    parent.tree.weight += tree.weight;
    parent.tree.height = std::max(parent.tree.height, tree.height + 1);
    parent.tree.node.children.push_back(std::move(node));
  }

  void hand_over(Subtree& item) {
    check_yaml_items(++items_, reading_.long_list, reading_.source);
    values_ -= std::min(values_, item.weight);
    give_key(item.node, *open_.front().key);
    reading_.long_list.take(item.node);
  }

  const Reading& reading_;
  const std::vector<int>& tabbed_lines_;
  int added_columns_;
  std::size_t alias_allowance_;
  std::size_t values_ = 0;  // That are held.
  std::size_t items_ = 0;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Subtree> anchored_;
  Place document_start_;
  Node root_;
};

std::string explain_syntax(const std::string& message) {
  namespace says = YAML::ErrorMsg;
  if (message.starts_with(says::INVALID_ESCAPE) || message == says::INVALID_HEX) {
    return "between double quotes a backslash starts an escape; write paths with /, or use "
           "single quotes";
  }
  if (message == says::EOF_IN_SCALAR) return "a quote is never closed; close it";
  if (message == says::END_OF_SEQ_FLOW) return "a ] or a comma is missing here or before; add it";
  if (message == says::END_OF_MAP_FLOW) return "a } or a comma is missing here or before; add it";
  if (message == says::UNKNOWN_ANCHOR || message == says::ALIAS_NOT_FOUND) {
    return "* starts an alias, and no anchor has this name; if it is text, put it in quotes";
  }
  return fmt::format(
      "this is not valid YAML ({}); check the indentation and the brackets, and put "
      "text that holds \": \" in quotes",
      printable(message));
}

void refuse_no_break_space(std::string_view text, const Place& source) {
  const std::size_t at = std::min(text.find(":\u00a0"), text.find("\n\u00a0"));
  if (at == std::string_view::npos) return;
  fail(place_at_offset(source, text, at + 1), no_break_space_fault);
}

Node parse_document(std::string text, const Reading& reading) {
  const Place& source = reading.source;
  if (text.starts_with("```"))
    fail(source, "this starts with a Markdown fence; remove the ``` lines");
  screen_yaml(text, reading.long_list, source);
  Prepared prepared = prepare(std::move(text));
  TreeBuilder builder(reading, prepared);
  std::istringstream stream(std::move(prepared.text));
  try {
    YAML::Parser parser(stream);
    if (!parser.HandleNextDocument(builder)) return {.place = source};
    Node root = builder.take_root();
    // Once only: on a stray comma the parser gives empty documents for ever.
    if (parser.HandleNextDocument(builder) && (!builder.take_root().is_null() || parser)) {
      fail(builder.document_start(),
           "a second document or stray text starts here; remove it, or check its indentation");
    }
    return root;
  } catch (const YAML::Exception& error) {
    builder.refuse_tab(error.mark);
    refuse_no_break_space(std::move(stream).str().substr(prepared.added_columns), source);
    fail(builder.place_at(error.mark), explain_syntax(error.msg));
  }
}

}  // namespace

Node parse_yaml(std::string_view text, const Place& source) {
  // An option's value is one line, and needs no line and column.
  const bool with_lines = text.contains('\n');
  return parse_document(std::string(text), {source, with_lines});
}

Node load_yaml(const Path& file, const Place& named_at) {
  return parse_document(read_text(file, named_at, largest_yaml), {place_of(file)});
}

Node parse_long_yaml(std::string text, const Place& source, const LongList& list) {
  require_utf8(text, source);
  return parse_document(std::move(text), {.source = source, .long_list = list});
}

}  // namespace reprise
