reprise_tests(bots reprise_scenario)
