"""`tricot bench --targets` judges the figures that it measured, whatever they are."""

import operator
import re

import pytest

from conftest import FULL

RELATIONS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}


def test_named_targets_are_measured_once_and_alone(tricot):
    names = ["vectors-sheet", "dispatches"]
    document = tricot.json("bench", "--targets", *names, "dispatches", "--repeats", 1)
    vectors, dispatches = document["targets"]
    wide, scalar = document["results"]
    assert [vectors["name"], dispatches["name"]] == names
    assert [(side["backend"], side["threads"]) for side in (wide, scalar)] == [
        ("cpu", 1),
        ("cpu-scalar", 1),
    ]
    assert wide["hash"] == scalar["hash"]
    assert vectors["measured"] == pytest.approx(scalar["ms_per_step"] / wide["ms_per_step"])
    assert vectors["met"] == (vectors["measured"] >= 4)
    assert dispatches["measured"] == wide["dispatches_per_step"] / 10
    assert dispatches["met"]


def test_edits_are_timed_in_one_pair_of_worlds(tricot):
    names = ["edit-pin", "edit-remove"]
    document = tricot.json("bench", "--targets", *names, "--repeats", 2)
    assert [side["particles"] for side in document["results"]] == [50 * 256, 256]
    assert [target["name"] for target in document["targets"]] == names
    for target in document["targets"]:
        assert 0 < target["least"] <= target["measured"] <= target["most"]
        assert target["met"] == (target["measured"] <= 3)


@pytest.mark.skipif(not FULL, reason="every target together takes minutes")
def test_every_target_follows_from_its_trials(tricot):
    document = tricot.json("bench", "--targets", "--repeats", 1)
    targets = {target["name"]: target for target in document["targets"]}
    listed = re.search(r"The targets are (.*?)\.", tricot("bench", "--help").stdout, re.DOTALL)[1]
    skipped = {entry["name"] for entry in document["skipped"]}
    assert targets.keys() | skipped == set(re.split(r",\s+|\s+and\s+", listed))
    assert skipped in (set(), {"bullet", "mesh"})
    for target in targets.values():
        assert target["met"] == RELATIONS[target["relation"]](target["measured"], target["target"])

    trials = iter(document["results"])
    matches = ["bullet", "mesh", "threads-sheet", "threads-capes", "self-collision"]
    matches += ["triangles", "triangles-scaling", "contacts"]
    matches += ["scaling", "sleep", "coarse-time", "vectors-sheet", "vectors-garment"]
    sides = {name: (next(trials), next(trials)) for name in matches if name not in skipped}
    for name, pair in sides.items():
        subject, baseline = (side["ns_per_particle_substep"] for side in pair)
        target = targets[name]
        ratio = baseline / subject if target["relation"] == "at least" else subject / baseline
        assert target["measured"] == pytest.approx(ratio * (100 if target["unit"] == "%" else 1))
    scrap, sheet = next(trials), next(trials)
    assert scrap["particles"] == sheet["particles"] + 16
    slowdown = scrap["ms_per_step"] / sheet["ms_per_step"]
    assert targets["distant-contact"]["measured"] == pytest.approx(slowdown)
    assert [side["resting_fraction"] for side in sides["sleep"]] == [1, 0]
    for name in ["threads-sheet", "threads-capes"]:
        assert [side["threads"] for side in sides[name]] == [2, 1]
    assert targets["memory"]["measured"] == sides["scaling"][0]["host_bytes"] / 1024**2
    assert targets["coarse-strain"]["measured"] == 100 * sides["coarse-time"][0]["strain_mean_run"]
