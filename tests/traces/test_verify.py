"""`verify` and `diff` pass what agrees, and locate what was planted in a trace."""

import numpy as np
import pytest
from tracing import BUSY, PLAIN, edited, frames_of, strip_to_plain

from conftest import FLOAT32_BACKENDS


@pytest.fixture
def good(tricot, tmp_path):
    tricot("run", BUSY, "--trace", "good.vtkhdf", "--trace-passes", 12)
    return tmp_path / "good.vtkhdf"


@pytest.fixture
def bad(tmp_path):
    return tmp_path / "bad.vtkhdf"


@pytest.fixture(params=["verify", "diff"])
def check(request, tricot, good, bad):
    """Holds the bad trace against a replay, or against the good trace."""
    traces = (bad,) if request.param == "verify" else (good, bad)
    return lambda *options, status: tricot.json(request.param, *traces, *options, status=status)


def row_of(trace, frame, cloth, particle):
    offsets = trace["Tricot/cloth_offsets"]
    return frame * offsets[-1] + offsets[cloth] + particle


def place(difference):
    return tuple(difference[key] for key in ("step", "buffer", "cloth", "element", "component"))


@pytest.mark.parametrize("other", FLOAT32_BACKENDS)
def test_a_trace_verifies_on_another_backend_and_back(tricot, other):
    options = ("--steps", 3, "--trace-passes", 2)
    tricot("run", BUSY, *options, "--backend", "cpu-scalar", "--trace", "a.vtkhdf")
    result = tricot.json("verify", "a.vtkhdf", "--backend", other)
    assert (result["verdict"], result["frames"], result["max_error_m"]) == ("identical", 4, 0)
    assert result["backend"].startswith(other) and result["pass_records"] > 50
    tricot("run", BUSY, *options, "--backend", other, "--trace", "b.vtkhdf")
    assert "identical" in tricot("verify", "b.vtkhdf", "--backend", "cpu-scalar").stdout


def test_the_replay_takes_the_traces_arithmetic(tricot):
    tricot("run", BUSY, "--backend", "cpu-f64", "--trace-passes", 12, "--trace", "a.vtkhdf")
    result = tricot.json("verify", "a.vtkhdf")
    assert (result["backend"], result["identical"]) == ("cpu-f64", True)
    tricot("run", BUSY, "--math", "fast", "--trace", "a.vtkhdf")
    result = tricot.json("verify", "a.vtkhdf")
    assert (result["math"], result["identical"]) == ("fast", True)


def test_another_precision_needs_a_tolerance(tricot):
    tricot("run", PLAIN, "--trace", "a.vtkhdf")
    command = ("verify", "a.vtkhdf", "--backend", "cpu-f64")
    assert "try --tolerance" in tricot(*command, status=1).stdout
    result = tricot.json(*command, "--tolerance", 1e-5)
    assert result["verdict"] == "within-tolerance" and 0 < result["max_error_m"] < 1e-5


def test_a_moved_particle_is_located(check, good, bad):
    with edited(good, bad) as trace:
        trace["VTKHDF/Points"][row_of(trace, 7, 1, 5), 2] += 1e-4
    result = check(status=1)
    difference = result["first_difference"]
    assert place(difference) == (7, "position", 1, 5, 2)
    assert difference["actual"] - difference["expected"] == pytest.approx(1e-4)
    assert (result["verdict"], result["failed_frames"], result["frames"]) == ("diverged", 1, 21)
    assert result["max_error_m"] == pytest.approx(1e-4)
    assert not check("--tolerance", 0.9e-4, status=1)["passed"]
    assert check("--tolerance", 1.1e-4, status=0)["verdict"] == "within-tolerance"


@pytest.mark.parametrize("frame", [0, 20])
def test_one_ulp_of_a_velocity_is_located(check, good, bad, frame):
    with edited(good, bad) as trace:
        velocity, row = trace["VTKHDF/PointData/velocity"], row_of(trace, frame, 0, 40)
        velocity[row, 1] = np.nextafter(velocity[row, 1], np.float32(9))
    assert place(check(status=1)["first_difference"]) == (frame, "velocity", 0, 40, 1)


def test_a_nan_fails_any_tolerance(check, good, bad):
    with edited(good, bad) as trace:
        trace["VTKHDF/Points"][row_of(trace, 3, 0, 0), 0] = np.nan
    result = check("--tolerance", 1000, status=1)
    assert place(result["first_difference"]) == (3, "position", 0, 0, 0)
    assert result["max_error_m"] is None


@pytest.mark.parametrize("byte", [0, 1000])
def test_a_changed_state_is_found(check, good, bad, byte):
    with edited(good, bad) as trace:
        trace["Tricot/states"][trace["Tricot/state_offsets"][9] + byte] ^= 1
    assert place(check(status=1)["first_difference"]) == (9, "state", None, byte, 0)


def test_a_changed_pass_is_located(check, good, bad):
    with edited(good, bad) as trace:
        dispatches = trace["Tricot/Dispatches"]
        wanted = (dispatches["pass"][:] == b"links") & (dispatches["substep"][:] == 2)
        dispatch = int(np.flatnonzero(wanted)[1])
        vertex = trace["Tricot/cloth_offsets"][1] + 7
        slot = int(np.flatnonzero(trace["Tricot/Model/slot_vertex"][:] == vertex)[0])
        trace[f"Tricot/Passes/12/{dispatch}/displacement"][slot, 1] += 1e-3
    difference = check("--tolerance", 1e-4, status=1)["first_difference"]
    assert place(difference) == (12, "displacement", 1, 7, 1)
    assert [difference[key] for key in ("pass", "substep", "dispatch")] == ["links", 2, dispatch]


def test_plain_positions_and_velocities_can_be_verified(tricot, good, bad):
    with edited(good, bad) as trace:
        strip_to_plain(trace)
    result = tricot.json("verify", bad)
    assert (result["identical"], result["trace"]["has_state"]) == (True, False)
    assert tricot.json("diff", good, bad)["identical"]


def test_each_plain_frame_is_replayed_from_the_one_before(tricot, tmp_path, write_scene, bad):
    """A falling sheet that jumps sideways once is wrong in that one step only."""
    scene = write_scene({"steps": 10, "cloths": [{"grid": {"columns": 4, "rows": 4}}]})
    tricot("run", scene, "--trace", "a.vtkhdf")
    with edited(tmp_path / "a.vtkhdf", bad) as trace:
        strip_to_plain(trace)
        trace["VTKHDF/Points"][4 * 16 :, 2] += 0.25
    result = tricot.json("verify", bad, "--tolerance", 1e-5, status=1)
    assert (result["first_difference"]["step"], result["failed_frames"]) == (4, 1)


def test_another_revision_is_a_mismatch_and_still_opens(tricot, good, bad):
    with edited(good, bad) as trace:
        trace["Tricot"].attrs["solver_revision"] += 1
        trace["VTKHDF/Points"][500:] += 0.01
        trace["Tricot/states"][:] = 0
    result = tricot.json("verify", bad, status=2)
    assert (result["verdict"], result["first_difference"]) == ("revision-mismatch", None)
    assert result["trace"]["solver_revision"] == result["solver_revision"] + 1
    message = tricot.error("verify", bad)
    assert "revision mismatch" in message and "diverge" not in message.lower()
    assert "revision mismatch" in tricot.error("run", BUSY, "--resume", bad)
    assert "revision mismatch" in tricot("diff", good, bad, status=1).stdout
    assert tricot.json("view", bad, "-o", "a.html")["frames"] == 21


def test_diff_compares_the_shared_steps_and_counts_the_rest(tricot, tmp_path):
    tricot("run", BUSY, "--every", 2, "--trace", "a.vtkhdf")
    tricot("run", BUSY, "--every", 3, "--steps", 15, "--trace", "b.vtkhdf")
    result = tricot.json("diff", "a.vtkhdf", "b.vtkhdf")
    assert (result["frames"], result["unmatched_frames"]) == (3, 11)
    assert "the other trace lacks: 11" in tricot("diff", "b.vtkhdf", "a.vtkhdf").stdout


def test_diff_measures_how_far_two_runs_part(tricot, tmp_path):
    tricot("run", PLAIN, "--trace", "a.vtkhdf")
    tricot("run", PLAIN, "--set", "gravity=[0,-9,0]", "--trace", "b.vtkhdf")
    a, b = (frames_of(tmp_path / name, "VTKHDF/Points") for name in ("a.vtkhdf", "b.vtkhdf"))
    result = tricot.json("diff", "a.vtkhdf", "b.vtkhdf", status=1)
    assert result["max_error_m"] == pytest.approx(np.abs(a - b).max())
    assert result["first_difference"]["step"] == 1


def test_diff_refuses_traces_with_nothing_in_common(tricot, tmp_path, good, bad):
    tricot("run", PLAIN, "--trace", "other.vtkhdf")
    assert "particles cannot be compared" in tricot.error("diff", good, "other.vtkhdf")
    with edited(good, bad) as trace:
        trace["Tricot/steps"][:] += 100
    assert "no step in common" in tricot.error("diff", good, bad)
    for steps in (3, 4):
        tricot("run", PLAIN, "--steps", steps, "--every", steps, "--trace", f"{steps}.vtkhdf")
    assert "but the start" in tricot.error("diff", "3.vtkhdf", "4.vtkhdf")


@pytest.mark.parametrize("tolerance", ["-1", "nan", "1mm"])
def test_a_bad_tolerance_is_refused(tricot, good, tolerance):
    assert "--tolerance" in tricot.error("verify", good, "--tolerance", tolerance)
