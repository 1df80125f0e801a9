reprise_tests(text reprise_text)
