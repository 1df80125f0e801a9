find_package(nlohmann_json 3 REQUIRED)

reprise_tests(spawn reprise_scenario nlohmann_json::nlohmann_json)
add_dependencies(test_spawn reprise)
