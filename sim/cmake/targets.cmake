# Gives a target the sources under the current folder, and the project's warnings.
function(reprise_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  target_sources(${target} PRIVATE ${sources})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers)
  # g++ takes the unused half of a std::optional that holds an Eigen vector for a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  if(target IN_LIST REPRISE_OPTIMISED)
    target_compile_options(${target} PRIVATE -O1)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${REPRISE_WERROR}
                        UNITY_BUILD ${REPRISE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# reprise_library(NAME [PUBLIC libraries...] [PRIVATE libraries...]) makes the folder a library.
function(reprise_library name)
  add_library(reprise_${name} STATIC)
  reprise_sources(reprise_${name})
  target_link_libraries(reprise_${name} ${ARGN})
endfunction()

# Compiles a text file in as `std::string_view reprise::embedded::NAME()`, declared in
# "embedded/NAME.hpp".
function(reprise_embed target name file)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  cmake_path(ABSOLUTE_PATH file)
  file(CONFIGURE OUTPUT ${folder}/embedded/${name}.hpp CONTENT
       "#pragma once\n#include <string_view>\nnamespace reprise::embedded {\nstd::string_view ${name}();\n}\n")
  add_custom_command(OUTPUT ${folder}/${name}.cpp DEPENDS ${file} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DIN=${file} -DOUT=${folder}/${name}.cpp -P ${script})
  set_source_files_properties(${folder}/${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${folder}/${name}.cpp)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
