#include "sim/scenario/luau/game_script.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "embedded/sword_masters_keys.hpp"
#include "sim/scenario/keys.hpp"
#include "sim/scenario/luau/entries.hpp"
#include "sim/scenario/writing.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::luau {
namespace {

constexpr std::size_t largest_script = 8 * megabyte;
constexpr std::size_t most_keys = 10'000;

struct Mapping {
  std::string rule;
  std::string key;
  double factor = 1;
  Place place;
};

// Abilities["Fire Ball"].Cooldown is Abilities.Fire Ball.Cooldown.
std::string dotted(std::string_view key) {
  std::string plain;
  while (!key.empty()) {
    const bool opens = key.starts_with("[\"") || key.starts_with("['");
    const bool closes = key.starts_with("\"]") || key.starts_with("']");
    if (opens && !plain.empty()) plain += '.';
    if (!opens && !closes) plain += key.front();
    key.remove_prefix(opens || closes ? 2 : 1);
  }
  return plain;
}

void read_mappings(const Node& node, const std::string& rule, std::vector<Mapping>& out) {
  if (out.size() > most_keys)
    fail(node.place, fmt::format("there are more than {} keys", most_keys));
  if (!node.is_map()) {
    out.push_back({rule, dotted(node.as_text()), 1, node.place});
  } else if (const Node* key = node.find("key"); key != nullptr && key->is_scalar()) {
    node.allow_keys(names("key", "factor"), "a rule's place in the script");
    const Node* factor = node.find("factor");
    out.push_back({rule, dotted(key->text), factor != nullptr ? factor->as_number({1e-9, 1e9}) : 1,
                   key->place});
  } else {
    for (const Node& child : node.children) {
      read_mappings(child, rule.empty() ? child.key : rule + "." + child.key, out);
    }
  }
}

std::vector<Mapping> mappings_for(std::span<const Entry> entries, const std::optional<Path>& keys,
                                  const Place& named_at) {
  std::vector<Mapping> mappings;
  const auto is_ours = [](const Entry& entry) { return entry.path.starts_with("abilities."); };
  if (keys) {
    const Node document = load_yaml(*keys, named_at);
    for (const Node& child : document.as_map()) read_mappings(child, child.key, mappings);
  } else if (std::ranges::any_of(entries, is_ours) && entries.size() <= most_keys) {
    for (const Entry& entry : entries) mappings.push_back({entry.path, entry.path, 1, entry.place});
  } else {
    read_mappings(parse_yaml(embedded::sword_masters_keys(), Place::in("the Sword Masters keys")),
                  "", mappings);
  }
  return mappings;
}

// Compares with as many of each path's last names as the key has.
std::string nearest_key(std::span<const Entry> entries, std::string_view key) {
  const auto dots = std::ranges::count(key, '.');
  std::vector<std::string_view> endings;
  for (const Entry& entry : entries) {
    std::string_view& ending = endings.emplace_back(entry.path);
    for (auto more = std::ranges::count(ending, '.') - dots; more > 0; --more)
      ending = split_key(ending).second;
  }
  return endings.empty() ? "the script assigns nothing" : suggest(key, endings);
}

// A key may leave out the names in front, since a module's own variable can be called anything.
const Entry& find_entry(std::span<const Entry> entries, const Mapping& mapping, const Place& file,
                        bool has_keys) {
  const std::string ending = "." + mapping.key;
  const Entry* found = nullptr;
  for (const Entry& entry : entries) {
    if (entry.path != mapping.key && !entry.path.ends_with(ending)) continue;
    if (found != nullptr) {
      fail(entry.place, fmt::format("{} is set here and on line {}; keep one, or give a longer key",
                                    in_quotes(mapping.key), found->place.line));
    }
    found = &entry;
  }
  if (found == nullptr) {
    const std::string cure =
        has_keys ? nearest_key(entries, mapping.key)
                 : "list what this script holds in a keys file, and name both "
                   "in a scenario or rules file: `use: [{file: SCRIPT, keys: KEYS}]`";
    fail(file,
         fmt::format("nothing here is called {}, where {} looks for {}; {}", in_quotes(mapping.key),
                     mapping.place.text(), printable(mapping.rule), cure));
  }
  if (!found->value) {
    fail(found->place,
         fmt::format("{} is worked out when the script runs, and Reprise runs nothing; "
                     "write it as a plain number",
                     in_quotes(mapping.key)));
  }
  return *found;
}

// Rounded to 15 digits after a change of units, so that 0.1 a frame is 6 a second and back.
Value scaled(const Value& value, double factor) {
  const auto* number = std::get_if<double>(&value);
  if (number == nullptr || factor == 1) return value;
  return parse_number(fmt::format("{:.15g}", *number * factor)).value_or(*number);
}

}  // namespace

bool is_script(const Path& file) {
  return find_name(path_text(file.extension()), names(".luau", ".lua")).has_value();
}

GameScript::GameScript(const Path& file, const std::optional<Path>& keys, const Place& named_at)
    : file_(file), text_(read_text(file, named_at, largest_script)) {
  const Place place = place_of(file);
  const std::vector<Entry> entries = entries_of(text_, place);
  for (const Mapping& mapping : mappings_for(entries, keys, named_at)) {
    const Entry& entry = find_entry(entries, mapping, place, keys.has_value());
    bindings_.push_back({mapping.rule, mapping.key, mapping.factor,
                         scaled(*entry.value, mapping.factor),
                         static_cast<std::size_t>(entry.text.data() - text_.data()),
                         entry.text.size(), entry.place});
  }
  std::ranges::stable_sort(bindings_, {}, &Binding::begin);
}

std::vector<Assignment> GameScript::assignments() const {
  std::vector<Assignment> all;
  all.reserve(bindings_.size());
  for (const Binding& binding : bindings_)
    all.push_back(assignment_of(binding.rule, binding.value, binding.place));
  return all;
}

GameScript::Patch GameScript::patch(std::span<const Assignment> changes) const {
  Rules before;
  assign_rules(before, assignments());
  Rules after = before;
  const std::vector<Setting> wanted = assign_rules(after, changes);
  const RuleList old_rules = list_rules(before);
  const RuleList new_rules = list_rules(after);
  const auto rule_of = [&](const Binding& binding) {
    return binding.rule.ends_with(".extends") ? nullptr
                                              : &find_rule(new_rules, binding.rule, binding.place);
  };
  for (const Setting& setting : wanted) {
    const Rule* old = old_rules.find(setting.name);
    const Rule* rule = new_rules.find(setting.name);
    if (rule == nullptr || (old != nullptr && old->get() == rule->get())) continue;
    if (std::ranges::none_of(bindings_,
                             [&](const Binding& binding) { return rule_of(binding) == rule; })) {
      fail(place_of(file_),
           fmt::format("no key says where this script holds {}; add one to the keys, or "
                       "leave that rule out. Nothing was written",
                       setting.name));
    }
  }

  const std::string bytes = read_bytes(file_);
  if (!bytes.ends_with(text_))
    fail(place_of(file_), "only UTF-8 scripts are patched; save it as that");
  Patch patch{.bytes = bytes.substr(0, bytes.size() - text_.size())};  // Its byte order mark.
  std::size_t copied = 0;
  for (const Binding& binding : bindings_) {
    const Rule* rule = rule_of(binding);
    if (rule == nullptr || rule->get() == old_rules.find(rule->key)->get()) continue;
    if (binding.begin < copied)
      fail(binding.place, "two rules that change share this number; change one");
    const std::string text = luau_value(scaled(rule->get(), 1 / binding.factor));
    patch.changes.push_back(
        {binding.key, text_.substr(binding.begin, binding.size), text, binding.place.line});
    patch.bytes += text_.substr(copied, binding.begin - copied) + text;
    copied = binding.begin + binding.size;
  }
  patch.bytes += text_.substr(copied);
  return patch;
}

}  // namespace reprise::luau
