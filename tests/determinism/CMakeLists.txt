reprise_tests(determinism)
add_dependencies(test_determinism reprise verify_goldens)
target_compile_definitions(test_determinism PRIVATE REPRISE_COMPILER="${CMAKE_CXX_COMPILER}")
