#include "tools/bench/table.hpp"

#include <cstdio>

#include <fmt/format.h>

namespace reprise::bench {

Table::Table() {
  fmt::print("{:<16}{:<26}{:>8}  {:<13}{:>8}{:>8}  {:<10}{}\n", "work", "scene", "ns", "beside",
             "ns", "ratio", "hash", "agreement");
}

void Table::add(const Row& row) {
  all_agree_ &= row.agrees;
  fmt::print("{:<16}{:<26}{:>8.0f}  {:<13}{:>8.0f}{:>7.2f}x  {:08x}  {}{}\n", row.work, row.scene,
             row.own_ns, row.peer, row.peer_ns, row.peer_ns / row.own_ns, row.hash >> 32,
             row.agreement, row.agrees ? "" : "  DISAGREE");
  std::fflush(stdout);
}

}  // namespace reprise::bench
