reprise_tests(report reprise_report)
