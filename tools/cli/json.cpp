#include "tools/cli/json.hpp"

#include "tools/cli/terminal.hpp"

namespace reprise::cli {

Json json_of(const Value& value) {
  if (const auto* vector = std::get_if<Vec3>(&value)) {
    return Json::array({json_of(vector->x()), json_of(vector->y()), json_of(vector->z())});
  }
  if (const auto* text = std::get_if<std::string>(&value))
    return text->empty() ? Json() : Json(*text);
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  const double number = std::get<double>(value);
  const bool whole = std::abs(number) < 0x1p53 && number == std::floor(number);
  return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json json_of(std::span<const NamedValue> values) {
  // The names are distinct, and inserting by key would search all before each one.
  Json::object_t object;
  object.reserve(values.size());
  for (const auto& [name, value] : values) object.emplace_back(name, json_of(value));
  return object;
}

Json json_of(const Event& event, const Setup& setup) {
  Json json{{"tick", event.tick},
            {"type", event.type},
            {"player", event.player == nobody ? Json() : Json(setup.players[event.player].name)}};
  json.update(json_of(event.details));
  return json;
}

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

void JsonList::add(const Json& item) {
  lines.append(lines.empty() ? "\n    " : ",\n    ").append(one_line(item));
}

void print_json(const Json& json, std::span<const JsonList> lists) {
  const std::string text = json.dump(2, ' ', true, Json::error_handler_t::replace);
  const std::string_view closing = lists.empty() ? "" : "\n}";
  write_out(std::string_view(text).substr(0, text.size() - closing.size()));
  for (const JsonList& list : lists) {
    print(",\n  \"{}\": [", list.key);
    write_out(list.lines);
    write_out("\n  ]");
  }
  print("{}\n", closing);
}

}  // namespace reprise::cli
