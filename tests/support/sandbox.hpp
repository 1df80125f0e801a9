#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace reprise::test {

std::filesystem::path source_folder();
std::filesystem::path build_folder();

// Other people's maps, which are not part of the project. Tests skip when they are absent.
std::filesystem::path real_maps_folder();
bool has_real_maps();

// Whether docs/example-ability is built in, as tools/sanitize has it.
bool has_example_ability();

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

// A temporary folder in which to use the program as a user would.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  std::filesystem::path path(std::string_view name = "") const { return folder_ / name; }
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;

  Finished reprise(const std::vector<std::string>& arguments) const;

  // Runs a command line with `reprise` on the PATH.
  Finished shell(const std::string& command) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace reprise::test
