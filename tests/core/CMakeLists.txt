reprise_tests(core)
