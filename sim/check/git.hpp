#pragma once

#include <map>
#include <optional>
#include <string>

#include "sim/text/files.hpp"

namespace reprise {

// The files under a folder, as they were at a git revision. It runs the program `git`.
class GitFolder {
 public:
  // Fails if git does not know the folder's repository or the revision.
  GitFolder(const Path& folder, const std::string& revision);

  // Their paths from the folder, with git's name for their content.
  const std::map<std::string, std::string>& files() const { return files_; }
  std::optional<std::string> read(const std::string& path) const;

 private:
  Path inside_;  // The folder, or if that is gone, the nearest one above it.
  std::map<std::string, std::string> files_;
};

}  // namespace reprise
