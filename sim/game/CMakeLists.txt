reprise_library(game PUBLIC reprise_abilities)
