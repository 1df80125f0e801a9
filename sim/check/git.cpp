#include "sim/check/git.hpp"

#include <array>
#include <cstdio>

#include <fmt/format.h>

#include "sim/check/folders.hpp"
#include "sim/text/shell.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

#ifdef _WIN32
constexpr const char* pipe_mode = "rb";
constexpr std::string_view beyond_quoting = "\"%\r\n";
#else
constexpr const char* pipe_mode = "r";
constexpr std::string_view beyond_quoting;
#endif

std::string git_argument(std::string_view word) {
  if (word.find_first_of(beyond_quoting) == std::string_view::npos) return shell_word(word);
  throw InputError(in_quotes(word) + " cannot be passed to git; rename it");
}

// What git prints, or nothing if it fails. Its own complaint goes to standard error.
std::optional<std::string> run_git(const Path& folder,
                                   std::initializer_list<std::string_view> words) {
  std::string command = "git --literal-pathspecs -C " + git_argument(folder.generic_string());
  for (const std::string_view word : words) command += " " + git_argument(word);
  // NOLINTNEXTLINE(bugprone-command-processor): every word is quoted.
  std::FILE* pipe = popen(command.c_str(), pipe_mode);
  if (pipe == nullptr) return {};
  std::string output;
  std::array<char, 1 << 16> piece{};
  while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), pipe))
    output.append(piece.data(), size);
  if (pclose(pipe) != 0) return {};
  return output;
}

}  // namespace

GitFolder::GitFolder(const Path& folder, const std::string& revision) {
  const Path whole = whole_path(folder);
  std::error_code ignored;
  inside_ = whole;
  while (inside_.has_relative_path() && !std::filesystem::is_directory(inside_, ignored))
    inside_ = inside_.parent_path();
  const std::string prefix =
      inside_ == whole ? "" : whole.lexically_relative(inside_).generic_string() + "/";

  const std::optional<std::string> listing =
      revision.starts_with('-')
          ? std::nullopt
          : run_git(inside_, {"ls-tree", "-r", "-z", revision, "--", "./" + prefix});
  if (!listing) {
    fail(
        Place::in("--base " + printable(revision)),
        fmt::format("git finds no such revision of {}; name a branch or commit, and in CI fetch it "
                    "first (actions/checkout needs fetch-depth: 0)",
                    path_text(folder)));
  }
  // Each entry reads "MODE blob ID<tab>PATH<nul>".
  for (std::string_view rest = *listing; !rest.empty();) {
    const std::string_view entry = rest.substr(0, rest.find('\0'));
    rest.remove_prefix(std::min(rest.size(), entry.size() + 1));
    const std::string_view head = entry.substr(0, entry.find('\t'));
    files_.emplace(entry.substr(head.size() + 1 + prefix.size()), head.substr(head.rfind(' ') + 1));
  }
}

std::optional<std::string> GitFolder::read(const std::string& path) const {
  const auto found = files_.find(path);
  if (found == files_.end()) return {};
  return run_git(inside_, {"cat-file", "blob", found->second});
}

}  // namespace reprise
