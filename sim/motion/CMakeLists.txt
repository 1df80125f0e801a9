reprise_library(motion PUBLIC reprise_world)
