reprise_tests(scenario)
add_dependencies(test_scenario reprise)
