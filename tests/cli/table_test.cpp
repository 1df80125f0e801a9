#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

TEST_CASE("a table lines up names whose letters take two columns, or two bytes") {
  const Sandbox box;
  box.write("a.yaml", "duration: 1\nplayers: [{name: 민수}, {name: José}, {name: Marian}]\n");
  const std::string out = box.reprise({"run", "a.yaml"}).out;
  CHECK(out == saying("  민수    spawn"));
  CHECK(out == saying("  José    spawn"));
  CHECK(out == saying("  Marian  spawn"));
}

}  // namespace
}  // namespace reprise::test
