#include <doctest/doctest.h>

#include "tests/support/sandbox.hpp"

namespace reprise::test {

TEST_CASE("bash completes commands, and each command's own options") {
  const Sandbox box;
  box.write("complete.sh", R"(source <(reprise completions bash)
COMP_WORDS=(reprise "$@") COMP_CWORD=$#
_reprise
echo "${COMPREPLY[*]}")");
  CHECK(box.shell("bash complete.sh veri").out == "verify\n");
  CHECK(box.shell("bash complete.sh verify a.replay --sy").out == "--sync-test\n");
  CHECK(box.shell("bash complete.sh check --sy").out == "\n");
}

TEST_CASE("the man page has the commands, with options that can be pasted") {
  const std::string page = Sandbox().reprise({"manual"}).out;
  CHECK(page.starts_with(".TH REPRISE 1"));
  CHECK(page.contains(".SS reprise verify REPLAY...\n"));
  CHECK(page.contains(R"(\-\-sync\-test)"));
}

}  // namespace reprise::test
