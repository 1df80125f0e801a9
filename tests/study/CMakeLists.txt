find_package(nlohmann_json 3.11 REQUIRED)
reprise_tests(study reprise_study nlohmann_json::nlohmann_json)
