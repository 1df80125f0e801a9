// yaml-cpp's own tree loses places, takes duplicate keys and shares aliased nodes, so ours is
// built from its parser's events.
#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "sim/text/offsets.hpp"
#include "sim/text/words.hpp"
#include "sim/text/yaml.hpp"

namespace reprise {
namespace {

constexpr std::size_t largest_yaml = 32 * megabyte;
constexpr std::size_t most_values = 3'000'000;
constexpr std::size_t deepest_nesting = 64;

// Aliases may add this many values, and one more for each byte of the text.
constexpr std::size_t free_alias_values = 100'000;

// The text as yaml-cpp reads it rightly: with LF alone, and with spaces for indenting tabs.
struct Prepared {
  std::string text;
  std::vector<int> tabbed_lines;  // From 1, in order.
};

Prepared prepare(std::string_view text) {
  Prepared prepared;
  int line = 1;
  bool indenting = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text.substr(i).starts_with("\r\n")) continue;
    char letter = text[i] == '\r' ? '\n' : text[i];
    if (letter == '\t' && indenting) {
      letter = ' ';
      prepared.tabbed_lines.push_back(line);
    }
    if (letter == '\n') ++line;
    indenting = letter == '\n' || (indenting && letter == ' ');
    prepared.text += letter;
  }
  // If the text ends in a line break, yaml-cpp lets an unclosed quote swallow the rest in silence.
  prepared.text += prepared.text.ends_with('\n') ? "#" : "\n#";
  return prepared;
}

// Long texts count as several values, so that the limits bound memory.
std::size_t weight_of(std::string_view text) { return text.size() / sizeof(Node); }

void hand_down_key(Node& node) {
  if (!node.is_list()) return;
  for (Node& item : node.children) {
    item.key = node.key;
    item.key_place = node.key_place;
    hand_down_key(item);
  }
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
  TreeBuilder(Place source, const Prepared& prepared, bool with_lines)
      : source_(std::move(source)),
        tabbed_lines_(prepared.tabbed_lines),
        with_lines_(with_lines),
        alias_allowance_(free_alias_values + prepared.text.size()) {}

  Node take_root() { return std::move(root_); }
  const Place& document_start() const { return document_start_; }

  Place place_at(const YAML::Mark& mark) const {
    if (!with_lines_ || mark.is_null()) return source_;
    return {source_.source, mark.line + 1, mark.column + 1};
  }

  void refuse_tab(const YAML::Mark& mark) const {
    if (in_brackets() || !std::ranges::binary_search(tabbed_lines_, mark.line + 1)) return;
    fail({source_.source, mark.line + 1, 1},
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
    scalar.node.text = text;
    scalar.weight += weight_of(text);
    add(std::move(scalar), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) {
      fail(place_at(mark), "this alias stands inside its own anchor; move it out");
    }
    check_depth(found->second.height, place_at(mark));
    add(copy_of(found->second, place_at(mark)), YAML::NullAnchor);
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

  void check_depth(std::size_t height, const Place& place) const {
    if (open_.size() + height <= deepest_nesting) return;
    fail(place, fmt::format("this is nested deeper than the limit of {} levels", deepest_nesting));
  }

  void charge(std::size_t weight, const Place& place) {
    values_ += weight;
    if (values_ <= most_values) return;
    fail(place, fmt::format("the file is over the limit of {} values; split it", most_values));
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
    check_depth(1, tree.node.place);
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
      node.key = std::move(parent.key->text);
      node.key_place = std::move(parent.key->place);
      if (node.is_null()) node.place = node.key_place;  // The parser gives the next token's.
      hand_down_key(node);
      parent.key.reset();
    }
    charge(1, node.place);
    parent.tree.weight += tree.weight;
    parent.tree.height = std::max(parent.tree.height, tree.height + 1);
    parent.tree.node.children.push_back(std::move(node));
  }

  Place source_;
  const std::vector<int>& tabbed_lines_;
  bool with_lines_;
  std::size_t alias_allowance_;
  std::size_t values_ = 0;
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

// Text copied from a web page has them. They look like spaces, but YAML takes them for letters.
void refuse_no_break_space(std::string_view text, const Place& source) {
  const std::size_t at = std::min(text.find(":\u00a0"), text.find("\n\u00a0"));
  if (at == std::string_view::npos) return;
  fail(place_at_offset(source, text, at + 1),
       "this is a no-break space, which YAML does not take for a space; type a plain one");
}

Node parse_document(std::string_view text, const Place& source, bool with_lines) {
  // yaml-cpp scans a bracketed list to its end before it reports the first item.
  const auto marks =
      std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; });
  if (static_cast<std::size_t>(marks) > most_values) {
    fail(source, fmt::format("the file is over the limit of {} values; split it", most_values));
  }
  const Prepared prepared = prepare(text);
  TreeBuilder builder(source, prepared, with_lines);
  std::istringstream stream(prepared.text);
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
    refuse_no_break_space(prepared.text, source);
    fail(builder.place_at(error.mark), explain_syntax(error.msg));
  }
}

}  // namespace

Node parse_yaml(std::string_view text, const Place& source) {
  // An option's value is one line, and needs no line and column.
  return parse_document(text, source, text.find('\n') != std::string_view::npos);
}

Node load_yaml(const Path& file, const Place& named_at) {
  return parse_document(read_text(file, named_at, largest_yaml), place_of(file), true);
}

}  // namespace reprise
