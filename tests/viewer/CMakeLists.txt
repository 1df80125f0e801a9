if(NOT REPRISE_PROGRAM)
  return()
endif()

reprise_npm_install(${CMAKE_CURRENT_SOURCE_DIR} packages)
add_custom_target(test_viewer ALL DEPENDS ${packages})
add_dependencies(test_viewer reprise)

file(GLOB scripts CONFIGURE_DEPENDS *_test.cjs)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE _test "" name viewer_${name})
  add_test(NAME ${name} COMMAND ${NODE_PROGRAM} ${script})
  set_tests_properties(${name} PROPERTIES LABELS browser ENVIRONMENT
    "REPRISE=$<TARGET_FILE:reprise>;NODE_PATH=${CMAKE_CURRENT_BINARY_DIR}/node_modules")
endforeach()
