reprise_tests(replay reprise_diff)
