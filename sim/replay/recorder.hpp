#pragma once

#include <functional>

#include "sim/replay/frames.hpp"

namespace reprise {

struct ReplaySink {
  std::function<void(std::string_view bytes)> write;
  // If it is set, a large map stays out of the replay, and this gets its file's name and bytes.
  std::function<void(const std::string& hash, std::string_view bytes)> keep_map;
};

// Plays the frames from their start to their end, and writes them as a replay, block by block.
// `on_tick` is called at each.
void record(Frames& frames, const ReplaySink& sink, const std::function<void()>& on_tick = {});

}  // namespace reprise
