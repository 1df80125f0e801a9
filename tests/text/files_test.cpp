#include "sim/text/files.hpp"

#include "sim/text/csv.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

using namespace std::string_view_literals;

TEST_CASE("text is read from UTF-8 and UTF-16 with their marks") {
  const Sandbox box;
  for (const auto bytes :
       {"a다"sv, "\xef\xbb\xbf\x61다"sv, "\xff\xfe\x61\0\xe4\xb2"sv, "\xfe\xff\0\x61\xb2\xe4"sv}) {
    CHECK(read_text(box.write("t", bytes)) == "a다");
  }
  CHECK(refusal([&] { read_text(box.write("t", "a\ncaf\xe9")); }) ==
        saying(":2:4: this is not UTF-8"));
  CHECK(refusal([&] { read_text(box.write("t", "a\0b\0"sv)); }) == saying("not UTF-8"));
}

TEST_CASE("a file that cannot be read gives the place that named it, and the cause") {
  const Sandbox box;
  const Path file = box.write("arena.yaml", std::string(megabyte + 1, ' '));
  CHECK(refusal([&] { read_bytes(box.path("arean.yaml"), Place::in("here")); }) ==
        saying("there is no such file; did you mean \"arena.yaml\"?"));
  CHECK(refusal([&] { read_bytes(box.path(), Place::in("here")); }).starts_with("here: "));
  CHECK(refusal([&] { read_bytes(box.path("maps\arena")); }) == saying("backslash"));
  CHECK(refusal([&] { read_bytes(file, {}, megabyte); }) == saying("limit of 1 MB"));
  CHECK(path_beside("scenarios/a.yaml", "maps\\b c.yaml") == Path("scenarios/maps/b c.yaml"));
}

TEST_CASE("a write that is not committed leaves the old file and nothing else") {
  const Sandbox box;
  write_file(box.path("new/golden"), "old");
  {
    AtomicFile out(box.path("new/golden"));
    out.write("half");
  }
  CHECK(box.read("new/golden") == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(box.path("new")), {}) == 1);
  write_file(box.path("new/golden"), "whole");
  CHECK(box.read("new/golden") == "whole");
  CHECK(refusal([&] { write_file(box.path("new"), ""); }) == saying("it is a folder"));
}

#ifdef __linux__
TEST_CASE("a file that is named by an open descriptor is added to, and not replaced") {
  const Sandbox box;
  std::FILE* const log = std::fopen(box.write("log", "earlier\n").c_str(), "a");
  write_file("/dev/fd/" + std::to_string(fileno(log)), "later\n");
  std::fclose(log);
  CHECK(box.read("log") == "earlier\nlater\n");
}
#endif

TEST_CASE("a table reads the same however a spreadsheet saved it") {
  const Sandbox box;
  for (const char* text : {"x,y\n1.5,2\n-3,4", "\xef\xbb\xbfX , Y\r\n1.5 , 2\r\n\r\n-3,4\r\n,\r\n",
                           "sep=;\nMy rays;\n\nx;y\n1,5;2\n-3;4\n",
                           "note\ty\tx\n\"a\t\"\"b\"\"\nc\"\t2\t1,5\n\t4\t-3\n",
                           "\"x\",\"y\",\r\"1,5\",\"2\",\r-3,4,\r"}) {
    CAPTURE(text);
    const CsvTable table(box.write("t.csv", text), names("x", "y"));
    REQUIRE(table.rows() == 2);
    CHECK(table.number(0, table.column("x"), {-9, 9}) == 1.5);
    CHECK(table.number(1, table.column("y"), {-9, 9}) == 4);
  }
}

TEST_CASE("a table that could be misread is refused with its place") {
  const Sandbox box;
  const auto read = [&](const char* text) {
    return refusal([&] {
      const CsvTable table(box.write("t.csv", text), names("x", "y"));
      table.number(0, table.column("y"), {-1e6, 1e6});
    });
  };
  CHECK(read("1,2\n") == saying("header such as x,y"));
  CHECK(read("x,y\n1,5,2\n") == saying(":2:5: this row has 3 cells"));
  CHECK(read("x,y\n1,\"1,234\"\n") == saying("thousands"));
  CHECK(read("x;y\n1.5;1,5\n") == saying("with a point"));
  CHECK(read("x,y\n1\n") == saying("y must be a number"));
  CHECK(read("x,y\n1,\"2\n3,4\n") == saying(":2:3: this quote is never closed"));
  CHECK(read("x,y,Y\n1,2,3\n") == saying("two columns"));
  CHECK(read("x,z\n1,2\n") == saying("no column \"y\""));
}

TEST_CASE("a table's empty cells count towards its limit, and separators in quotes do not") {
  const Sandbox box;
  const auto rows_in = [&](const std::string& text) {
    return CsvTable(box.write("t.csv", text), names("x")).rows();
  };
  std::string commas;
  commas.resize(30'000'000, ',');
  CHECK(refusal([&] { rows_in("x\n" + commas); }) == saying("over the limit of 30000000 cells"));
  CHECK(rows_in("x\n \"\"\"" + commas + "\"\n") == 1);
}

TEST_CASE("users' text stays text in a cell") {
  CHECK(csv_cell("Bridge/Plank") == "Bridge/Plank");
  CHECK(csv_cell("a,\"b\"") == "\"a,\"\"b\"\"\"");
  CHECK(csv_cell("=1+1") == "'=1+1");
  CHECK(csv_cell("-1.5") == "-1.5");
}

}  // namespace
}  // namespace reprise::test
