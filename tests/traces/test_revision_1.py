"""Traces of solver revision 1 open and resume, and are never taken for this revision's.

Tricot 0.1 wrote those in layout-1/, with `run NAME.json --steps 2 --trace-passes 2 --trace`. It
wrote far's without the passes. That scene gives no substeps, though its leather needs more than
10, and today it has another world origin.
"""

import gzip
import struct

import h5py
import numpy as np
import pytest
from tracing import HERE, edited, frames_of, record_count, steps_of

FOLDER = HERE / "layout-1"
WITH_PASSES = ["alone", "pair", "limits"]
each_trace = pytest.mark.parametrize("name", [*WITH_PASSES, "far"])


def drift(scene, usual):
    """The cloths of `pair` start close, and revision 1 threw them a spacing apart."""
    return 0.1 if scene.stem == "pair" else usual


@pytest.fixture
def old(tmp_path, name):
    path = tmp_path / "old.vtkhdf"
    path.write_bytes(gzip.decompress((FOLDER / f"{name}.vtkhdf.gz").read_bytes()))
    return path


@pytest.fixture
def scene(name):
    return FOLDER / f"{name}.json"


def last_substep(path):
    """Its length, from the last saved state, which has format 2."""
    with h5py.File(path) as trace:
        start = trace["Tricot/state_offsets"][-2]
        return struct.unpack("<d", trace["Tricot/states"][start + 48 : start + 56].tobytes())[0]


@each_trace
def test_it_plays_but_is_not_replayed(tricot, old):
    assert tricot.json("view", old, "-o", "a.html")["frames"] == 3
    result = tricot.json("verify", old, "--tolerance", 1, status=2)
    assert (result["verdict"], result["passed"]) == ("revision-mismatch", False)
    assert "from solver revision 1" in tricot.error("verify", old)


@pytest.mark.parametrize("name", WITH_PASSES)
def test_diff_compares_its_frames_and_reports_its_passes(tricot, tmp_path, old, scene):
    tricot("run", scene, "--steps", 2, "--trace-passes", 2, "--trace", "new.h5")
    new = tmp_path / "new.h5"
    for traces in [(old, old), (old, new), (new, old)]:
        result = tricot.json("diff", *traces, "--tolerance", drift(scene, 0.01))
        assert (result["frames"], result["pass_records"]) == (3, 0)
        assert [entry["reason"] for entry in result["left_out"]] == ["revision"]
        assert result["pass_records_left_out"] == sum(map(record_count, traces))
    assert "revision mismatch" in tricot("diff", old, new, "--tolerance", 1).stdout


@each_trace
def test_diff_locates_a_changed_frame(tricot, tmp_path, old):
    assert tricot.json("diff", old, old)["identical"]
    with edited(old, tmp_path / "bad.vtkhdf") as trace:
        trace["VTKHDF/Points"][-1, 1] += 1e-3
    found = tricot.json("diff", old, "bad.vtkhdf", status=1)["first_difference"]
    assert (found["step"], found["buffer"], found["component"]) == (2, "position", 1)


@each_trace
def test_it_resumes_from_its_last_frame_with_a_warning(tricot, old, scene):
    last = frames_of(old, "VTKHDF/Points")[-1]
    assert np.allclose(tricot.positions(scene, "--resume", old, "--steps", 2), last, 0, 1e-7)
    result = tricot("run", scene, "--resume", old)
    assert "warning" in result.stderr and "begun by solver revision 1" in result.stderr
    resumed = tricot.positions(scene, "--resume", old)
    assert not np.array_equal(resumed, last)
    assert np.allclose(resumed, tricot.positions(scene), 0, drift(scene, 5e-3))


@pytest.mark.parametrize("name", ["far", "limits"])
def test_it_resumes_alike_whatever_tolerance_its_scene_has_gained(tricot, old, scene):
    arguments = ["run", scene, "--resume", old]
    loose = tricot.json(*arguments, "--set", "solver.tolerance=0.02")
    assert loose["hash"] == tricot.json(*arguments)["hash"]


@each_trace
def test_a_trace_of_both_revisions_says_so_and_resumes_again(tricot, old, scene):
    before = frames_of(old, "VTKHDF/Points")
    whole = tricot.json("run", scene, "--resume", old)["hash"]
    tricot("run", scene, "--resume", old, "--trace", old, "--steps", 3)
    again = tricot.json("run", scene, "--resume", old, "--trace", old, "--trace-passes", 4)
    assert again["hash"] == whole
    assert steps_of(old) == [0, 1, 2, 3, 4]
    assert np.array_equal(frames_of(old, "VTKHDF/Points")[:3], before)
    with h5py.File(old) as trace:
        attributes = trace["Tricot"].attrs
        assert attributes["first_solver_revision"] == 1
        assert attributes["solver_revision"] == again["solver_revision"]
    assert tricot.json("verify", old, status=2)["verdict"] == "revision-mismatch"
    assert tricot.json("view", old, "-o", "a.html")["frames"] == 5


@pytest.mark.parametrize(("name", "substeps"), [("far", 10), ("limits", 2)])
def test_it_keeps_the_substeps_that_it_was_recorded_with(tricot, old, scene, substeps):
    tricot("run", scene, "--resume", old, "--trace", old)
    assert last_substep(old) == pytest.approx(1 / 60 / substeps, rel=1e-12)


def test_a_trace_of_this_revision_resumes_without_that_warning(tricot):
    scene = FOLDER / "pair.json"
    tricot("run", scene, "--steps", 2, "--trace", "a.vtkhdf")
    assert "revision" not in tricot("run", scene, "--resume", "a.vtkhdf").stderr
