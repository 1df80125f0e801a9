#include "sim/text/yaml_long_list.hpp"

#include "sim/text/yaml_screening.hpp"
#include "tests/support/refusal.hpp"

namespace reprise::test {
namespace {

// Each has three parts, among much that looks like more.
constexpr std::array three_parts = {
    "parts:\n  - {name: a - b}\n  - {name: '{ - {'}  # - {x}\n  - {name: \"\\\", {\"}\n",
    "pickups:\n- {a: 1}\nparts:\n- size:\n  - 1\n  - 2\n- name: it's, {odd\n- {}\nb:\n- 1\n",
    "---\r\n  Parts :\r\n    - &a {name: 'it''s'}\r\n#   - {}\r\n    - *a\r\n    -\r\n      <<: "
    "*a\r\n",
    "name: x\nparts: [{size: [1, 2, 3]}, {name: 'a, b'},\n  {parts: [1, 2]},]\nb: [1, 2]\n",
    R"({"b":[1,2],"parts":[{"name":"}, {"},{"size":[1,2,3]},{}],"c":{"parts":[1]}})",
};

LongList parts_up_to(std::size_t most, std::vector<Node>& taken) {
  return {"parts", most, [&taken](const Node& part) { taken.push_back(part); }};
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

TEST_CASE("a long list is handed over item by item, and counted exactly before it is parsed") {
  for (const char* text : three_parts) {
    CAPTURE(text);
    std::vector<Node> taken;
    CHECK(parse_long_yaml(text, {}, parts_up_to(3, taken)).require("parts").as_list().empty());
    CHECK(taken.size() == 3);
    CHECK(refusal([&] { screen_yaml(text, parts_up_to(2, taken), {}); }) ==
          saying("over the limit of 2 parts"));
  }
}

TEST_CASE("the parser counts the items that the quick count cannot see") {
  std::vector<Node> taken;
  const std::string text = "name: |\n  - a\nparts: [1, 2, 3]\n";
  CHECK(refusal([&] { screen_yaml(text, parts_up_to(2, taken), {}); }) == "(accepted)");
  CHECK(refusal([&] { parse_long_yaml(text, {}, parts_up_to(2, taken)); }) == saying("2 parts"));
}

TEST_CASE("a list with an anchor stays in the tree") {
  std::vector<Node> taken;
  const Node root = parse_long_yaml("parts: &all [1, 2]\nb: *all\n", {}, parts_up_to(2, taken));
  CHECK(taken.empty());
  CHECK(root.require("b").as_list().size() == 2);
}

TEST_CASE("places on the first line of JSON are true") {
  std::vector<Node> taken;
  parse_long_yaml("{\"parts\": [1,\n 2]}", Place::in("a.json"), parts_up_to(2, taken));
  CHECK(taken.at(0).place.text() == "a.json:1:12");
  CHECK(taken.at(1).place.text() == "a.json:2:2");
}

TEST_CASE("only the values that are held at once count towards the limit") {
  std::vector<Node> taken;
  const auto screened = [&](const std::string& text) {
    return refusal([&] { screen_yaml(text, parts_up_to(9, taken), {}); });
  };
  const std::string most = "[" + repeated("1,", 2'999'990) + "]\n";
  CHECK(screened("parts:\n- " + most + "- " + most + "a: " + most) == "(accepted)");
  CHECK(screened("a: " + most + "# " + most + "b: '" + most + "'") == "(accepted)");
  CHECK(screened("a: " + most + "b: " + most) == saying("over the limit of 3000000 values"));
  CHECK(screened("a: " + most + "parts:\n- " + most) == saying("3000000 values"));
}

}  // namespace
}  // namespace reprise::test
