reprise_tests(manual)
add_dependencies(test_manual reprise)
