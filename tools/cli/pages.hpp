// The replay viewer's pages, as several commands write them.
#pragma once

#include <span>

#include "sim/check/check.hpp"
#include "sim/report/replay_page.hpp"

namespace reprise::cli {

// Says so on standard error if the page shows only a part of the run.
void write_page(const Path& file, const ReplayPage& page);

// Runs both files again. The overrides change the second.
ReplayPage page_of_files(const Path& a, const Path& b, const Overrides& overrides, MapLoader& maps,
                         const Comparison& comparison, const Period& period = {});

// NAME.html for each failed scenario that can be run: against its golden, if it differs from one.
void write_failure_pages(const Path& folder, std::span<const CheckResult> results,
                         const Overrides& overrides);

}  // namespace reprise::cli
