#include "sim/check/folders.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/text/words.hpp"

namespace reprise {
namespace {

namespace fs = std::filesystem;

// Whether the pattern is found anywhere in the text.
bool has_pattern(std::string_view text, std::string_view pattern) {
  const auto fits = [](char letter, char wanted) { return wanted == '?' || letter == wanted; };
  while (!pattern.empty()) {
    const std::string_view piece = pattern.substr(0, pattern.find('*'));
    const auto* const found =
        std::search(text.begin(), text.end(), piece.begin(), piece.end(), fits);
    if (found == text.end() && !piece.empty()) return false;
    text.remove_prefix(found - text.begin() + piece.size());
    pattern.remove_prefix(std::min(pattern.size(), piece.size() + 1));
  }
  return true;
}

std::string lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return text;
}

// The folder `scenarios` that this one is or lies in. One above the current folder, which the user
// has not named, must have goldens beside it.
std::optional<Path> scenarios_around(const Path& folder) {
  for (Path outer = folder; outer.has_relative_path(); outer = outer.parent_path()) {
    if (outer.filename() == "scenarios") return outer;
  }
  if (folder.is_absolute()) return std::nullopt;
  std::error_code ignored;
  for (Path outer = whole_path(folder); outer.has_relative_path(); outer = outer.parent_path()) {
    if (outer.filename() != "scenarios") continue;
    Path relative = outer.lexically_relative(fs::current_path());
    if (relative == "." || fs::is_directory(outer.parent_path() / "replays", ignored))
      return relative;
  }
  return std::nullopt;
}

}  // namespace

Path whole_path(const Path& path) {
  return fs::absolute(path / "").lexically_normal().parent_path();
}

std::vector<NamedFile> files_under(const Path& folder, Names extensions) {
  std::vector<NamedFile> files;
  std::error_code error;
  if (!fs::is_directory(folder, error)) return files;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const Path& path = entry->path();
    const std::string name = lower_case(path.filename().generic_string());
    std::error_code ignored;
    if (name.starts_with('.') || name == "maps" || name == "rules") {
      entry.disable_recursion_pending();
    } else if (std::ranges::count(extensions, lower_case(path.extension().generic_string())) > 0 &&
               !entry->is_directory(ignored)) {
      files.push_back({path.lexically_relative(folder).replace_extension().generic_string(),
                       path.lexically_normal()});
    }
  }
  if (error) fail(place_of(folder), "cannot list this folder: " + error.message());
  std::ranges::sort(files, {}, [](const NamedFile& one) { return std::tie(one.name, one.file); });
  return files;
}

std::vector<NamedFile> scenario_files(const Path& folder) {
  std::vector<NamedFile> files = files_under(folder, names(".yaml", ".yml"));
  const auto twin = std::ranges::adjacent_find(files, {}, &NamedFile::name);
  if (twin != files.end()) {
    fail(place_of(twin->file),
         fmt::format("{} would have the same golden; rename one", path_text(twin[1].file)));
  }
  return files;
}

bool is_selected(std::string_view name, const CheckOptions& options) {
  if (!options.within.empty() && name != options.within && !name.starts_with(options.within + "/"))
    return false;
  const std::string text = lower_case(std::string(name));
  return options.filters.empty() ||
         std::ranges::any_of(options.filters, [&text](const std::string& filter) {
           return has_pattern(text, lower_case(filter));
         });
}

FileStamps stamps_of(const CheckOptions& options, std::span<const Path> others) {
  FileStamps stamps;
  std::error_code gone;
  const auto add = [&](const Path& file) { stamps[file] = fs::last_write_time(file, gone); };
  std::ranges::for_each(others, add);
  for (fs::recursive_directory_iterator entry(options.scenarios, gone), end; entry != end;
       entry.increment(gone)) {
    const std::string extension = lower_case(entry->path().extension().generic_string());
    if (extension == ".yaml" || extension == ".yml") add(entry->path());
  }
  // With --update the goldens follow from the rest.
  if (options.update) return stamps;
  for (const NamedFile& golden : files_under(options.replays, names(".replay"))) add(golden.file);
  return stamps;
}

void locate_scenarios(const Path& typed, const std::optional<Path>& replays,
                      CheckOptions& options) {
  std::error_code ignored;
  Path target = typed.lexically_normal();
  if (!target.has_filename()) target = target.parent_path();
  if (!fs::exists(target, ignored)) {
    fail(place_of(typed),
         "there is no such folder, so there is nothing to check; name a folder of "
         "scenarios, pick some by name with --filter, or start a project with `reprise init`");
  }
  if (fs::is_directory(target / "scenarios", ignored))
    target = (target / "scenarios").lexically_normal();

  const bool is_folder = fs::is_directory(target, ignored);
  const Path own = is_folder ? target : target.has_parent_path() ? target.parent_path() : ".";
  // A part of a project is checked against the project's goldens.
  const std::optional<Path> project = replays ? std::nullopt : scenarios_around(own);
  const Path folder = project.value_or(own);
  if (folder != target) {
    Path inner = whole_path(target).lexically_relative(whole_path(folder));
    options.within = (is_folder ? inner : inner.replace_extension()).generic_string();
  }
  options.scenarios = folder;
  const bool is_here = folder == "." && !project;
  options.replays =
      replays.value_or(is_here ? "replays" : (folder / ".." / "replays").lexically_normal());
}

}  // namespace reprise
