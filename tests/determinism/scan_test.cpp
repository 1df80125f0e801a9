#include <doctest/doctest.h>

#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

Finished scan(const Sandbox& box, const std::filesystem::path& object) {
  return box.shell("'" + (source_folder() / "tools/cross/scan").string() + "' '" + object.string() +
                   "'");
}

Finished scan_of_code(std::string_view code, const std::string& flags) {
  const Sandbox box;
  box.write("code.cpp", code);
  REQUIRE(box.shell(REPRISE_COMPILER " -c -O2 code.cpp " + flags).status == 0);
  return scan(box, "code.o");
}

}  // namespace

TEST_CASE("the simulation, the loaders and the bots have no fused instruction or inexact call") {
  const Sandbox box;
  for (const std::string layer : {"core", "world", "motion", "abilities", "game", "text", "maps",
                                  "bots", "replay", "scenario"}) {
    const Finished run = scan(box, build_folder() / "sim" / layer / ("libreprise_" + layer + ".a"));
    CHECK_MESSAGE(run.status == 0, run.err);
  }
}

TEST_CASE("the scan finds a sine, and lets a floor pass") {
  const Finished run =
      scan_of_code("double f(double x) { return __builtin_floor(__builtin_sin(x)); }", "");
  CHECK(run.status == 1);
  CHECK(run.err == "code.o calls libm: sin\n");
}

TEST_CASE("the scan finds a fused multiply-add") {
#ifdef __x86_64__
  const std::string with_fma = "-mfma";
#else
  const std::string with_fma;
#endif
  const std::string_view code = "double f(double a, double b, double c) { return a * b + c; }";
  CHECK(scan_of_code(code, with_fma + " -ffp-contract=fast").err.contains("fused"));
  CHECK(scan_of_code(code, with_fma + " -ffp-contract=off").status == 0);
}

}  // namespace reprise::test
