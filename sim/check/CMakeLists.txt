find_package(TBB REQUIRED)
find_package(pugixml REQUIRED)

reprise_library(check PUBLIC reprise_diff PRIVATE TBB::tbb pugixml::pugixml)
