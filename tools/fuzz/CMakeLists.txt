find_package(PkgConfig REQUIRED)
pkg_check_modules(lz4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

set(samples ${PROJECT_SOURCE_DIR}/tests/maps)
add_library(fuzz_driver OBJECT driver.cpp ${samples}/place_writer.cpp ${samples}/place_samples.cpp)
target_link_libraries(fuzz_driver PUBLIC reprise_diff PkgConfig::lz4 PkgConfig::zstd)
target_link_options(fuzz_driver INTERFACE -fsanitize=fuzzer)

# A program for each file.
file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_driver)
endforeach()
