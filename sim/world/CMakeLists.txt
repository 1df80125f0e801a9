reprise_library(world PUBLIC reprise_core)
