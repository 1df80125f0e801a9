reprise_library(diff PUBLIC reprise_scenario)
