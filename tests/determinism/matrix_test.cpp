#include <doctest/doctest.h>

#include "tests/support/sandbox.hpp"

namespace reprise::test {

TEST_CASE("the matrix's verifier fails on a damaged or missing golden, and on none at all") {
  const Sandbox box;
  REQUIRE(box.reprise({"init"}).status == 0);
  const Finished whole = box.shell("verify_goldens . gap");
  CHECK(whole.status == 0);
  CHECK(whole.out == "1 of 1 equal, 480 ticks\n");
  CHECK(box.shell("verify_goldens . gap absent").status == 1);
  CHECK(box.shell("verify_goldens .").status == 1);

  std::string golden = box.read("replays/gap.replay");
  golden[golden.size() / 2] ^= 1;
  box.write("replays/gap.replay", golden);
  CHECK(box.shell("verify_goldens . gap").status == 1);
}

TEST_CASE("the matrix refuses an unknown build before it starts any") {
  const Finished run =
      Sandbox().shell("'" + (source_folder() / "tools/matrix").string() + "' gcc vax");
  CHECK(run.status == 2);
  CHECK(run.out == "");
  CHECK(run.err.contains("aarch64"));
}

}  // namespace reprise::test
