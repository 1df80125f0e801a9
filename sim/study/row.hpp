// A sweep or a balance study is a numbered list of runs, each of which gives a row. Its result is
// made from the rows in order, whether they come from this machine's threads or from shards.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace reprise::study {

struct Row {
  std::vector<double> numbers;
  std::vector<std::string> texts;
};

// Called as a Runner::Task is.
using Play = std::function<Row(std::uint64_t index, int worker)>;

}  // namespace reprise::study
