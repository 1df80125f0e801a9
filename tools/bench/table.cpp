#include "tools/bench/table.hpp"

#include <cstdio>

#include <fmt/format.h>

namespace reprise::bench {
namespace {

void print_cells(const auto&... cells) {
  fmt::print("{:<16}{:<25}{:>7}  {:<14}{:>7}  {:<15}{:<10}{}\n", cells...);
  std::fflush(stdout);
}

}  // namespace

Table::Table() { print_cells("work", "scene", "ns", "beside", "ns", "ratio", "hash", "agreement"); }

void Table::add(const Row& row) {
  all_agree_ &= row.agrees;
  const double ratio = row.peer_ns / row.own_ns;
  print_cells(
      row.work, row.scene, fmt::format("{:.0f}", row.own_ns), row.peer,
      fmt::format("{:.0f}", row.peer_ns),
      fmt::format("{:5.2f}x {}", ratio >= 1 ? ratio : 1 / ratio, ratio >= 1 ? "faster" : "slower"),
      fmt::format("{:08x}", row.hash >> 32), (row.agrees ? "" : "NOT: ") + row.agreement);
}

}  // namespace reprise::bench
