#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <memory>

#include "sim/replay/frames.hpp"

namespace reprise {

// What a replay says of a map without its geometry.
struct MapLabel {
  std::string name;
  std::uint32_t parts = 0;
  std::uint64_t hash = 0;
  bool apart = false;
};

std::uint64_t map_hash(const Map& map);

// Where a replay's bytes come from. The functions give null for what is not there.
struct ReplaySource {
  std::string name;  // For errors.
  std::function<std::unique_ptr<std::istream>()> open;
  // A map that a golden keeps apart, by its file's name.
  std::function<std::unique_ptr<std::istream>(const std::string& hash)> open_map;
  // If it is set, and has the map in memory already, the stored one is only checked.
  std::function<std::shared_ptr<const Map>(const MapLabel& label)> known_map;
};

// Maps that are kept apart lie in the nearest folder `maps` beside or above it.
ReplaySource replay_on_disk(const std::filesystem::path& file);
ReplaySource replay_in_memory(std::string name, std::string bytes);

// With `skip`, Heading::maps stays empty.
enum class Geometry { load, skip };

// Streams a replay, holding one block at a time. Any call throws an InputError that names the
// file if it meets damage; all of it has been checked once `next` gives false.
class ReplayReader final : public Frames {
 public:
  explicit ReplayReader(const ReplaySource& source, Geometry geometry = Geometry::load);
  ~ReplayReader() override;

  const std::string& name() const;
  const std::vector<MapLabel>& map_labels() const;

  const Heading& heading() const override;
  bool is_recorded() const override { return true; }
  bool next() override;
  Tick tick() const override;
  std::span<const Cell> state() override;
  std::span<const Cell> inputs() override;
  std::span<const Event> events() const override;
  const Ending& ending() const override;

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

// Reads it to the end, to find damage before anything is done with it.
void check_intact(const ReplaySource& source);

// Throws an InputError that reads "NAME: MESSAGE", made safe for a terminal.
[[noreturn]] void refuse_replay(std::string_view name, std::string_view message);

}  // namespace reprise
