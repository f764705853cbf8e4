"""Each bundled scene does what its name says."""

import math
import subprocess
import sys

import numpy as np
import pytest

from conftest import BUNDLED_SCENES, ROOT, SCENES, read_obj


@pytest.mark.parametrize("path", BUNDLED_SCENES, ids=lambda path: path.stem)
def test_a_bundled_scene_starts_without_a_warning(tricot, path):
    assert not tricot("run", path, "--steps", 1).stderr


@pytest.mark.parametrize(("script", "mesh"), [("garment", "skirt.obj"), ("figure", "figure.json")])
def test_a_mesh_is_what_its_script_makes(script, mesh):
    made = subprocess.check_output([sys.executable, ROOT / "scripts" / f"make_{script}.py"])
    assert made.splitlines() == (SCENES / "meshes" / mesh).read_bytes().splitlines()


@pytest.mark.parametrize(
    ("name", "pins"),
    [
        ("hang", [0, 31]),
        ("garment", range(28)),
        ("flag", range(0, 96 * 64, 96)),
        ("banner", [0, 13]),
        ("membrane", [0]),
    ],
)
def test_the_pins_and_only_they_stay_exactly_in_place(tricot, name, pins):
    moved = (tricot.positions(name) != tricot.positions(name, "--steps", 0)).any(axis=1)
    assert np.flatnonzero(~moved).tolist() == list(pins)


def test_the_sheet_hangs_its_own_length(tricot):
    assert 1.5 - tricot.positions("hang")[:, 1].min() == pytest.approx(0.93, rel=0.1)


def test_the_drape_rests_on_its_sphere(tricot):
    end = tricot.positions("drape")
    assert np.linalg.norm(end - [0, 0.5, 0], axis=1).min() == pytest.approx(0.251, abs=1e-4)
    assert end[:, 1].max() > 0.745
    assert end[[0, 39, -40, -1], 1].max() < 0.3


def test_the_skirt_falls_in_round_the_hips(tricot):
    end = tricot.positions("garment")
    assert np.linalg.norm(end - [0, 0.87, 0], axis=1).min() == pytest.approx(0.171, abs=1e-4)
    assert np.hypot(end[-100:, 0], end[-100:, 2]).mean() < 0.35


def test_the_flag_flies_downwind_and_flutters(tricot):
    tips = [tricot.positions("flag", "--steps", steps)[95::96] for steps in (110, 120)]
    assert tips[1][:, 0].mean() > 2
    assert np.linalg.norm(tips[1] - tips[0], axis=1).mean() > 0.03


def test_the_banner_leans_along_the_sum_of_its_forces(tricot):
    end = tricot.positions("banner")
    _, down, out = end[0] - end.mean(axis=0)
    assert out / down == pytest.approx(5 / 9.81, rel=0.03)


def test_each_term_changes_how_the_curtain_hangs(tricot):
    curtains = tricot.positions("curtain").reshape(4, 24, 20, 3)
    assert curtains[:, 0, -1, 0] - curtains[:, 0, 0, 0] == pytest.approx(0.25, abs=1e-5)
    shapes = curtains - curtains[:, :1, :1]
    for other in shapes[1:]:
        assert np.linalg.norm(other - shapes[0], axis=2).mean() > 0.01
    strain = np.linalg.norm(np.diff(curtains, axis=1), axis=3).max(axis=(1, 2)) / 0.05 - 1
    assert strain[0] < 0.15
    assert strain[3] > 0.4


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


def test_the_pile_rests_in_layers_without_overlap(tricot):
    result = tricot.json("run", "pile", "--obj", "pile.obj")
    assert result["particles"] == 64 * 64
    assert result["penetration"]["overlapping_pairs"] == 0
    assert result["dropped_neighbours"] == 0
    assert result["resting_fraction"] == 1
    heights = read_obj(tricot.folder / "pile.obj")[0][:, 1]
    assert heights.min() > 0
    assert 2 * result["cloths"][0]["collision_distance"] < heights.max() < 0.3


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
