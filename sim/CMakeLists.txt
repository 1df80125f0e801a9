# In the order of their dependencies: a folder includes only from those before it.
set(simulation_layers core world motion abilities game)
set(outer_layers text maps bots replay scenario diff check extract report study)

# The simulation alone needs no library but Eigen.
if(NOT (REPRISE_PROGRAM OR REPRISE_TESTS OR REPRISE_BENCH OR REPRISE_FUZZ))
  set(outer_layers ${REPRISE_LAYERS})
else()
  find_package(Threads REQUIRED)  # A static oneTBB links to it without finding it.
endif()
foreach(layer IN LISTS simulation_layers outer_layers)
  add_subdirectory(${layer})
endforeach()

add_library(reprise_sim INTERFACE)
add_library(reprise::sim ALIAS reprise_sim)
target_link_libraries(reprise_sim INTERFACE reprise_game)

if(REPRISE_INSTALL)
  include(cmake/package.cmake)
endif()
