set(REPRISE_PEERS "" CACHE PATH "The prefix that holds conda-forge's jolt-physics and embree")
find_library(JOLT_LIBRARY Jolt HINTS ${REPRISE_PEERS}/lib REQUIRED)
find_library(EMBREE_LIBRARY embree4 HINTS ${REPRISE_PEERS}/lib REQUIRED)
find_package(cxxopts REQUIRED)

add_executable(reprise_bench)
reprise_sources(reprise_bench)
target_compile_definitions(reprise_bench PRIVATE CXXOPTS_NO_REGEX)
target_link_libraries(reprise_bench PRIVATE reprise_diff cxxopts::cxxopts
                      ${JOLT_LIBRARY} ${EMBREE_LIBRARY})

set_source_files_properties(embree.cpp PROPERTIES
                            COMPILE_OPTIONS "-idirafter${REPRISE_PEERS}/include")

# As Jolt's library was built. Its own CMake target would turn on a profiler that the library lacks.
set_source_files_properties(jolt.cpp PROPERTIES
  COMPILE_OPTIONS "-idirafter${REPRISE_PEERS}/include;-mavx2;-mbmi;-mpopcnt;-mlzcnt;-mf16c"
  COMPILE_DEFINITIONS "JPH_SHARED_LIBRARY;JPH_CROSS_PLATFORM_DETERMINISTIC;JPH_OBJECT_STREAM")
