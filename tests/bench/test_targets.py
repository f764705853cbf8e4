"""`tricot bench --targets` judges the figures that it measured, whatever they are."""

import json
import operator
import os
import re
import subprocess
from pathlib import Path
from time import sleep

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


def test_speeds_over_the_release_are_skipped_without_its_program(tricot):
    document = tricot.json("bench", "--targets", "skirt", "character")
    assert (document["results"], document["targets"], document["figures"]) == ([], [], [])
    assert [entry["name"] for entry in document["skipped"]] == ["skirt", "character"]
    assert all("--against" in entry["reason"] for entry in document["skipped"])


def test_a_speed_over_bullet_has_a_verdict_when_it_is_named(tricot):
    if tricot("bench", "bullet-2", "--steps", 2, status=None).returncode != 0:
        pytest.skip("this build has no Bullet")
    document = tricot.json("bench", "--targets", "bullet", "--repeats", 1)
    (target,) = document["targets"]
    assert target["measured"] == pytest.approx(document["results"][0]["times_bullet"])
    assert (target["name"], target["met"]) == ("bullet", target["measured"] >= 25)


def test_a_second_skirt_is_weighed_against_the_first(tricot):
    document = tricot.json("bench", "--targets", "copy-time", "copy-memory", "--repeats", 2)
    (time, memory), (with_buffers,) = document["targets"], document["figures"]
    assert 0 < time["least"] <= time["measured"] <= time["most"]
    assert 0 < memory["measured"] <= 0.25 and memory["met"]
    assert memory["measured"] < with_buffers["measured"]


@pytest.mark.skipif(not FULL, reason="it keeps every core busy for some seconds")
def test_busy_work_runs_beside_its_trials_and_ends_with_them(tricot, tmp_path):
    command = tricot.command("bench", "--targets", "threads-busy-cotton", "--repeats=1", "--json")
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as bench:
        children = set()
        listing = Path(f"/proc/{bench.pid}/task/{bench.pid}/children")
        while not children and bench.poll() is None:
            children = set(listing.read_text().split())
            sleep(0.01)
        document = json.loads(bench.communicate()[0])
    (child,) = children
    assert not Path(f"/proc/{child}").exists() and not list(tmp_path.iterdir())
    default, one = document["results"]
    assert (default["threads"], one["threads"]) == (0, 1)
    slowdown = default["ms_per_step"] / one["ms_per_step"]
    assert document["targets"][0]["measured"] == pytest.approx(slowdown)


@pytest.mark.skipif(not FULL, reason="every target together takes minutes")
def test_every_target_follows_from_its_trials(tricot):
    document = tricot.json("bench", "--targets", "--repeats", 1)
    targets = {target["name"]: target for target in document["targets"]}
    listed = re.search(r"The targets are (.*?)\.", tricot("bench", "--help").stdout, re.DOTALL)[1]
    skipped = {entry["name"] for entry in document["skipped"]}
    names = re.split(r",\s+|\s+and\s+", listed)
    figures = {figure["name"]: figure for figure in document["figures"]}
    del figures["copy-buffers"]
    assert list(targets) == names[names.index("character") + 1 :]
    assert skipped | figures.keys() == {"bullet", "mesh", *names} - targets.keys()
    assert figures.keys() in (set(), {"bullet", "mesh"})
    for target in targets.values():
        assert target["met"] == RELATIONS[target["relation"]](target["measured"], target["target"])

    trials = iter(document["results"])
    threads = ["threads-sheet", "threads-capes", "threads-cotton", "threads-crowd"]
    matches = ["bullet", "mesh", *threads, "threads-busy", "threads-busy-cotton"]
    sides = {name: (next(trials), next(trials)) for name in matches if name not in skipped}
    assert next(trials)["scene"] == "skirt"
    matches = ["self-collision", "triangles", "triangles-scaling", "contacts"]
    matches += ["scaling", "sleep", "coarse-time", "vectors-sheet", "vectors-garment"]
    sides |= {name: (next(trials), next(trials)) for name in matches}
    for name, pair in sides.items():
        subject, baseline = (side["ns_per_particle_substep"] for side in pair)
        target = targets.get(name) or {**figures[name], "relation": "at least"}
        ratio = baseline / subject if target["relation"] == "at least" else subject / baseline
        assert target["measured"] == pytest.approx(ratio * (100 if target["unit"] == "%" else 1))
    scrap, sheet = next(trials), next(trials)
    assert scrap["particles"] == sheet["particles"] + 16
    slowdown = scrap["ms_per_step"] / sheet["ms_per_step"]
    assert targets["distant-contact"]["measured"] == pytest.approx(slowdown)
    assert [side["resting_fraction"] for side in sides["sleep"]] == [1, 0]
    for name in threads:
        assert [side["threads"] for side in sides[name]] == [2, 1]
    assert targets["memory"]["measured"] == sides["scaling"][0]["host_bytes"] / 1024**2
    assert targets["coarse-strain"]["measured"] == 100 * sides["coarse-time"][0]["strain_mean_run"]
