"""The bundled scenes of contact, tearing and sewing, with every step checked for intersections."""

import subprocess
import sys

import numpy as np
import pytest

from conftest import ROOT, SCENES, read_obj


@pytest.fixture
def play(tricot):
    """Runs a scene that must never intersect. Gives the summary, the vertices and the triangles."""

    def run(scene, *arguments):
        result = tricot.json("run", scene, "--check-every", 1, "--obj", "end.obj", *arguments)
        assert (result["finite"], result["intersections_max"]) == (True, 0)
        return result, *read_obj(tricot.folder / "end.obj")

    return run


def test_the_strip_holds_its_three_turns(play):
    rows = play("twist")[1].reshape(40, 12, 3)
    across = rows[:, -1] - rows[:, 0]
    turned = np.unwrap(np.arctan2(-across[:, 2], across[:, 0]))
    assert turned[-1] / (2 * np.pi) == pytest.approx(3, abs=1e-4)


def test_the_strip_crosses_itself_with_particle_contact(tricot):
    arguments = ["twist", "--check-every", 1, "--set", "cloths.strip.self_collision=particles"]
    result = tricot.json("run", *arguments, status=1)
    assert result["intersections_max"] > 0
    assert result["intersection_step"] > 0


def test_the_drape_rests_on_its_sphere(play):
    end = play("drape")[1]
    assert np.linalg.norm(end - [0, 0.5, 0], axis=1).min() == pytest.approx(0.251, abs=1e-4)
    assert end[:, 1].max() > 0.745
    assert end[[0, 39, -40, -1], 1].max() < 0.3


def test_each_term_changes_how_the_curtain_hangs(play):
    curtains = play("curtain")[1].reshape(4, 24, 20, 3)
    assert curtains[:, 0, -1, 0] - curtains[:, 0, 0, 0] == pytest.approx(0.55, abs=1e-5)
    shapes = curtains - curtains[:, :1, :1]
    for other in shapes[1:]:
        assert np.linalg.norm(other - shapes[0], axis=2).mean() > 0.01
    strain = np.linalg.norm(np.diff(curtains, axis=1), axis=3).max(axis=(1, 2)) / 0.05 - 1
    assert strain[0] < 0.15
    assert strain[3] > 0.4


def test_five_sheets_lie_on_the_sphere_in_their_order(play):
    sheets = play("layers")[1].reshape(5, -1, 3)
    radii = np.linalg.norm(sheets - [0, 0.2, 0], axis=2)
    assert radii.min() > 0.2
    assert (np.diff(radii.min(axis=1)) > 0).all()
    assert 0.4 < sheets[4, :, 1].max() < 0.44
    assert (sheets[:, :, 1].min(axis=1) < 0.2).all()


def test_the_shot_sheet_is_thrown_and_slides_off_without_crossing_itself(play):
    assert play("shot", "--steps", 40)[1][:, 2].min() < -0.5
    assert play("shot")[0]["strain_max"] < 0.05


def pieces(triangles):
    """Gives the sets of vertices that triangles hold together."""
    found = []
    for triangle in map(set, triangles):
        joined = [piece for piece in found if piece & triangle]
        found = [piece for piece in found if not piece & triangle] + [triangle.union(*joined)]
    return [sorted(piece) for piece in found]


def rip_length(vertices):
    """How many of the sheet's rows have parted, which must be the top ones."""
    rows = vertices.reshape(24, 32, 3)
    parted = np.linalg.norm(np.diff(rows, axis=1), axis=2).max(axis=1) > 2 * 0.035
    assert parted[: parted.sum()].all()
    return parted.sum()


def test_a_rip_runs_down_the_sheet_and_parts_it_in_halves(tricot, play):
    lengths = [rip_length(tricot.positions("tear", "--steps", n)) for n in (15, 35, 55, 75, 95)]
    assert lengths[0] == 0 and lengths[-1] < 24
    assert (np.diff(lengths) > 0).all()
    result, end, triangles = play("tear")
    assert rip_length(end) == 24
    assert result["torn_triangles"] < 0.05 * result["triangles"]
    left, right = sorted(pieces(triangles))
    assert min(len(left), len(right)) > 0.4 * len(end)


def test_the_sheet_holds_unless_it_is_pulled(play):
    assert play("tear", '--set=cloths.sheet.pins={"preset":"top-edge"}')[0]["torn_triangles"] == 0


def test_weights_tear_a_sheet_and_fall_freely(play, write_scene):
    sheet = {
        "grid": {"columns": 20, "rows": 20, "spacing": 0.04},
        "origin": [0, 2, 0],
        "pins": {"preset": "top-edge"},
        "particles": {"preset": "bottom-edge", "mass": 0.15},
        "material": {"stretch": 100, "tear_strain": 0.3},
    }
    scene = write_scene({"steps": 60, "solver": {"tolerance": 0.02}, "cloths": [sheet]})
    result, end, triangles = play(scene)
    assert len(triangles) == result["triangles"] - result["torn_triangles"]
    assert len(pieces(triangles)) >= 2
    assert end[:20, 1] == pytest.approx(2.38)
    masses = np.outer(*2 * [[0.5, *18 * [1], 0.5]]).ravel() * 0.2 * 0.04**2
    masses[-20:] = 0.15
    earlier = [play(scene, "--steps", steps)[1] for steps in (40, 50)]
    fall = (end - 2 * earlier[1] + earlier[0])[:, 1] * 6**2
    loose = [piece for piece in pieces(triangles) if min(piece) >= 20]
    assert sum(map(len, loose)) >= 20
    for piece in loose:
        assert np.average(fall[piece], weights=masses[piece]) == pytest.approx(-9.81, rel=0.02)


def test_the_cushion_is_sewn_shut_and_inflates(play):
    _, end, triangles = play("cushion")
    top, bottom = end.reshape(2, 14, 14, 3)
    gaps = np.linalg.norm(top - bottom[::-1], axis=2)
    assert max(gaps[[0, -1]].max(), gaps[:, [0, -1]].max()) < 0.006
    # An inextensible square bag holds about 0.2 of its side cubed, and a flat one nothing.
    volume = np.linalg.det(end[triangles] - end.mean(axis=0)).sum() / 6
    assert 0.14 < volume / 0.39**3 < 0.24
    assert end[:, 1].min() > 0


@pytest.mark.parametrize(("name", "arguments"), [("form", []), ("form_wide", ["1.8"])])
def test_the_form_is_what_its_script_makes(name, arguments):
    made = subprocess.check_output([sys.executable, ROOT / "scripts" / "make_form.py", *arguments])
    assert made.splitlines() == (SCENES / "meshes" / f"{name}.obj").read_bytes().splitlines()


def inside(tricot, name, points):
    """Says which points a closed mesh winds round, by the solid angles of its triangles."""
    in_place = ["--steps", 0, "--set=cloths.0.origin=[0,0,0]"]
    tricot("run", SCENES / "meshes" / name, *in_place, "--obj", "form.obj")
    vertices, triangles = read_obj(tricot.folder / "form.obj")
    arms = vertices[triangles] - points[:, None, None]
    arms /= np.linalg.norm(arms, axis=3, keepdims=True)
    cosines = (arms * np.roll(arms, 1, axis=2)).sum(axis=(2, 3))
    return np.arctan2(np.linalg.det(arms), 1 + cosines).sum(axis=1) > np.pi


def test_the_form_holds_the_sheet_and_pushes_it_out_as_it_widens(tricot):
    before, after = (tricot.positions("form", "--steps", steps) for steps in (60, 120))
    assert not inside(tricot, "form.obj", before).any()
    assert inside(tricot, "form_wide.obj", before).any()
    assert not inside(tricot, "form_wide.obj", after).any()
    assert after[:, 1].max() == pytest.approx(0.605, abs=0.005)


def test_a_public_skirt_drops_over_the_form(tricot, play, write_scene, sample_meshes):
    skirt = {
        "mesh": {"file": str(sample_meshes / "diffcloth_skirt1252.obj")},
        "origin": [0, 0.3, 0],
        "self_collision": "triangles",
    }
    form = {"shape": "mesh", "mesh": {"file": str(SCENES / "meshes" / "form.obj")}}
    path = write_scene({"steps": 120, "cloths": [skirt], "colliders": [form]})
    start = tricot.positions(path, "--steps", 0)
    end = play(path)[1]
    assert not inside(tricot, "form.obj", start).any()
    assert not inside(tricot, "form.obj", end).any()
    assert 0.35 < end[:, 1].max() < start[:, 1].max() - 0.1
