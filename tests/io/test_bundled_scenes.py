"""Each bundled scene does what its name says."""

import math
import subprocess
import sys

import h5py
import numpy as np
import pytest

from conftest import BUNDLED_SCENES, ROOT, SCENES, read_obj


@pytest.fixture
def frames(tricot):
    """Runs a scene that must give no warning. Gives [step, particle, axis], from step 0."""

    def run(scene):
        assert not tricot("run", scene, "--trace", "run.vtkhdf").stderr
        with h5py.File(tricot.folder / "run.vtkhdf") as trace:
            return trace["VTKHDF/Points"][:].reshape(len(trace["Tricot/steps"]), -1, 3)

    return run


@pytest.mark.parametrize("path", BUNDLED_SCENES, ids=lambda path: path.stem)
def test_a_bundled_scene_starts_without_a_warning(tricot, path):
    assert not tricot("run", path, "--steps", 1).stderr


@pytest.mark.parametrize(("script", "mesh"), [("garment", "skirt.obj"), ("figure", "figure.json")])
def test_a_mesh_is_what_its_script_makes(script, mesh):
    made = subprocess.check_output([sys.executable, ROOT / "scripts" / f"make_{script}.py"])
    assert made.splitlines() == (SCENES / "meshes" / mesh).read_bytes().splitlines()


@pytest.mark.parametrize(
    ("name", "pins", "since"),
    [
        ("hang", [0, 31], 48),
        ("garment", range(28), 0),
        ("flag", range(0, 42 * 28, 42), 0),
        ("banner", [0, 17], 24),
        ("membrane", [0], 0),
    ],
)
def test_the_pins_and_only_they_stay_exactly_in_place(tricot, name, pins, since):
    """`since` is the step at which their keyframes end."""
    moved = (tricot.positions(name) != tricot.positions(name, "--steps", since)).any(axis=1)
    assert np.flatnonzero(~moved).tolist() == list(pins)


def test_the_sheet_hangs_its_own_length_and_sags_between_its_corners(tricot):
    end = tricot.positions("hang")
    assert 1.5 - end[:, 1].min() == pytest.approx(0.93, rel=0.1)
    assert 1.5 - end[:32, 1].min() > 0.1


def test_the_skirt_falls_in_round_the_hips(tricot):
    end = tricot.positions("garment")
    assert np.linalg.norm(end - [0, 0.87, 0], axis=1).min() == pytest.approx(0.171, abs=1e-4)
    assert np.hypot(end[-100:, 0], end[-100:, 2]).mean() < 0.35


def test_the_flag_flies_downwind_and_waves_run_along_it(frames):
    flag = frames("flag")[30:].reshape(-1, 28, 42, 3).mean(axis=1)
    assert (flag[:, -1, 0] - flag[:, 0, 0]).mean() > 0.85 * 2.05
    slopes = np.diff(flag[:, :, 2], axis=1) / 0.05
    # Each part of it still swings from side to side in the last half second.
    assert slopes[-30:].std(axis=0).min() > 0.1
    # A slope comes again half a metre on, after about the 3.3 steps that the wind takes.
    near, far = slopes[10:-10, 10], slopes[:, 20]
    likeness = {lag: np.corrcoef(near, np.roll(far, -lag)[10:-10])[0, 1] for lag in range(-8, 9)}
    lag = max(likeness, key=likeness.get)
    assert 2 <= lag <= 6
    assert likeness[lag] > 0.75


def test_the_banner_leans_downwind_and_flutters(frames):
    banner = frames("banner")[60:]
    assert banner[:, :, 2].mean() > 0.15
    hem = banner[:, -18:]
    assert np.linalg.norm(hem[15:] - hem[:-15], axis=2).mean(axis=1).min() > 0.02


def test_in_a_steady_push_the_banner_leans_along_the_sum_of_its_forces(tricot):
    push = ["--set=air=null", "--set=acceleration=[0,0,-5]", "--set=solver.damping=5"]
    end = tricot.positions("banner", *push)
    _, down, out = end[0] - end.mean(axis=0)
    assert out / down == pytest.approx(5 / 9.81, rel=0.03)


def ball_centre(time):
    start, end = 2 * math.atan(-0.2), 2 * math.atan(0.3)
    x = 1 - abs(time / 1.2 - 1)
    angle = start + (end - start) * x * x * (3 - 2 * x)
    return np.array([0, 3 - 1.65 * math.cos(angle), -1.65 * math.sin(angle)])


def test_the_ball_never_enters_the_sheet_or_moves_its_pinned_row(tricot):
    start = tricot.positions("ball", "--steps", 0)
    gaps = []
    for steps in range(6, 121, 6):
        now = tricot.positions("ball", "--steps", steps)
        assert (now[:32] == start[:32]).all()
        gaps.append(np.linalg.norm(now - ball_centre(steps / 60), axis=1).min() - 0.18)
    assert min(gaps) > 0
    assert sum(gap < 0.002 for gap in gaps) >= 3


def turning(threads):
    """The radians through which each thread of [thread, particle, axis] bends, in all."""
    links = np.diff(threads, axis=1)
    links /= np.linalg.norm(links, axis=2, keepdims=True)
    return np.arccos((links[:, 1:] * links[:, :-1]).sum(axis=2).clip(-1, 1)).sum(axis=1)


def test_the_pile_rests_in_a_crumpled_heap_without_overlap(tricot):
    result = tricot.json("run", "pile", "--obj", "pile.obj")
    assert result["penetration"]["overlapping_pairs"] == 0
    assert result["intersections"] == result["dropped_neighbours"] == 0
    assert result["resting_fraction"] == 1
    sheet = read_obj(tricot.folder / "pile.obj")[0].reshape(48, 48, 3)
    assert sheet[:, :, 1].min() > 0
    assert 0.2 < sheet[:, :, 1].max() < 0.45
    # A sheet that folds like a fan leaves its threads straight in one of the two directions.
    for threads in (sheet, sheet.swapaxes(0, 1)):
        assert turning(threads).min() > math.pi


def fold_angles(tricot, steps):
    strips = tricot.positions("crease", "--steps", steps).reshape(2, 9, 6, 3).mean(axis=2)
    flaps = strips[:, -1] - strips[:, 4]
    return np.arctan2(flaps[:, 1], flaps[:, 2])


def test_only_the_plastic_strip_keeps_its_crease(tricot):
    assert fold_angles(tricot, 60) == pytest.approx(math.pi / 2, abs=1e-4)
    plastic, elastic = fold_angles(tricot, 120) / (math.pi / 2)
    assert plastic > 0.5
    assert abs(elastic) < 0.05


def test_the_membrane_shears_while_its_threads_keep_their_length(tricot):
    assert tricot.json("run", "membrane")["strain_mean"] < 0.01
    end = tricot.positions("membrane")
    assert np.linalg.norm(end[-1] - end[0]) > 1.12 * 0.8 * math.sqrt(2)
