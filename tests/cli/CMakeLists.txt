reprise_tests(cli)
add_dependencies(test_cli reprise)
