// JSON Schemas for single values, in the forms that sim/text reads.
#pragma once

#include <initializer_list>

#include "sim/core/rule_list.hpp"
#include "tools/cli/json.hpp"

namespace reprise::cli::schema {

Json text();
Json flag();
Json whole_number(Range range);
Json number(Range range, std::string_view unit = "");
Json vector(Range range);
Json point();
Json choice(Names choices);

// Any text, of which an editor offers these.
Json text_such_as(Names examples);

Json list_of(Json item);
Json one_or_list_of(const Json& item);
Json any_of(std::initializer_list<Json> forms);

// What stands under `definitions` by this name.
Json defined(std::string_view name);

Json value_of(const Rule& rule);

struct Key {
  std::string_view name;
  Json value;
  std::string_view meaning;
};

// A map that takes the keys its reader does, and no others. One without a description takes any
// value, so that the schema never refuses a key that the reader has gained.
Json keys(Names accepted, std::initializer_list<Key> described, Names required = {});

}  // namespace reprise::cli::schema
