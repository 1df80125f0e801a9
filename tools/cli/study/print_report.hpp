#pragma once

#include "sim/report/report.hpp"

namespace reprise::cli {

// Its notes and tables, without the charts. Long tables are cut, with a line that says so.
void print_report(const report::Report& report, std::size_t most_rows);

}  // namespace reprise::cli
