reprise_tests(ship)
add_dependencies(test_ship reprise)
