#include "sim/check/goldens.hpp"

#include <set>
#include <sstream>

#include "sim/diff/summary.hpp"
#include "sim/replay/recorder.hpp"

namespace reprise {
namespace {

constexpr std::string_view golden_extension = ".replay";
constexpr std::string_view summary_title = "# A golden's summary, from `reprise check --update`.";

std::optional<std::string> bytes_if_there(const Path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return {};
  return read_bytes(file);
}

bool is_map_file(const Path& file) {
  const std::string name = file.filename().generic_string();
  return name.size() == hash_text(0).size() &&
         name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

void remove_file(const Path& file) {
  std::error_code error;
  std::filesystem::remove(file, error);
  if (error) fail(place_of(file), "cannot remove this file: " + error.message());
}

}  // namespace

Goldens::Goldens(Path folder, const std::optional<std::string>& base)
    : folder_(std::move(folder)),
      revision_(base.value_or("")),
      base_(base ? std::make_shared<const GitFolder>(folder_, *base) : nullptr) {}

std::vector<NamedFile> Goldens::list() const {
  if (!base_) return files_under(folder_, names(golden_extension));
  std::vector<NamedFile> goldens;
  for (const auto& [path, content] : base_->files()) {
    if (!path.ends_with(golden_extension)) continue;
    goldens.push_back(
        {path.substr(0, path.size() - golden_extension.size()), folder_ / path_of(path)});
  }
  return goldens;
}

Path Goldens::file_of(const std::string& name) const {
  return folder_ / path_of(name + std::string(golden_extension));
}

Path Goldens::summary_of(const std::string& name) const { return folder_ / path_of(name + ".txt"); }

std::optional<ReplaySource> Goldens::find(const std::string& name) const {
  if (!base_) {
    std::error_code ignored;
    if (!std::filesystem::exists(file_of(name), ignored)) return {};
    return replay_on_disk(file_of(name));
  }
  std::optional<std::string> bytes = base_->read(name + std::string(golden_extension));
  if (!bytes) return {};
  ReplaySource source =
      replay_in_memory(revision_ + ":" + file_of(name).generic_string(), std::move(*bytes));
  source.open_map = [base = base_](const std::string& hash) {
    const std::optional<std::string> map = base->read("maps/" + hash);
    return map ? std::make_unique<std::istringstream>(*map) : nullptr;
  };
  return source;
}

ReplaySource Goldens::sharing_maps(ReplaySource golden, const Setup& setup) {
  golden.known_map = [this,
                      worlds = setup.maps](const MapLabel& label) -> std::shared_ptr<const Map> {
    if (!label.apart) return nullptr;
    const std::scoped_lock lock(maps_mutex_);
    for (const auto& world : worlds) {
      const auto [entry, is_new] = map_hashes_.try_emplace(world);
      if (is_new) entry->second = map_hash(world->map());
      if (entry->second == label.hash && world->map().name == label.name)
        return {world, &world->map()};
    }
    return nullptr;
  };
  return golden;
}

bool Goldens::record_if_passed(const std::string& name, Played& run) {
  AtomicFile file(file_of(name));
  std::vector<std::pair<Path, std::string>> maps;
  record(run, {.write = [&file](std::string_view bytes) { file.write(bytes); },
               .keep_map =
                   [&](const std::string& hash, std::string_view bytes) {
                     maps.emplace_back(folder_ / "maps" / hash, bytes);
                   }});
  if (!run.playback().passed()) return false;
  // The maps go first, so that no golden is ever without its own.
  for (const auto& [path, bytes] : maps) {
    const std::scoped_lock lock(maps_mutex_);
    if (bytes_if_there(path) != bytes) write_file(path, bytes);
  }
  file.commit();
  return true;
}

bool Goldens::refresh_summary(const std::string& name) const {
  std::string text(summary_title);
  text += '\n';
  ReplayReader golden(replay_on_disk(file_of(name)), Geometry::skip);
  write_summary(golden, Detail::brief, [&text](std::string_view more) { text += more; });
  std::string old = bytes_if_there(summary_of(name)).value_or("");
  std::erase(old, '\r');
  if (old == text) return false;
  write_file(summary_of(name), text);
  return true;
}

bool Goldens::remove(const std::string& name) const {
  if (!bytes_if_there(summary_of(name)).value_or("").starts_with(summary_title)) return false;
  remove_file(file_of(name));
  remove_file(summary_of(name));
  return true;
}

void Goldens::remove_unused_maps() const {
  std::error_code missing;
  std::set<Path> unused;
  for (const auto& entry : std::filesystem::directory_iterator(folder_ / "maps", missing)) {
    if (is_map_file(entry.path())) unused.insert(entry.path());
  }
  if (unused.empty()) return;
  try {
    for (const NamedFile& golden : list()) {
      const ReplayReader replay(replay_on_disk(golden.file), Geometry::skip);
      for (const MapLabel& map : replay.map_labels())
        unused.erase(folder_ / "maps" / hash_text(map.hash));
    }
  } catch (const InputError&) {
    return;  // A golden that cannot be read may need any of them.
  }
  for (const Path& file : unused) remove_file(file);
}

}  // namespace reprise
