#pragma once

#include "sim/study/balance/result.hpp"

namespace reprise::study {

report::Report report_of(const BalanceResult& result);

}  // namespace reprise::study
