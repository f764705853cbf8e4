"""What `run --trace` writes, and resuming from it."""

import os

import h5py
import numpy as np
import pytest
from tracing import BUSY, HERE, PLAIN, edited, frames_of, steps_of, strip_to_plain

from conftest import FLOAT32_BACKENDS, read_obj


def test_the_last_frame_is_the_runs_result(tricot, tmp_path):
    result = tricot.json("run", BUSY, "--trace", "a.vtkhdf", "--obj", "a.obj")
    vertices, triangles = read_obj(tmp_path / "a.obj")
    points = frames_of(tmp_path / "a.vtkhdf", "VTKHDF/Points")
    assert points.shape == (21, result["particles"], 3)
    assert np.allclose(points[-1], vertices, rtol=0, atol=1e-7)
    assert np.abs(points[-1] - points[0]).max() > 0.1
    strain = frames_of(tmp_path / "a.vtkhdf", "VTKHDF/PointData/strain")
    assert strain[-1].max() == pytest.approx(result["strain_max"], rel=1e-3)
    with h5py.File(tmp_path / "a.vtkhdf") as trace:
        assert np.array_equal(trace["VTKHDF/Connectivity"][:].reshape(-1, 3), triangles)
        assert f"{trace['Tricot/hashes'][-1]:016x}" == result["hash"]
        assert np.allclose(trace["VTKHDF/Steps/Values"][:], np.arange(21) / 60)
        assert trace["VTKHDF/Points"].compression == trace["Tricot/states"].compression == "gzip"
    assert sorted(os.listdir(tmp_path)) == ["a.obj", "a.vtkhdf"]


def test_recording_does_not_change_the_run(tricot):
    recorded = tricot.json("run", BUSY, "--trace", "a.vtkhdf", "--trace-passes", 9)
    assert recorded["hash"] == tricot.json("run", BUSY)["hash"]


def test_a_trace_says_what_ran_and_holds_its_scene(tricot, tmp_path):
    options = ("--backend", "cpu-scalar", "--math", "fast")
    result = tricot.json("run", BUSY, *options, "--set", "solver.damping=3", "--trace", "a.vtkhdf")
    with h5py.File(tmp_path / "a.vtkhdf") as trace:
        attributes = dict(trace["Tricot"].attrs)
        (tmp_path / "kept.json").write_bytes(trace["Tricot/scene"][:].tobytes())
    assert (attributes["backend"], attributes["math"]) == (b"cpu-scalar", b"fast")
    assert (attributes["format_version"], attributes["precision"]) == (1, 32)
    assert attributes["device"] and attributes["driver"] and attributes["solver_revision"] >= 1
    assert tricot.json("run", "kept.json", *options)["hash"] == result["hash"]


def test_velocities_and_collider_poses_are_the_physical_ones(tricot, tmp_path, write_scene):
    scene = {
        "cloths": [{"grid": {"columns": 3, "rows": 3}, "origin": [1000, 20, 0]}],
        "colliders": [{"shape": "sphere", "center": [1, 2, 3], "radius": 0.5}],
    }
    tricot("run", write_scene(scene), "--steps", 6, "--trace", "a.vtkhdf")
    velocity = frames_of(tmp_path / "a.vtkhdf", "VTKHDF/PointData/velocity")
    assert np.allclose(velocity[6], [0, -0.981, 0], atol=1e-4)
    poses = frames_of(tmp_path / "a.vtkhdf", "Tricot/collider_poses")
    assert np.allclose(poses, [1, 2, 3, 0, 0, 0, 1])


@pytest.mark.parametrize(
    ("options", "steps"),
    [
        (("--every", 8), [0, 8, 16, 20]),
        (("--every", 10), [0, 10, 20]),
        (("--every", 100), [0, 20]),
        (("--steps", 0), [0]),
        (("--every", 10, "--trace-passes", 5), [0, 4, 5, 10, 20]),
        (("--every", 100, "--trace-passes", 1), [0, 1, 20]),
    ],
)
def test_frames_are_the_multiples_and_both_ends(tricot, tmp_path, options, steps):
    tricot("run", BUSY, "--trace", "a.vtkhdf", *options)
    assert steps_of(tmp_path / "a.vtkhdf") == steps
    assert tricot.json("verify", "a.vtkhdf")["identical"]


@pytest.mark.parametrize("other", FLOAT32_BACKENDS)
def test_a_run_resumed_on_another_backend_ends_with_the_same_hash(tricot, tmp_path, other):
    whole = tricot.json("run", BUSY, "--backend", "cpu-scalar", "--trace", "whole.vtkhdf")
    tricot("run", BUSY, "--steps", 16, "--trace", "a.vtkhdf")
    resume = ("--resume", "a.vtkhdf", "--trace", "a.vtkhdf")
    tricot("run", BUSY, "--backend", other, "--steps", 18, *resume)
    assert tricot.json("run", BUSY, *resume)["hash"] == whole["hash"]
    result = tricot.json("diff", "whole.vtkhdf", "a.vtkhdf")
    assert (result["identical"], result["frames"]) == (True, 21)
    with h5py.File(tmp_path / "a.vtkhdf") as trace:
        assert trace["Tricot/Resumes/16"].attrs["backend"].decode().startswith(other)


def test_resuming_works_from_every_step_of_the_keyframes(tricot):
    whole = tricot.json("run", BUSY)["hash"]
    for step in range(21):
        tricot("run", BUSY, "--steps", step, "--every", 50, "--trace", "a.vtkhdf")
        assert tricot.json("run", BUSY, "--resume", "a.vtkhdf")["hash"] == whole, step


def test_resuming_into_another_file_keeps_both_whole(tricot, tmp_path):
    tricot("run", BUSY, "--steps", 7, "--trace-passes", 3, "--trace", "a.vtkhdf")
    before = (tmp_path / "a.vtkhdf").read_bytes()
    passes = tricot.json("verify", "a.vtkhdf")["pass_records"]
    tricot("run", BUSY, "--resume", "a.vtkhdf", "--trace-passes", 8, "--trace", "b.vtkhdf")
    assert (tmp_path / "a.vtkhdf").read_bytes() == before
    assert steps_of(tmp_path / "b.vtkhdf") == list(range(21))
    result = tricot.json("verify", "b.vtkhdf")
    assert result["identical"] and result["pass_records"] > passes > 0


def test_a_symbolic_link_and_the_permissions_survive(tricot, tmp_path):
    tricot("run", BUSY, "--steps", 2, "--trace", "a.vtkhdf")
    (tmp_path / "a.vtkhdf").chmod(0o600)
    (tmp_path / "link é.vtkhdf").symlink_to("a.vtkhdf")
    tricot("run", BUSY, "--steps", 4, "--resume", "a.vtkhdf", "--trace", "link é.vtkhdf")
    assert (tmp_path / "link é.vtkhdf").is_symlink()
    assert steps_of(tmp_path / "a.vtkhdf") == [0, 1, 2, 3, 4]
    assert (tmp_path / "a.vtkhdf").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((PLAIN,), "another scene"),
        ((BUSY, "--set", "gravity=[0,-1,0]"), 'differs in "gravity"'),
        ((BUSY, "--math", "fast"), "in strict math"),
        ((BUSY, "--backend", "cpu-f64"), "on a float32 backend"),
        ((BUSY, "--trace-passes", 2), "from step 5"),
    ],
)
def test_a_resume_that_does_not_fit_is_refused(tricot, tmp_path, arguments, cause):
    tricot("run", BUSY, "--steps", 5, "--trace", "a.vtkhdf")
    before = (tmp_path / "a.vtkhdf").read_bytes()
    assert cause in tricot.error("run", *arguments, "--resume", "a.vtkhdf", "--trace", "a.vtkhdf")
    assert (tmp_path / "a.vtkhdf").read_bytes() == before
    assert os.listdir(tmp_path) == ["a.vtkhdf"]


def test_a_trace_without_states_cannot_be_resumed(tricot, tmp_path):
    tricot("run", BUSY, "--steps", 5, "--trace", "a.vtkhdf")
    with edited(tmp_path / "a.vtkhdf", tmp_path / "b.vtkhdf") as trace:
        strip_to_plain(trace)
    assert "no exact state" in tricot.error("run", BUSY, "--resume", "b.vtkhdf")


def test_a_place_that_cannot_be_written_is_reported(tricot, tmp_path):
    (tmp_path / "folder").mkdir()
    os.mkfifo(tmp_path / "pipe")
    for path, cause in [("no/a.vtkhdf", "No such"), ("folder", "regular"), ("pipe", "regular")]:
        message = tricot.error("run", BUSY, "--trace", path, status=3)
        assert path in message and cause in message


def test_the_version_1_fixture_opens_whole(tricot, tmp_path):
    fixture = HERE / "version-1.vtkhdf"
    result = tricot.json("diff", fixture, fixture)
    assert (result["identical"], result["frames"]) == (True, 3)
    assert result["traces"][0]["format_version"] == 1 and result["traces"][0]["has_state"]
    assert tricot.json("view", fixture, "-o", "a.html")["frames"] == 3
    assert tricot.json("verify", fixture, status=2)["verdict"] == "revision-mismatch"
    resumed = tricot.json("run", HERE / "tiny.json", "--resume", fixture, "--steps", 5)
    assert resumed["steps"] == 5


def test_todays_traces_have_all_that_version_1_has(tricot, tmp_path):
    def layout(path):
        found = set()

        def add(name, node):
            if not name.startswith(("Tricot/Model/", "Tricot/Passes/")):
                table = (node.dtype.str, node.shape[1:]) if isinstance(node, h5py.Dataset) else ()
                found.update((name, key, *table) for key in ("", *node.attrs))

        with h5py.File(path) as trace:
            trace.visititems(add)
        return found

    tricot("run", HERE / "tiny.json", "--trace-passes", 2, "--trace", "a.vtkhdf")
    assert layout(HERE / "version-1.vtkhdf") <= layout(tmp_path / "a.vtkhdf")
