reprise_tests(diff reprise_diff)
