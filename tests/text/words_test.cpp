#include "sim/text/words.hpp"

#include "sim/text/numbers.hpp"
#include "tests/support/refusal.hpp"

namespace reprise::test {
namespace {

TEST_CASE("names match as people type them") {
  CHECK(canonical_name("God's Dash") == "gods_dash");
  CHECK(canonical_name(" GOD’S - DASH ") == "gods_dash");
  CHECK(canonical_name("Ana.검") == "ana.검");
  CHECK(same_name("LaserBeam", "laser beam"));
  CHECK_FALSE(same_name("a.b", "ab"));
  CHECK(find_name("Ana", names("ana", "Ana")) == 1U);
  CHECK(find_name("ANA", names("bo", "ana", "Ana")) == 1U);
}

TEST_CASE("a suggestion is the near name, or else the list") {
  CHECK(suggest("forward_per_tao", names("up_per_tau", "forward_per_tau")) ==
        "did you mean \"forward_per_tau\"?");
  CHECK(suggest("Ping", names("yaw", "ping_ms")) == "did you mean \"ping_ms\"?");
  CHECK(suggest("max", names("max_steps", "max_charge")) == "use one of: max_steps, max_charge");
  CHECK(suggest("zzz", names("ring", "pads")) == "use one of: ring, pads");
}

TEST_CASE("users' text cannot steer a terminal") {
  CHECK(printable("a\x1b[2J\xff다\xc2\x9b") == "a\\x1b[2J\\xff다\\u009b");
  CHECK(in_quotes(std::string(5000, 'x')).size() < 200);
  CHECK(valid_utf8("a\xe9z") == "a\xef\xbf\xbdz");
}

TEST_CASE("a number is the whole text, finite and decimal") {
  CHECK(parse_number("010") == 10);
  CHECK(parse_number("+.5e1") == 5);
  CHECK_FALSE(std::signbit(*parse_number("-0.0")));
  for (const char* bad : {"", "1.5abc", "nan", ".nan", "inf", "1e999", "0x10", "+-1", "1,5"}) {
    CAPTURE(bad);
    CHECK_FALSE(parse_number(bad));
  }
}

TEST_CASE("times may carry a unit") {
  const auto read = [](const char* text, const char* unit) {
    return read_number(text, {}, "hold", {0, 10'000}, unit);
  };
  CHECK(read("0.5s", "s") == 0.5);
  CHECK(read("100ms", "s") == 0.1);
  CHECK(read("2 min", "s") == 120);
  CHECK(read("0.25 s", "ms") == 250);
  CHECK(read("50 studs", "studs") == 50);
  CHECK(refusal([&] { read("2s", "studs"); }) == saying("in studs"));
  CHECK(refusal([&] { read("1,5", "s"); }) == saying("as in 1.5"));
  CHECK(refusal([&] { read("1,200.5", "s"); }) == saying("without separators"));
  CHECK(read_number("\u221220.25", {}, "dy", {-99, 99}) == -20.25);
  CHECK(refusal([&] { read("3h", "s"); }) == saying("from 0 to 10000 s"));
}

TEST_CASE("whole numbers and seeds neither round nor wrap") {
  CHECK(refusal([] { read_whole_number("2.5", {}, "count", {0, 9}); }) == saying("whole number"));
  CHECK(read_seed("18446744073709551615", {}) == UINT64_MAX);
  CHECK(refusal([] { read_seed("18446744073709551616", {}); }) == saying("not a seed"));
  CHECK(refusal([] { read_seed("-1", {}); }) == saying("not a seed"));
}

TEST_CASE("numbers as text") {
  CHECK(exact_text(0.1 + 0.2) == "0.30000000000000004");
  CHECK(exact_text(Value(Vec3(1, 2.5, -3))) == "[1, 2.5, -3]");
  CHECK(short_text(203.49951) == "203.5");
  CHECK(short_text(100.0) == "100");
  CHECK(short_text(0.0123456) == "0.0123");
}

}  // namespace
}  // namespace reprise::test
