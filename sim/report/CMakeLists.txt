find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

reprise_library(report PUBLIC reprise_diff
                PRIVATE reprise_maps nlohmann_json::nlohmann_json PkgConfig::zstd)

# The pages' script and style are bundled from tools/viewer and compiled in.
include(../cmake/npm.cmake)
set(viewer ${PROJECT_SOURCE_DIR}/tools/viewer)
set(bundle ${CMAKE_CURRENT_BINARY_DIR}/viewer)
reprise_npm_install(${viewer} packages)
find_program(NODE_PROGRAM node REQUIRED)
file(GLOB_RECURSE viewer_sources CONFIGURE_DEPENDS ${viewer}/src/*)
add_custom_command(OUTPUT ${bundle}.js ${bundle}.css VERBATIM COMMENT "Bundling the viewer"
  DEPENDS ${packages} ${viewer_sources} ${viewer}/bundle.cjs
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${CMAKE_CURRENT_BINARY_DIR}/node_modules
          ${NODE_PROGRAM} ${viewer}/bundle.cjs ${bundle}.js)
reprise_embed(reprise_report viewer_script ${bundle}.js)
reprise_embed(reprise_report viewer_style ${bundle}.css)
