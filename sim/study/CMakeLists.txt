find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)

reprise_library(study PUBLIC reprise_scenario reprise_report
                PRIVATE TBB::tbb PkgConfig::nlopt nlohmann_json::nlohmann_json)
