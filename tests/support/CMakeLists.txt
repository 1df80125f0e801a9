reprise_library(test_support PUBLIC reprise_core doctest::doctest)
target_compile_definitions(reprise_test_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PRIVATE REPRISE_SOURCE="${PROJECT_SOURCE_DIR}" REPRISE_BUILD="${PROJECT_BINARY_DIR}")
if(REPRISE_MORE_ABILITIES MATCHES "example-ability")
  target_compile_definitions(reprise_test_support PRIVATE REPRISE_HAS_EXAMPLE_ABILITY)
endif()

# Under clang, Debian's doctest draws warnings for <ciso646> and for __COUNTER__.
target_compile_options(reprise_test_support
  PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-cpp -Wno-c2y-extensions>)
