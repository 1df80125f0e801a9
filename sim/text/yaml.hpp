// YAML as a small tree with places, built from yaml-cpp's parser events. Aliases are expanded and
// merge keys merged; duplicate keys, further documents and trailing junk are errors.
#pragma once

#include <string>
#include <vector>

#include "sim/core/rule_list.hpp"
#include "sim/text/files.hpp"
#include "sim/text/place.hpp"

namespace reprise {

struct Node {
  enum class Kind { null, scalar, list, map };

  Kind kind = Kind::null;
  Place place;
  std::string text;            // Of a scalar.
  std::vector<Node> children;  // A list's items, or a map's values, in the file's order.
  std::string key;             // Of this value in its map; a list's items carry the list's key.
  Place key_place;

  bool is_null() const { return kind == Kind::null; }
  bool is_scalar() const { return kind == Kind::scalar; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }

  // Each of these fails at the node's place, naming its key, if it holds something else.
  const std::string& as_text() const;
  double as_number(Range range, std::string_view unit = "") const;
  int as_whole_number(Range range) const;
  bool as_flag() const;
  Vec3 as_vector(Range range) const;
  std::size_t as_choice(Names choices) const;
  Value as_value_of(const Rule& rule) const;
  const std::vector<Node>& as_list() const;  // Null is an empty list.
  const std::vector<Node>& as_map() const;   // Null is an empty map.

  template <NamedEnum T>
  T as_choice() const {
    return static_cast<T>(as_choice(enum_names<T>));
  }

  // A map's value by its key, matched as people type it.
  const Node* find(std::string_view name) const;
  const Node& require(std::string_view name) const;

  // Fails on a key that is not one of these, with a suggestion. `what` is such as "a part".
  void allow_keys(Names known, std::string_view what) const;
};

Node parse_yaml(std::string_view text, const Place& source);
Node load_yaml(const Path& file, const Place& named_at = {});

// The text as a YAML scalar that reads back unchanged.
std::string yaml_text(std::string_view text);

}  // namespace reprise
