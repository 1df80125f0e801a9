reprise_tests(spawn reprise_maps)
