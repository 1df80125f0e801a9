// Which files of a project are scenarios and goldens.
#pragma once

#include <map>

#include "sim/check/check.hpp"

namespace reprise {

struct NamedFile {
  std::string name;
  Path file;
};

// From the root, without dots or a slash at its end.
Path whole_path(const Path& path);

// In all folders under it but `maps`, `rules` and hidden ones, in the order of their names.
std::vector<NamedFile> files_under(const Path& folder, Names extensions);

std::vector<NamedFile> scenario_files(const Path& folder);

bool is_selected(std::string_view name, const CheckOptions& options);

// Sets `scenarios`, `replays` and `within` from a project's folder, a folder of scenarios, a folder
// within one, or a single scenario. Without `replays`, the goldens lie beside the scenarios.
void locate_scenarios(const Path& typed, const std::optional<Path>& replays, CheckOptions& options);

// When each file was last written: those in the two folders, and the others that are given.
using FileStamps = std::map<Path, std::filesystem::file_time_type>;
FileStamps stamps_of(const CheckOptions& options, std::span<const Path> others);

}  // namespace reprise
