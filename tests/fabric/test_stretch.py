"""Cloth stretches as its material says, or the run says that it does not."""

import numpy as np
import pytest
from fabrics import PRESETS, G, first, sheet, strains, tube

TOLERANCE = 0.002
LINKS = {"stretch": 3000, "shear": 50}


def strip(material, rows, spacing, irregular=True):
    return {"mesh": sheet(5, rows, spacing, irregular), "material": material, "pins": first(6)}


def lengthening(run, rows, spacing):
    """The mean strain along a strip."""
    return -run.points[-6:, 1].mean() / (rows * spacing) - 1


@pytest.mark.parametrize(("rows", "spacing"), [(20, 0.05), (60, 0.012), (100, 0.03)])
@pytest.mark.parametrize("name", PRESETS)
def test_a_hanging_preset_lengthens_within_the_tolerance(simulate, name, rows, spacing):
    density, stretch = PRESETS[name]
    run = simulate(strip({"preset": name, "strain_limit": 0}, rows, spacing), 150, damping=12)
    own = density * G * rows * spacing / (2 * stretch)
    assert 0.99 * own < lengthening(run, rows, spacing) < own + TOLERANCE
    assert run["converged"] and run["substeps_advised"] == run["substeps"]
    assert not run.warnings


@pytest.mark.parametrize("irregular", [False, True])
@pytest.mark.parametrize("material", ["cotton", "leather", LINKS], ids=str)
def test_too_few_substeps_are_obeyed_measured_and_advised_on(simulate, material, irregular):
    cloth = strip(material, 50, 0.02, irregular)
    coarse = simulate(cloth, 180, damping=20, substeps=4)
    fine = simulate(cloth, 120, damping=20, substeps=200)
    added = lengthening(coarse, 50, 0.02) - lengthening(fine, 50, 0.02)
    assert (coarse["substeps"], coarse["converged"]) == (4, False)
    assert coarse["false_strain"] == pytest.approx(added, rel=0.5 if material is LINKS else 0.1)
    assert f"use {coarse['substeps_advised']} substeps" in coarse.warnings

    advised = simulate(cloth, 180, damping=20, substeps=coarse["substeps_advised"])
    assert advised["converged"] and advised["false_strain"] > TOLERANCE / 3


def test_a_tighter_tolerance_takes_more_substeps_up_to_the_limit(simulate):
    cloth = strip(LINKS, 50, 0.02)
    usual, tight = (simulate(cloth, 1, tolerance=each)["substeps"] for each in (0.002, 0.0005))
    assert tight == pytest.approx(2 * usual, rel=0.15)
    limited = simulate(cloth, 60, max_substeps=13)
    assert (limited["substeps"], limited["converged"]) == (13, False)


def test_automatic_substeps_give_the_bits_of_that_number(simulate):
    cloth = strip("cotton", 50, 0.02) | {"velocity": [0, 0, 0.3]}
    automatic = simulate(cloth, 10)
    assert automatic["substeps"] > 10
    assert automatic["hash"] == simulate(cloth, 10, substeps=automatic["substeps"])["hash"]


def test_a_weightless_cloth_takes_the_fewest_substeps(simulate):
    assert simulate(strip(LINKS, 50, 0.02), 1, {"gravity": [0, 0, 0]})["substeps"] == 10


@pytest.mark.parametrize("name", ["cotton", "leather"])
def test_a_sheet_on_two_corners_keeps_its_size_and_does_not_tear(simulate, name):
    material = {"preset": name, "tear_strain": 0.3}
    cloth = {"mesh": sheet(36, 36, 0.04), "material": material, "pins": {"indices": [0, 36]}}
    run = simulate(cloth, 60, damping=4)
    assert run["torn_triangles"] == 0
    assert -run.points[:, 1].min() == pytest.approx(1.44, rel=0.02)


@pytest.mark.parametrize("name", ["silk", "denim"])
def test_cloth_follows_pins_that_are_waved_fast(simulate, name):
    wave = [{"time": 0.5, "offset": [1, 0.5, 1.7], "ease": "smooth"}]
    cloth = {
        "mesh": sheet(12, 14, 0.035),
        "material": name,
        "pins": first(13) | {"keyframes": wave},
    }
    rest = simulate(cloth, 0)
    assert max(strains(rest, simulate(cloth, n)).mean() for n in range(6, 50, 6)) < 0.01


@pytest.mark.parametrize("material", ["silk", "cotton", "denim", {}], ids=str)
def test_a_waist_stays_on_hips_that_are_wider(simulate, material):
    waist, hips = 40 * 0.022 / (2 * np.pi), 0.18
    height = np.sqrt(hips**2 - waist**2)
    cloth = {"mesh": tube(40, 18, 0.022, flare=0.9), "material": material}
    ball = {"shape": "sphere", "radius": hips, "center": [0, -height - 0.02, 0], "friction": 0}
    waist = simulate(cloth, 90, {"colliders": [ball]}, damping=4).points[:40]
    # It starts 2 cm above where it would sit unstretched, and the equator is 11 cm below that.
    assert -0.045 < waist[:, 1].mean() < -0.019


def test_a_skirt_that_slid_off_is_still_reported(simulate):
    cloth = {"mesh": tube(40, 18, 0.022, flare=0.9)}
    ball = {"shape": "sphere", "radius": 0.18, "center": [0, -0.14, 0], "friction": 0}
    run = simulate(cloth, 240, {"colliders": [ball]}, damping=3, substeps=3)
    assert run.points[:, 1].max() < -5 and strains(simulate(cloth, 0), run).mean() < 1e-3
    assert not run["converged"] and "is not converged" in run.warnings


def test_releasing_the_pins_that_overstretched_a_sheet_does_not_hide_it(simulate):
    pull = {"indices": list(range(120, 126)), "release_time": 1}
    pull["keyframes"] = [{"time": 0.2, "offset": [0, -0.05, 0]}]
    cloth = strip("cotton", 20, 0.03) | {"pins": [first(6), pull]}
    run = simulate(cloth, 90, damping=10)
    assert run["false_strain"] > 0.02 and "is not converged" in run.warnings


@pytest.mark.parametrize("shape", ["grid", "mesh", "membrane"])
def test_bend_links_add_nothing_to_a_finite_stretch(simulate, shape):
    def extension(bending):
        material = {"stretch": 100, "bending": bending}
        material |= {"in_plane": "membrane"} if shape == "membrane" else {}
        cloth = strip(material, 20, 0.01)
        if shape == "grid":
            grid = {"columns": 6, "rows": 21, "spacing": 0.01}
            cloth = {"grid": grid, "origin": [0, -0.1, 0], "material": material, "pins": first(6)}
        return lengthening(simulate(cloth, 60, damping=30, substeps=200), 20, 0.01)

    assert extension(1e-4) == pytest.approx(extension(0), rel=0.05)


def test_a_bend_link_still_holds_a_pleat(simulate):
    points = [[0, 0, 0], [0.1, 0, 0], [0.05, 0.1, 0], [0.05, 0, 0.1]]
    pleat = {"vertices": points, "triangles": [[0, 1, 2], [1, 0, 3]]}
    cloth = {"mesh": pleat, "material": {"stretch": 1000, "bending": 1e-2}, "pins": first(3)}
    assert simulate(cloth, 60, damping=10).points[3] == pytest.approx(points[3], abs=1e-3)


@pytest.mark.parametrize("in_plane", ["links", "membrane"])
def test_warp_and_weft_stretch_apart(simulate, in_plane):
    material = {"in_plane": in_plane, "stretch": 400, "weft_stretch": 100, "bending": 0}
    cloth = {"grid": {"columns": 11, "rows": 11, "spacing": 0.05}, "material": material}
    settings = {"damping": 20, "substeps": 60}
    down = simulate(cloth | {"pins": {"preset": "top-edge"}}, 90, **settings)
    sideways = {"gravity": [G, 0, 0]}
    across = simulate(cloth | {"pins": {"preset": "left-edge"}}, 90, sideways, **settings)
    load = 0.2 * G * 0.5**2 / 2
    assert -down.points[-11:, 1].mean() - 0.25 == pytest.approx(load / 100, rel=0.04)
    assert across.points[10::11, 0].mean() - 0.25 == pytest.approx(load / 400, rel=0.1)


@pytest.mark.parametrize("relaxation", ["gauss-seidel", "jacobi"])
@pytest.mark.parametrize("name", ["silk", "leather", "knit"])
def test_triangles_without_area_hold_two_panels_together(simulate, name, relaxation):
    panel = sheet(5, 8, 0.04)
    count = len(panel["vertices"])
    lower = [[x, y - 0.32, z] for x, y, z in panel["vertices"]]
    seam = [[count - 6 + i, count + i, count + i + 1] for i in range(5)]
    seam += [[count - 6 + i, count + i + 1, count - 5 + i] for i in range(5)]
    mesh = {
        "vertices": panel["vertices"] + lower,
        "triangles": panel["triangles"] + seam + (np.array(panel["triangles"]) + count).tolist(),
    }
    cloth = {"mesh": mesh, "material": name, "pins": first(6)}
    runs = [simulate(cloth, steps, damping=5, relaxation=relaxation).points for steps in (0, 60)]
    built, hung = (
        np.linalg.norm(p[count - 6 : count] - p[count : count + 6], axis=1) for p in runs
    )
    assert hung == pytest.approx(built, abs=0.002)


@pytest.mark.parametrize(
    ("material", "words"),
    [
        ({"stretch": 50, "weft_stretch": 20}, "weft_stretch needs a membrane"),
        ({"weft_bending": 1e-3}, "weft_bending needs hinges"),
        ({"twisting": 1e-3}, "twisting has no effect"),
        ({"poisson_ratio": 0.3}, "poisson_ratio acts on a membrane"),
    ],
)
def test_a_modulus_that_links_cannot_use_gets_a_warning(simulate, material, words):
    assert words in simulate(strip(material, 3, 0.1), 0).warnings
    shell = {"in_plane": "membrane", "bending_model": "hinges"}
    assert not simulate(strip(material | shell, 3, 0.1), 0).warnings
