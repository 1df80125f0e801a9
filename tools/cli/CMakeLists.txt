find_package(cxxopts 3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
foreach(command IN LISTS commands)
  cmake_path(GET command STEM name)
  string(APPEND declarations "Command ${name}_command();\n")
  string(APPEND calls "${name}_command(), ")
endforeach()
file(CONFIGURE OUTPUT all_commands.cpp CONTENT [[
#include "tools/cli/command.hpp"
namespace reprise::cli {
${declarations}
std::vector<Command> all_commands() { return {${calls}}; }
}
]])

add_executable(reprise ${CMAKE_CURRENT_BINARY_DIR}/all_commands.cpp)
reprise_sources(reprise)
set_target_properties(reprise PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS
                            REPRISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reprise PRIVATE cxxopts::cxxopts nlohmann_json::nlohmann_json)
target_link_libraries(reprise PRIVATE reprise_scenario reprise_diff reprise_check reprise_extract
                      reprise_report reprise_study)

foreach(file scenario.yaml map.yaml rules.yaml attributes.txt workflow.yml)
  cmake_path(GET file STEM name)
  reprise_embed(reprise starter_${name} starter/${file})
endforeach()
