reprise_library(extract PUBLIC reprise_diff)
