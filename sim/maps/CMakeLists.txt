find_package(PkgConfig REQUIRED)
pkg_check_modules(lz4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(pugixml REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_path(TINYOBJLOADER_INCLUDE_DIR tiny_obj_loader.h REQUIRED)
find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)

# These two are single headers. They are compiled once, in a unit of their own, with our flags:
# how a polygon is split into triangles must not depend on who built the library.
set(implementation ${CMAKE_CURRENT_BINARY_DIR}/mesh_libraries.cxx)
file(CONFIGURE OUTPUT ${implementation} CONTENT [[
#define TINYOBJLOADER_IMPLEMENTATION
#define TINYGLTF_IMPLEMENTATION
#include <cmath>
#include <fstream>
#include <tiny_gltf.h>

// tinyobjloader reads numbers with std::pow, whose last bit varies between C libraries.
static double whole_power(double base, int exponent) {
  double power = 1;
  for (int rest = exponent; rest != 0; rest /= 2, base *= base) power *= rest % 2 ? base : 1;
  return exponent < 0 ? 1 / power : power;
}
#define pow(base, exponent) fabs(whole_power(base, exponent))
#include <tiny_obj_loader.h>
]])
set_source_files_properties(${implementation} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS "-w;-O1;-g0")

reprise_library(maps PUBLIC reprise_game reprise_text
                PRIVATE PkgConfig::lz4 PkgConfig::zstd pugixml::pugixml nlohmann_json::nlohmann_json)
target_sources(reprise_maps PRIVATE ${implementation})
target_include_directories(reprise_maps SYSTEM PRIVATE ${TINYOBJLOADER_INCLUDE_DIR}
                           ${TINYGLTF_INCLUDE_DIR})
target_compile_definitions(reprise_maps PRIVATE TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE
                           TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
