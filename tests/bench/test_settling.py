"""`tricot bench --settle` times the implicit reference against the same scene's real-time steps."""

import json

import pytest

from conftest import FULL

SHEET = {"grid": {"columns": 4, "rows": 4}, "pins": {"preset": "top-corners"}, "material": "cotton"}


def measured(entries):
    return {entry["name"]: entry["measured"] for entry in entries}


def test_a_scene_file_gets_seconds_iterations_and_a_ratio(tricot, write_scene):
    path = write_scene({"steps": 4, "cloths": [SHEET]}, "sheet.json")
    pushed = ["--set", "acceleration=[0,0,5]"]
    document = tricot.json("bench", "--settle", path, *pushed, "--repeats", 1)
    figures, (result,) = measured(document["figures"]), document["results"]
    assert figures["sheet-settle-iterations"] == tricot.json("settle", path, *pushed)["iterations"]
    steps = 1000 * figures["sheet-settle-time"] / result["ms_per_step"]
    assert figures["sheet-settle"] == pytest.approx(steps)
    assert (result["backend"], result["threads"], document["targets"]) == ("cpu", 1, [])
    (tricot.folder / "saved.json").write_text(json.dumps(document))
    assert "iterations to settle sheet" in tricot("bench", "--merge", "saved.json").stdout


def test_a_missing_cholmod_is_explained(tricot):
    absent = {"TRICOT_CHOLMOD": str(tricot.folder / "absent.so")}
    assert "needs CHOLMOD" in tricot.error("bench", "--settle", "hang-4", status=3, env=absent)


@pytest.mark.parametrize("other", [["--targets"], ["--threads", 2], ["--set", "solver.damping=1"]])
def test_the_targets_work_cannot_be_changed(tricot, other):
    assert f"cannot go with {other[0]}" in tricot.error("bench", "--settle", *other)


@pytest.mark.skipif(not FULL, reason="it runs with --full")
def test_the_skirt_gets_a_verdict_that_follows_from_its_ratio(tricot):
    document = tricot.json("bench", "--settle", "--repeats", 1)
    (target,), (result,) = document["targets"], document["results"]
    assert (target["name"], result["particles"]) == ("skirt-cotton-settle", 4009)
    assert target["met"] == (target["measured"] < target["target"])
