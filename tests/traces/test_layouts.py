"""Traces whose pass records are in buffer layout 1 open whole, and say what was left out.

Tricot 0.1 wrote those in layout-1/, with `run NAME.json --steps 2 --trace-passes 2 --trace`.
"""

import gzip

import h5py
import numpy as np
import pytest
from tracing import BUSY, HERE, edited

FOLDER = HERE / "layout-1"
# The buffers that are left out for each reason.
LEFT_OUT = {
    "alone": {"fields": {"counters", "tear_counts"}},
    "pair": {
        "fields": {"counters"},
        "storage": {"anchor", "corrections", "neighbours", "peak_motion"},
    },
    "limits": {
        "storage": {"anchor"},
        "dispatches": {"anchor", "displacement", "position", "previous", "vertices"},
    },
}
each_trace = pytest.mark.parametrize("name", LEFT_OUT)


@pytest.fixture
def old(tmp_path, name):
    path = tmp_path / "old.vtkhdf"
    path.write_bytes(gzip.decompress((FOLDER / f"{name}.vtkhdf.gz").read_bytes()))
    return path


@pytest.fixture
def new(tricot, tmp_path, name):
    tricot("run", FOLDER / f"{name}.json", "--steps", 2, "--trace-passes", 2, "--trace", "new.h5")
    return tmp_path / "new.h5"


def record_count(path):
    with h5py.File(path) as trace:
        steps = trace["Tricot/Passes"].values()
        return sum(len(dispatch) for step in steps for dispatch in step.values())


def left_out(result):
    return {entry["reason"]: set(entry["buffers"]) for entry in result["left_out"]}


def last_dispatch(trace, name):
    return int(np.flatnonzero(trace["Tricot/Dispatches/pass"][:] == name)[-1])


@each_trace
def test_every_record_is_verified_or_reported(tricot, old, name):
    result = tricot.json("verify", old)
    assert (result["verdict"], result["frames"]) == ("identical", 3)
    assert left_out(result) == LEFT_OUT[name]
    assert result["pass_records"] > 0
    assert result["pass_records"] + result["pass_records_left_out"] == record_count(old)
    text = tricot("verify", old).stdout
    for entry in result["left_out"]:
        assert f"left out {entry['pass_records']} pass record" in text
        assert f"{entry['message']}: {' '.join(entry['buffers'])}\n" in text


@each_trace
def test_two_old_traces_are_compared_whole(tricot, old):
    result = tricot.json("diff", old, old)
    assert (result["identical"], result["left_out"]) == (True, [])
    assert result["pass_records"] == record_count(old)


@each_trace
def test_an_old_trace_agrees_with_a_new_one(tricot, old, new, name):
    for traces in [(old, new), (new, old)]:
        result = tricot.json("diff", *traces)
        assert (result["identical"], left_out(result)) == (True, LEFT_OUT[name])
        assert result["pass_records"] + result["pass_records_left_out"] == record_count(old)


@each_trace
def test_an_old_trace_plays_and_resumes_with_records_in_both_layouts(tricot, old, name):
    scene = FOLDER / f"{name}.json"
    assert tricot.json("view", old, "-o", "a.html")["frames"] == 3
    before = tricot.json("verify", old)
    resumed = tricot.json("run", scene, "--resume", old, "--trace", old, "--trace-passes", 4)
    assert resumed["hash"] == tricot.json("run", scene)["hash"]
    result = tricot.json("verify", old)
    assert (result["identical"], result["left_out"]) == (True, before["left_out"])
    assert result["pass_records"] + result["pass_records_left_out"] == record_count(old)


@pytest.mark.parametrize(
    ("name", "at", "buffer", "cloth"),
    [("alone", b"headings", "heading", 0), ("pair", b"average", "displacement", 1)],
)
def test_a_wrong_old_record_is_located(tricot, tmp_path, old, new, at, buffer, cloth):
    bad = tmp_path / "bad.vtkhdf"
    with edited(old, bad) as trace:
        dispatch = last_dispatch(trace, at)
        vertex = trace["Tricot/cloth_offsets"][cloth] + 5
        slot = int(np.flatnonzero(trace["Tricot/Model/slot_vertex"][:] == vertex)[0])
        trace[f"Tricot/Passes/2/{dispatch}/{buffer}"][slot, 1] += 1e-3
    for command in [("verify", bad), ("diff", old, bad), ("diff", new, bad)]:
        found = tricot.json(*command, status=1)["first_difference"]
        place = [found[key] for key in ("dispatch", "buffer", "cloth", "element")]
        assert place == [dispatch, buffer, cloth, 5]


@pytest.mark.parametrize("name", ["limits"])
def test_diff_names_an_old_dispatch_that_has_another_number_today(tricot, tmp_path, old):
    with edited(old, tmp_path / "bad.vtkhdf") as trace:
        dispatch = last_dispatch(trace, b"commit")
        trace[f"Tricot/Passes/2/{dispatch}/position"][16, 0] += 1e-3
    found = tricot.json("diff", old, "bad.vtkhdf", status=1)["first_difference"]
    place = [found[key] for key in ("pass", "dispatch", "substep", "cloth")]
    assert place == ["commit", dispatch, 1, 1]


@pytest.mark.parametrize("name", ["alone", "pair"])
def test_old_records_that_claim_todays_layout_are_refused(tricot, old):
    with h5py.File(old, "r+") as trace:
        trace["Tricot/Passes/2"].attrs["buffer_layout"] = 2
    assert "does not fit the scene" in tricot.error("verify", old)


@pytest.mark.parametrize("name", ["pair"])
def test_spare_room_shows_todays_layout_without_the_attribute(tricot, new):
    with h5py.File(new, "r+") as trace:
        del trace["Tricot/Passes/2"].attrs["buffer_layout"]
    result = tricot.json("verify", new)
    assert (result["pass_records"], result["left_out"]) == (record_count(new), [])


@pytest.mark.parametrize("name", ["pair"])
def test_a_later_layout_is_reported_and_its_frames_verified(tricot, new):
    with h5py.File(new, "r+") as trace:
        trace["Tricot/Passes/2"].attrs["buffer_layout"] += 1
    for command in [("verify", new), ("diff", new, new)]:
        result = tricot.json(*command)
        assert (result["frames"], result["pass_records"]) == (3, 0)
        assert list(left_out(result)) == ["later-layout"]


def test_diff_follows_keyframes_that_change_the_dispatches(tricot, tmp_path):
    """The sheet's pins are released before step 18."""
    tricot("run", BUSY, "--trace-passes", 18, "--trace", "a.vtkhdf")
    result = tricot.json("diff", "a.vtkhdf", "a.vtkhdf")
    assert result["identical"] and result["pass_records"] == record_count(tmp_path / "a.vtkhdf")
