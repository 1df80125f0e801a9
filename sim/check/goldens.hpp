// The folder of goldens: NAME.replay, its summary NAME.txt, and large maps in maps/HASH.
#pragma once

#include <mutex>

#include "sim/check/folders.hpp"
#include "sim/check/git.hpp"
#include "sim/scenario/played.hpp"

namespace reprise {

// Threads may share it, as long as each has names of its own.
class Goldens {
 public:
  // With a base, it reads that git revision of the folder.
  Goldens(Path folder, const std::optional<std::string>& base);

  std::vector<NamedFile> list() const;
  Path file_of(const std::string& name) const;
  std::optional<ReplaySource> find(const std::string& name) const;
  // Lets a golden share the set-up's maps where they have not changed, since a large one takes
  // longer to build than a scenario to play.
  ReplaySource sharing_maps(ReplaySource golden, const Setup& setup);

  // Plays the run, and makes it the golden if it meets its expectations. Says whether it did.
  bool record_if_passed(const std::string& name, Played& run);
  // Says whether the summary had to be written.
  bool refresh_summary(const std::string& name) const;

  // Removes a golden only if its summary shows that `check` wrote it. Says whether it did.
  bool remove(const std::string& name) const;
  void remove_unused_maps() const;

 private:
  Path summary_of(const std::string& name) const;

  Path folder_;
  std::string revision_;
  std::shared_ptr<const GitFolder> base_;
  std::mutex maps_mutex_;
  std::map<std::shared_ptr<const World>, std::uint64_t> map_hashes_;
};

}  // namespace reprise
