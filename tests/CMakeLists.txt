find_package(doctest 2.4 REQUIRED)

add_subdirectory(support)

# Each folder of *_test.cpp files is one program. It is registered whole, because CTest lets a
# doctest case with a semicolon in its name pass while it fails.
function(reprise_tests name)
  add_executable(test_${name})
  reprise_sources(test_${name})
  target_link_libraries(test_${name} PRIVATE reprise_test_support ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER lists EXCLUDE REGEX "/support/CMakeLists.txt$")
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
