// Rossignac's Edgebreaker. Each symbol adds one triangle on the first edge of a border loop.
#include <algorithm>
#include <deque>

#include "sim/maps/roblox/hulls.hpp"

namespace reprise::roblox {
namespace {

constexpr std::size_t most_hull_triangles = 65'536;
constexpr std::uint32_t most_code_bits = 4'000'000;

enum class Symbol { split, left, right, end, create };

using Loop = std::deque<std::uint32_t>;

// Words are read from their top bit down, and the last one keeps its bits at the low end.
class SymbolReader {
 public:
  SymbolReader(std::string_view code, std::uint32_t bits) : words_(code), unread_(bits) {}

  // A hull is over when it has one more end than splits.
  std::vector<Symbol> read_hull() {
    std::vector<Symbol> symbols;
    for (int loops = 1; loops > 0;) {
      if (symbols.size() == most_hull_triangles) throw Damage("a hull has too many triangles");
      symbols.push_back(read_symbol());
      loops += (symbols.back() == Symbol::split ? 1 : 0) - (symbols.back() == Symbol::end ? 1 : 0);
    }
    return symbols;
  }

 private:
  Symbol read_symbol() {
    if (read_bit() == 0) return Symbol::create;
    const std::uint32_t high = read_bit();
    return static_cast<Symbol>(2 * high + read_bit());
  }

  std::uint32_t read_bit() {
    if (in_word_ == 0) {
      if (unread_ == 0) throw Damage("its code ends too soon");
      word_ = words_.u32();
      in_word_ = std::min<std::uint32_t>(unread_, 32);
      unread_ -= in_word_;
    }
    return word_ >> --in_word_ & 1;
  }

  ByteReader words_;
  std::uint32_t unread_;
  std::uint32_t word_ = 0;
  std::uint32_t in_word_ = 0;
};

// The length of the loop that each split cuts off, the last split first. Once these add up, every
// loop that the symbols meet is long enough for them.
std::vector<std::size_t> split_lengths(const std::vector<Symbol>& symbols) {
  std::vector<std::size_t> lengths;
  std::vector<std::size_t> loops;
  for (auto symbol = symbols.rbegin(); symbol != symbols.rend(); ++symbol) {
    if (*symbol == Symbol::end) {
      loops.push_back(3);
    } else if (*symbol == Symbol::split) {
      lengths.push_back(loops.back());
      loops.pop_back();
      loops.back() += lengths.back() - 1;
    } else if (*symbol != Symbol::create) {
      ++loops.back();
    } else if (--loops.back() < 2) {
      throw Damage("a hull does not close");
    }
  }
  if (loops.back() != 3) throw Damage("a hull does not close");
  return lengths;
}

Mesh decode_hull(const std::vector<Symbol>& symbols) {
  std::vector<std::size_t> lengths = split_lengths(symbols);
  Mesh hull = {.triangles = {{0, 1, 2}}};
  std::vector<Loop> loops = {{0, 2, 1}};
  std::uint32_t vertices = 3;
  for (const Symbol symbol : symbols) {
    Loop& loop = loops.back();
    auto& [tip, first, second] = hull.triangles.emplace_back(std::array{0U, loop[0], loop[1]});
    if (symbol == Symbol::create) {
      loop.push_back(first);
      loop.front() = tip = vertices++;
    } else if (symbol == Symbol::left) {
      tip = loop[2];
      loop.erase(loop.begin() + 1);
    } else if (symbol == Symbol::right) {
      loop.front() = tip = loop.back();
      loop.pop_back();
    } else if (symbol == Symbol::end) {
      tip = loop[2];
      loops.pop_back();
    } else {
      const auto cut = loop.begin() + static_cast<std::ptrdiff_t>(lengths.back());
      lengths.pop_back();
      Loop inner(loop.begin(), cut);
      inner.front() = tip = *cut;
      loop.erase(loop.begin() + 1, cut);
      loops.push_back(std::move(inner));
    }
  }
  hull.vertices.assign(vertices, Vec3::Zero());
  return hull;
}

}  // namespace

std::vector<Mesh> decode_edgebreaker(std::string_view code, std::uint32_t bits,
                                     std::uint32_t hulls) {
  if (bits > most_code_bits) throw Damage("it has too many triangles");
  SymbolReader symbols(code, bits);
  std::vector<Mesh> decoded;
  while (decoded.size() < hulls) decoded.push_back(decode_hull(symbols.read_hull()));
  return decoded;
}

}  // namespace reprise::roblox
