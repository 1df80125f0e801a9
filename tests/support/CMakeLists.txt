reprise_library(test_support PUBLIC reprise_core doctest::doctest)
target_compile_definitions(reprise_test_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PRIVATE REPRISE_SOURCE="${PROJECT_SOURCE_DIR}" REPRISE_BUILD="${PROJECT_BINARY_DIR}")
if(REPRISE_MORE_ABILITIES MATCHES "example-ability")
  target_compile_definitions(reprise_test_support PRIVATE REPRISE_HAS_EXAMPLE_ABILITY)
endif()
