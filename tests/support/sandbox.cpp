#include "tests/support/sandbox.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <sys/wait.h>

namespace reprise::test {
namespace fs = std::filesystem;
namespace {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

}  // namespace

fs::path source_folder() { return REPRISE_SOURCE; }
fs::path build_folder() { return REPRISE_BUILD; }

fs::path real_maps_folder() {
  const char* chosen = std::getenv("REPRISE_REAL_MAPS");
  return chosen != nullptr ? chosen : source_folder().parent_path() / "shared" / "maps";
}

bool has_real_maps() { return fs::is_directory(real_maps_folder()); }

bool has_example_ability() {
#ifdef REPRISE_HAS_EXAMPLE_ABILITY
  return true;
#else
  return false;
#endif
}

Sandbox::Sandbox() {
  std::string pattern = fs::temp_directory_path() / "reprise-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder");
  folder_ = fs::path(pattern) / "work";
  fs::create_directory(folder_);
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(folder_.parent_path(), ignored);
}

fs::path Sandbox::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string Sandbox::read(std::string_view name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
  return bytes.str();
}

Finished Sandbox::reprise(const std::vector<std::string>& arguments) const {
  std::string command = "reprise";
  for (const std::string& argument : arguments) command += " " + shell_word(argument);
  return shell(command);
}

Finished Sandbox::shell(const std::string& command) const {
  const std::string line = "cd " + shell_word(folder_.string()) +
                           " && PATH=" + shell_word(build_folder().string()) + ":$PATH && { " +
                           command + "\n} >../out 2>../err";
  // NOLINTNEXTLINE(bugprone-command-processor): tests type their commands as users do.
  const int result = std::system(line.c_str());
  return {WIFEXITED(result) ? WEXITSTATUS(result) : -1, read("../out"), read("../err")};
}

}  // namespace reprise::test
