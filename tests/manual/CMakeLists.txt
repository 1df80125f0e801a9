reprise_tests(manual)
add_dependencies(test_manual reprise)

if(REPRISE_MORE_ABILITIES MATCHES "example-ability")
  target_compile_definitions(test_manual PRIVATE REPRISE_HAS_EXAMPLE_ABILITY)
endif()
