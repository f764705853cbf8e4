"""Cloth bends as its material says, and a coarse mesh folds without locking."""

import numpy as np
import pytest
from fabrics import G, first, sheet, strains

HINGES = {"in_plane": "membrane", "stretch": 2000, "shear": 1000, "bending_model": "hinges"}


def cantilever(cells, spacing, load=1.0, **more):
    """Two pinned rows hold it midway between them. `load` is density g length^3 / bending."""
    length = (cells - 0.5) * spacing
    material = HINGES | {"bending": 0.2 * G * length**3 / load} | more
    return {"mesh": sheet(3, cells, spacing, level=True), "material": material, "pins": first(8)}


def drop(run, cells, spacing):
    """Over what the heavy elastica gives for a load of 1."""
    return -run.points[-4:, 1].mean() / (0.12347 * (cells - 0.5) * spacing)


@pytest.mark.parametrize(("cells", "spacing"), [(8, 0.04), (10, 0.015), (12, 0.1)])
def test_a_cantilever_is_within_a_tenth_of_its_stiffness(simulate, cells, spacing):
    run = simulate(cantilever(cells, spacing), 180, damping=12)
    assert 1 < drop(run, cells, spacing) < 1.03 / 0.9
    assert run["converged"]


@pytest.mark.parametrize("relaxation", ["gauss-seidel", "jacobi"])
def test_hinges_that_are_too_soft_are_measured_and_advised_on(simulate, relaxation):
    cloth, settings = cantilever(10, 0.03), {"damping": 15, "relaxation": relaxation}
    few = 20 if relaxation == "gauss-seidel" else 80
    coarse = simulate(cloth, 120, substeps=few, **settings)
    assert not coarse["converged"] and "of its bending" in coarse.warnings
    assert coarse["false_bending"] == pytest.approx(1 - 1 / drop(coarse, 10, 0.03), abs=0.15)
    advised = simulate(cloth, 120, substeps=coarse["substeps_advised"], **settings)
    assert advised["converged"] and 1 < drop(advised, 10, 0.03) < 1.03 / 0.9


def test_hinges_that_nothing_bends_are_converged(simulate):
    cloth = {"mesh": sheet(3, 10, 0.03), "material": HINGES | {"bending": 1}, "pins": first(4)}
    assert simulate(cloth, 30, substeps=10)["converged"]


@pytest.mark.parametrize("key", ["bending", "weft_bending"])
def test_each_thread_bends_by_its_own_stiffness(simulate, key):
    cloth = cantilever(10, 0.05)
    usual = cloth["material"]["bending"]
    cloth["material"] |= {"weft_bending": usual, key: 4 * usual}
    run = simulate(cloth, 180, damping=12, substeps=200)
    assert drop(run, 10, 0.05) == pytest.approx(1 if key == "bending" else 0.253, rel=0.04)


def test_the_winding_of_triangles_does_not_change_a_plate(simulate):
    cloth = cantilever(8, 0.04)
    usual = simulate(cloth, 60, damping=12)
    cloth["mesh"]["triangles"][::3] = [each[::-1] for each in cloth["mesh"]["triangles"][::3]]
    assert simulate(cloth, 60, damping=12).points == pytest.approx(usual.points, abs=2e-4)


def draped(simulate, material, cells, width, steps):
    """A square over a ball. Gives the runs at the start and the end."""
    mesh = sheet(cells, cells, width / cells, level=True)
    cloth = {"mesh": mesh, "origin": [0, 0.21 * width, -width / 2], "material": material}
    scene = {"colliders": [{"shape": "sphere", "radius": 0.2 * width, "friction": 0.8}]}
    return [simulate(cloth, count, scene, damping=3) for count in (0, steps)]


@pytest.mark.parametrize("material", ["silk", "cotton", "denim"])
def test_a_coarse_sheet_lies_smoothly_on_a_ball(simulate, material):
    """Locked triangles cannot follow the ball, and stand a centimetre off it in creases."""
    start, end = draped(simulate, material, 28, 0.7, 90)
    cap = np.hypot(start.points[:, 0], start.points[:, 2]) < 0.09
    assert (np.linalg.norm(end.points[cap], axis=1) - 0.14).max() < 0.003


def test_buckling_fades_as_the_mesh_is_refined(simulate):
    material = {"preset": "cotton", "bending": 1e-4}
    shortening = [
        -np.minimum(strains(*draped(simulate, material, cells, 0.3, 40)), 0).mean()
        for cells in (6, 12, 24)
    ]
    assert shortening[0] > 2 * shortening[1] > 4 * shortening[2]
