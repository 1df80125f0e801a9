reprise_library(maps PUBLIC reprise_game reprise_text)
