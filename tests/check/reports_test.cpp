#include <pugixml.hpp>

#include "tests/check/project.hpp"

namespace reprise::test {
namespace {

constexpr const char* commit_all =
    "git init -q . && git add -A && git -c user.name=test -c user.email=test@example.com "
    "-c commit.gpgsign=false commit -qm goldens";

}  // namespace

TEST_CASE("JUnit XML has a case for each scenario, and keeps names as text") {
  const Project project;
  project.write("scenarios/leap.yaml", leap_yaml("30"));
  project.write("scenarios/<b>&\x1b.yaml", stroll_yaml);
  project.write("scenarios/broken.yaml", "players: 3");
  project.check("--junit out/results.xml");
  pugi::xml_document document;
  REQUIRE(document.load_file(project.path("out/results.xml").c_str()));
  const pugi::xml_node suite = document.child("testsuites").child("testsuite");
  CHECK(suite.attribute("tests").as_int() == 4);
  CHECK(suite.attribute("failures").as_int() == 2);
  CHECK(suite.attribute("errors").as_int() == 1);
  CHECK(std::string(suite.child("testcase").attribute("name").value()).starts_with("<b>&"));
  CHECK(std::string(suite.find_child_by_attribute("name", "leap").child_value("failure")) ==
        saying("35 -> 30"));
  CHECK(!project.read("out/results.xml").contains("\x1b"));
}

TEST_CASE("the Markdown summary keeps users' text inside its fences") {
  const Project project;
  project.write("scenarios/leap.yaml", leap_yaml("30"));
  project.write("scenarios/```.yaml", stroll_yaml);
  project.check("--markdown summary.md");
  const std::string summary = project.read("summary.md");
  CHECK(summary.starts_with(
      "## Reprise check failed\n\n3 scenarios: 1 passed, 1 differs, 1 missing.\n"));
  CHECK(summary == saying("````text\n``` is missing its golden"));
  CHECK(summary == saying("ana.superjump.range"));
  CHECK(project.check("--markdown scenarios/leap.yaml").status == 2);
}

TEST_CASE("annotations stand at the lines of the cause and of the expectation") {
  const Project project;
  project.write("scenarios/leap.yaml", leap_yaml("30", "6"));
  CHECK(!project.check().out.contains("::error"));
  const std::string out = project.shell("GITHUB_ACTIONS=true reprise check").out;
  CHECK(out ==
        saying("\n::error file=scenarios/leap.yaml,line=4,title=leap differs from its golden::"));
  CHECK(out == saying("%0A  first    tick 271"));
  CHECK(out == saying("\n::error file=scenarios/leap.yaml,line=11,"));
}

TEST_CASE("--base shows a change after its author has run --update") {
  const Project project;
  REQUIRE(project.shell(commit_all).status == 0);
  CHECK(project.check("--base HEAD").status == 0);
  project.write("scenarios/leap.yaml", leap_yaml("30"));
  REQUIRE(project
              .shell("mv scenarios/slow/stroll.yaml scenarios/walk.yaml && reprise check --update "
                     "&& reprise check")
              .status == 0);

  const Finished review = project.check("--base HEAD --blame");
  CHECK(review.status == 1);
  CHECK(review.out == saying("leap differs from its golden at HEAD"));
  CHECK(review.out == saying("forward_per_tau alone does this"));
  CHECK(review.out == saying("walk is new"));
  CHECK(review.out == saying("slow/stroll had a golden at HEAD, and is gone"));
  CHECK(project.check("--base no-such-branch").status == 2);
  CHECK(project.check("--base '$(touch hit)'").status == 2);
  CHECK(!project.has("hit"));
}

TEST_CASE("show works as a git textconv") {
  const Project project;
  project.write(".gitattributes", "*.replay diff=replay\n");
  REQUIRE(project.shell(commit_all).status == 0);
  project.write("scenarios/leap.yaml", leap_yaml("30"));
  project.check("--update");
  const std::string patch =
      project.shell("git -c diff.replay.textconv='reprise show' diff --no-color -- '*.replay'").out;
  CHECK(patch == saying("\n+  abilities.superjump.forward_per_tau: 30\n"));
  CHECK(patch == saying("\n-  ana.superjump.range: 203."));
}

TEST_CASE("diff exits with 1 on a difference, and prints JSON") {
  const Project project;
  CHECK(project.shell("reprise diff replays/leap.replay scenarios/leap.yaml").status == 0);
  const Finished json = project.shell(
      "reprise diff replays/leap.replay --set abilities.superjump.forward_per_tau=30 --json");
  CHECK(json.status == 1);
  CHECK(json.out == saying("\"equal\": false"));
  CHECK(json.out == saying("\"tick\": 271"));
  CHECK(json.out == saying("\"key\": \"ana.superjump.range\""));
}

}  // namespace reprise::test
