reprise_tests(game reprise_scenario)
