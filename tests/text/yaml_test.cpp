#include "sim/text/yaml.hpp"

#include <fmt/core.h>

#include "tests/support/refusal.hpp"

namespace reprise::test {
namespace {

Node yaml(std::string_view text) { return parse_yaml(text, Place::in("a.yaml")); }

std::string yaml_refusal(std::string_view text) {
  return refusal([&] { yaml(text); });
}

constexpr Range hundreds = {-1000, 1000};

TEST_CASE("values keep their place, order and key") {
  const Node root = yaml("name: x\nplayers:\n  - {Ping MS: 0.1s}\nempty:\n");
  CHECK(root.children[1].key == "players");
  const Node& ping = root.require("players").as_list()[0].require("ping_ms");
  CHECK(ping.place.text() == "a.yaml:3:15");
  CHECK(ping.key_place.text() == "a.yaml:3:6");
  CHECK(ping.as_number(hundreds, "ms") == 100);
  CHECK(root.require("empty").place.text() == "a.yaml:4:1");
  CHECK(root.require("empty").as_list().empty());
  CHECK(yaml("# nothing\n").is_null());
}

TEST_CASE("line endings, tabs on empty lines and tab-indented JSON change nothing") {
  for (const char* text :
       {"a: x\r\nb: 2\r\n", "a: x\rb: 2\r", "a: x\n\t\n\t# note\nb:\t2\t\n",
        "{\n\t\"a\": \"x\",\n\t\"b\": 2\n}\n", "---\na: x\nb: 2\n...\n", "a: x\nb: 2\n---\n"}) {
    CAPTURE(text);
    CHECK(yaml(text).require("a").text == "x");
    CHECK(yaml(text).require("b").text == "2");
  }
}

TEST_CASE("aliases expand, and own keys win over merged ones, earlier merges over later") {
  const Node root =
      yaml("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], X: 3}\nd: *a\n");
  const Node& c = root.require("c");
  CHECK(c.children.size() == 3);
  CHECK(c.require("x").text == "3");
  CHECK(c.require("y").text == "1");
  CHECK(c.require("z").text == "2");
  CHECK(root.require("d").require("y").text == "1");
}

TEST_CASE("what yaml-cpp would pass in silence is refused with its place") {
  CHECK(yaml_refusal("a: 1\nA: 2\n") == saying("a.yaml:2:1: duplicate key \"A\" (see line 1)"));
  CHECK(yaml_refusal("a: 1\n---\nb: 2\n") == saying("a.yaml:2:1: a second document"));
  CHECK(yaml_refusal("{a: 1} junk\n") == saying("stray text"));
  CHECK(yaml_refusal(",\n") == saying("stray text"));
  CHECK(yaml_refusal("  a: 1\nb: 2\n") == saying("a.yaml:2:1:"));
  CHECK(yaml_refusal("a: \"open\nb: 2\n") == saying("never closed"));
  CHECK(yaml_refusal("a:\n\tb: 1\n") == saying("a.yaml:2:1: this line is indented with a tab"));
  CHECK(yaml_refusal("a:\u00a01\nb: 2\n") == saying("a.yaml:1:3: this is a no-break space"));
  CHECK(yaml_refusal("a:\n  b:\u00a01\n") == saying("a.yaml:2:5: this is a no-break space"));
  CHECK(yaml("a: 'b:\u00a01'").require("a").text == "b:\u00a01");
  CHECK(yaml_refusal("```yaml\na: 1\n```\n") == saying("Markdown fence"));
  CHECK(yaml_refusal("a: 1\n\tb: 1\n") == saying("indented with a tab"));
  CHECK(yaml_refusal("a: &a [*a]\n") == saying("inside its own anchor"));
  CHECK(yaml_refusal("a: !include b\n") == saying("the tag \"!include\""));
  CHECK(yaml_refusal("a: {<<: 3}\n") == saying("<< merges"));
  CHECK(yaml_refusal("a: \"C:\\maps\"\n") == saying("backslash"));
  CHECK(yaml_refusal("a: [*Lava]\n") == saying("put it in quotes"));
}

TEST_CASE("nesting and alias expansion are capped") {
  CHECK(yaml_refusal(std::string(5000, '[')) == saying("nested deeper"));
  std::string wide = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 9; ++i) {
    wide += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  }
  CHECK(yaml_refusal(wide) == saying("aliases expand"));
  std::string deep = "a0: &a0 x\n";
  for (int i = 1; i < 99; ++i) deep += fmt::format("a{0}: &a{0} [*a{1}]\n", i, i - 1);
  CHECK(yaml_refusal(deep) == saying("nested deeper"));
}

TEST_CASE("typed values are read as people write them, or refused with the cure") {
  CHECK(yaml("Yes").as_flag());
  CHECK_FALSE(yaml("FALSE").as_flag());
  CHECK(yaml("[1, -2.5, +3]").as_vector(hundreds) == Vec3(1, -2.5, 3));
  CHECK(yaml("1, -2.5, 3").as_vector(hundreds) == Vec3(1, -2.5, 3));
  CHECK(yaml("Vector3.new(1, -2.5, 3)").as_vector(hundreds) == Vec3(1, -2.5, 3));
  CHECK(yaml("Article").as_choice<Source>() == Source::article);
  CHECK(refusal([] { yaml("a: maybe").require("a").as_flag(); }) ==
        saying("a must be true or false, not \"maybe\""));
  CHECK(refusal([] { yaml("[1,5, 2, 3]").as_vector(hundreds); }) == saying("a list of 4 items"));
  CHECK(refusal([] { yaml("a: [1, x, 3]\n").require("a").as_vector(hundreds); }) ==
        saying("a.yaml:1:8: a must be a number"));
  CHECK(refusal([] { yaml("artcle").as_choice<Source>(); }) == saying("did you mean \"article\"?"));
  CHECK(refusal([] { yaml("{at: 1,5}").allow_keys(names("at"), "an input"); }) ==
        saying("decimals with a point"));
  CHECK(refusal([] { yaml("szie: 1\n").allow_keys(names("size"), "a part"); }) ==
        saying("a.yaml:1:1: unknown key \"szie\" in a part; did you mean \"size\"?"));
}

TEST_CASE("any text is written so that it reads back") {
  for (const char* text : {"plain name", "", "null", "true", "12", "a: b", " a ", "\"\\", "#x",
                           "line\nbreak\x1b", "맵/다리", "[a]", "*", "\xe2\x80\xae"}) {
    CHECK(yaml("key: " + yaml_text(text)).require("key").as_text() == text);
  }
}

}  // namespace
}  // namespace reprise::test
