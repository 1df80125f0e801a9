#include <cstdlib>
#include <new>

#include "tests/motion/random_play.hpp"

namespace {
thread_local long allocations = 0;
}  // namespace

// Out of line, or g++ takes the pairing of these with malloc and free for a mistake.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  ++allocations;
  return std::malloc(size + 1);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace reprise::test {
namespace {

TEST_CASE("no tick allocates") {
  Random random(1, "allocations");
  std::vector<Part> parts = {floor_part()};
  for (int i = 0; i < 1000; ++i)
    parts.push_back(random_part(random, {{-200, 0, -200}, {200, 9, 200}}, 12));
  Walker walker(world_of(parts, {octahedron()}));
  RandomPlay play(1);
  const long before = allocations;
  for (int tick = 0; tick < 20'000; ++tick) {
    if (walker.body.position.norm() > 200) walker.body = {.position = upward(5)};
    walker.run(play.next(walker.body));
  }
  const long after = allocations;
  CHECK(before > 0);
  CHECK(after == before);
}

}  // namespace
}  // namespace reprise::test
