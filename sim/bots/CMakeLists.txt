reprise_library(bots PUBLIC reprise_game reprise_text)
