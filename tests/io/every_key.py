"""Makes a scene that has every key of the JSON Schema, from the frozen version 1 fixture.

A key that the fixture lacks gets a value that its schema allows. Where the reader asks more of a
value than that, as it does of a name, give the key `examples` in the schema.
"""

import copy
import json
from pathlib import Path

import jsonschema

from conftest import ROOT

DATA = Path(__file__).parent / "data"
SCHEMA = json.loads((ROOT / "docs" / "scene.schema.json").read_text())
VERSION_1 = json.loads((DATA / "version1.json").read_text())
# The keys that came later, and that must agree with one another.
LATER = json.loads((DATA / "dressed.json").read_text())
DRESSED = VERSION_1 | LATER | {"cloths": VERSION_1["cloths"] + LATER["cloths"]}
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
NEED_A_FILE = {"part"}  # that only Assimp reads; test_import.py has them


def schema_for(schema, value):
    """Follows references and picks the alternative that fits."""
    if "$ref" in schema:
        return schema_for(SCHEMA["$defs"][schema["$ref"].split("/")[-1]], value)
    if "type" not in schema:
        for choice in schema.get("anyOf", schema.get("oneOf", [])):
            if VALIDATOR.evolve(schema=choice).is_valid(value):
                return schema_for(choice, value)
    return schema


def walk(value, schema, path=()):
    schema = schema_for(schema, value)
    yield path, value, schema
    if isinstance(value, dict):
        for key, member in value.items():
            yield from walk(member, schema["properties"][key], (*path, key))
    elif isinstance(value, list):
        for index, entry in enumerate(value):
            if index == 0 or isinstance(entry, dict):
                yield from walk(entry, schema["items"], (*path, index))


def example_of(schema):
    given = [schema[keyword] for keyword in ("default", "const") if keyword in schema]
    if listed := [*schema.get("examples", []), *given, *schema.get("enum", [])]:
        return listed[0]
    if "$ref" in schema:
        return example_of(SCHEMA["$defs"][schema["$ref"].split("/")[-1]])
    match schema.get("type"):
        case None:
            return example_of(schema.get("anyOf", schema.get("oneOf"))[0])
        case "object":
            return {key: example_of(member) for key, member in schema["properties"].items()}
        case "array":
            return [example_of(schema["items"]) for _ in range(schema.get("minItems", 1))]
        case "boolean":
            return False
        case "string":
            return "example"
    return max(min(1, schema.get("maximum", 1)), schema.get("minimum", -1))


def meaning_of(key, schema):
    """Objects share a key, as colliders do `friction`, if its name and its values are the same."""
    member = {k: v for k, v in schema["properties"][key].items() if k != "description"}
    return key, json.dumps(member, sort_keys=True)


def with_every_key(scene):
    """Adds each missing key to the first object that can hold it."""
    scene = copy.deepcopy(scene)
    objects = [place[1:] for place in walk(scene, SCHEMA) if isinstance(place[1], dict)]
    present = {meaning_of(key, schema) for value, schema in objects for key in value}
    for value, schema in objects:
        for key, member in schema["properties"].items():
            if meaning_of(key, schema) not in present and key not in NEED_A_FILE:
                present.add(meaning_of(key, schema))
                value[key] = example_of(member)
    return scene
