find_package(pugixml REQUIRED)

reprise_tests(check pugixml::pugixml)
