reprise_tests(world reprise_world)
