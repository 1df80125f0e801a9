# Each header here is a kind of ability, and each in variants/ extends one. The list is generated,
# so adding an ability edits nothing. Kinds in the folder REPRISE_MORE_ABILITIES join them.
set(REPRISE_MORE_ABILITIES "" CACHE PATH "A folder of further kinds of ability")
file(GLOB kinds CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.hpp)
file(GLOB variants CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} variants/*.hpp)
if(REPRISE_MORE_ABILITIES)
  file(GLOB more CONFIGURE_DEPENDS ${REPRISE_MORE_ABILITIES}/*.hpp)
  list(APPEND kinds ${more})
endif()

# laser_beam.hpp holds the type LaserBeam.
function(types_of files result)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    string(REPLACE "_" ";" words ${stem})
    set(type "")
    foreach(word IN LISTS words)
      string(SUBSTRING ${word} 0 1 initial)
      string(SUBSTRING ${word} 1 -1 rest)
      string(TOUPPER ${initial} initial)
      string(APPEND type ${initial}${rest})
    endforeach()
    list(APPEND types ${type})
  endforeach()
  list(JOIN types ", " types)
  set(${result} ${types} PARENT_SCOPE)
endfunction()

types_of("${kinds}" kind_types)
types_of("${variants}" variant_types)
foreach(file IN LISTS kinds variants)
  string(APPEND includes "#include \"${file}\"\n")
endforeach()
file(CONFIGURE OUTPUT generated/generated/abilities.hpp CONTENT [[
#pragma once
${includes}
namespace reprise {
template <template <class...> class List> using AbilityKinds = List<${kind_types}>;
template <template <class...> class List> using AbilityVariants = List<${variant_types}>;
}
]])

reprise_library(abilities PUBLIC reprise_motion)
target_include_directories(reprise_abilities PUBLIC
                           $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/generated>)
