"""Holds the published JSON Schema against the reader, at every place in a scene of every key."""

import copy
import json
import re
import shutil

import pytest
from every_key import DATA, DRESSED, SCHEMA, VALIDATOR, VERSION_1, walk, with_every_key

from conftest import BUNDLED_SCENES, ROOT

FIXTURE = with_every_key(DRESSED)
PLACES = list(walk(FIXTURE, SCHEMA))
OBJECTS = [place for place in PLACES if isinstance(place[1], dict)]


@pytest.fixture
def verdict(tricot, tmp_path, write_scene):
    """Puts a value into the fixture. Gives the schema's verdict, and the reader's error or ''."""
    shutil.copytree(DATA, tmp_path, dirs_exist_ok=True)

    def judge(path, value):
        holder = container = [copy.deepcopy(FIXTURE)]
        *parents, last = (0, *path)
        for part in parents:
            container = container[part]
        container[last] = value
        result = tricot("run", write_scene(holder[0]), "--steps", 0, status=None)
        assert result.returncode in (0, 2), result.stderr
        return VALIDATOR.is_valid(holder[0]), result.stderr if result.returncode else ""

    return judge


def known_keys(error):
    """Gives the keys that an error names as known, and how many more it says there are."""
    named, more = re.search(r"known here: (.*?)(?: and (\d+) more)?\)", error).groups(0)
    return set(named.split(", ")), int(more)


def test_the_schema_accepts_the_fixture_and_the_bundled_scenes():
    VALIDATOR.check_schema(SCHEMA)
    for path in [*DATA.glob("version1*.json"), *BUNDLED_SCENES]:
        VALIDATOR.validate(json.loads(path.read_text()))


def test_the_keys_of_release_0_2_still_run(tricot):
    assert tricot.json("run", DATA / "version1-0.2.json", "--steps", 1)["finite"]


def test_both_accept_every_key(verdict):
    assert verdict((), FIXTURE) == (True, "")


def test_a_key_that_the_version_1_fixture_lacks_is_given_a_value(verdict):
    older = copy.deepcopy(DRESSED) | {"solver": {}}
    del older["air"], older["cloths"][0]["grid"]["ripple"], older["materials"][0]["plasticity"]
    scene = with_every_key(older)
    assert scene["solver"].keys() >= VERSION_1["solver"].keys()
    assert scene["air"]["keyframes"][0]["wind"] == [1, 1, 1]
    assert "yield_angle" in scene["materials"][0]["plasticity"]
    assert verdict((), scene) == (True, "")


def test_the_manual_has_every_key():
    manual = (ROOT / "docs" / "scenes.md").read_text(encoding="utf-8")
    for key in {key for _, _, schema in OBJECTS for key in schema["properties"]}:
        assert re.search(rf"[`.]{re.escape(key)}`", manual), key


def test_both_know_the_same_keys(verdict):
    for path, value, schema in OBJECTS:
        valid, error = verdict(path, {**value, "surplus": 1})
        assert not valid
        # Keys that do not fit are counted, and test_both_accept_every_key shows which they are.
        named, more = known_keys(error)
        assert named <= schema["properties"].keys()
        assert len(named) + more == len(schema["properties"])


def test_keys_that_do_not_fit_in_a_message_are_counted(tricot, tmp_path):
    name = "long" * 55 + ".json"
    (tmp_path / name).write_text('{"cloths": [{"grid": {}}], "materials": [{"surplus": 1}]}')
    named, more = known_keys(tricot.error("run", name))
    every = SCHEMA["$defs"]["material"]["properties"].keys()
    assert named < every
    assert len(named) + more == len(every)


def test_both_require_the_same_keys(verdict):
    for path, value, schema in OBJECTS:
        for key in value:
            valid, error = verdict(path, {k: v for k, v in value.items() if k != key})
            assert valid == ("needs " not in error), (path, key, error)
            assert not (valid and key in schema.get("required", []))


def outside(schema):
    yield None
    if "minimum" in schema:
        yield schema["minimum"] - max(1, abs(schema["minimum"]))
    if "exclusiveMinimum" in schema:
        yield schema["exclusiveMinimum"]
    if "maximum" in schema:
        yield 2 * schema["maximum"] if schema["maximum"] > 2**53 else schema["maximum"] + 1
    if schema.get("type") == "integer":
        yield schema["minimum"] + 0.5
    if "enum" in schema:
        yield "other"


def test_both_refuse_what_is_out_of_range(verdict):
    for path, _, schema in PLACES[1:]:
        for value in outside(schema):
            valid, error = verdict(path, value)
            assert not valid, (path, value)
            assert [part for part in path if isinstance(part, str)][-1] in error, (path, value)


def test_the_reader_takes_every_word_bound_and_default(verdict):
    for path, _, schema in PLACES:
        values = [*schema.get("enum", [])]
        values += [schema[k] for k in ("minimum", "maximum") if abs(schema.get(k, 1e9)) < 5000]
        values += [schema["default"]] if "default" in schema else []
        for value in values:
            valid, error = verdict(path, value)
            assert valid
            assert f"{path[-1]}: must be a " not in error, (path, value)
            assert 'must be "' not in error, (path, value)
