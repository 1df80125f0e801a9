"""validate.py SCHEMA FILE... prints the files that the JSON Schema refuses."""
import json
import sys

import jsonschema
import yaml


class Loader(yaml.SafeLoader):
    """Editors read YAML 1.2, in which `on` is a word and not true."""

    yaml_implicit_resolvers = {
        letter: [pair for pair in pairs if letter in "tTfF" or not pair[0].endswith(":bool")]
        for letter, pairs in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def read(name, parse):
    with open(name, encoding="utf-8") as file:
        return parse(file)


schema = read(sys.argv[1], json.load)
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
for name in sys.argv[2:]:
    document = read(name, lambda file: yaml.load(file, Loader))
    if error := jsonschema.exceptions.best_match(validator.iter_errors(document)):
        print(f"{name}: {error.message}")
