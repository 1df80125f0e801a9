reprise_tests(motion reprise_motion)
