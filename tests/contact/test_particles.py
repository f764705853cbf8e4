"""Contact between particles, at the default settings."""

import numpy as np
import pytest
from fabrics import sheet, tube

from conftest import Run

PARTICLES = {"self_collision": "particles"}


def held(across, along, spacing=0.03, irregular=True, **keys):
    mesh = sheet(across, along, spacing, irregular, level=True)
    return {
        "mesh": mesh,
        "pins": {"indices": list(range(len(mesh["vertices"])))},
        **PARTICLES,
        **keys,
    }


@pytest.mark.parametrize("gap", [0.002, 0.01])
def test_layers_that_start_close_stay_where_they_are(tricot, write_scene, gap):
    inner = tube(24, 6, 0.03)
    points = np.array(inner["vertices"])
    points[:, ::2] *= 1 + gap / np.linalg.norm(points[0, ::2])
    cloths = [
        {"mesh": inner, **PARTICLES},
        {"mesh": inner | {"vertices": points.tolist()}, **PARTICLES},
    ]
    path = write_scene({"gravity": [0, 0, 0], "cloths": cloths})
    assert np.abs(Run(tricot, path, 30).points - Run(tricot, path, 0).points).max() < 0.001


def test_close_layers_that_land_do_not_shoot_apart(tricot, write_scene):
    grid = {"columns": 6, "rows": 6, "spacing": 0.05, "orientation": "horizontal"}
    cloths = [
        {"grid": grid, "origin": at, **PARTICLES} for at in ([0, 0.2, 0], [0.011, 0.208, 0.007])
    ]
    run = Run(tricot, write_scene({"cloths": cloths, "colliders": [{"shape": "plane"}]}), 40)
    assert np.abs(run.points[:, ::2]).max() < 0.2


def test_a_layer_that_starts_close_is_still_held_up(tricot, write_scene):
    lying = {"mesh": sheet(4, 4, 0.03, level=True), "origin": [0.004, 0.005, 0.07], **PARTICLES}
    run = Run(tricot, write_scene({"cloths": [held(8, 8), lying]}), 60)
    assert run.points[81:, 1] == pytest.approx(0.005, abs=0.002)


@pytest.mark.parametrize("irregular", [False, True])
@pytest.mark.parametrize(
    ("friction", "slope"), [(0, 0.1), (0.3, 0.2), (0.3, 0.45), (0.6, 0.5), (0.6, 0.9)]
)
def test_cloth_slides_on_cloth_by_coulombs_law(tricot, write_scene, irregular, friction, slope):
    down, along = 9.81 * np.array([1, slope]) / np.hypot(1, slope)
    material = {"friction": friction}
    patch = {
        "grid": {"columns": 4, "rows": 4, "orientation": "horizontal"},
        "origin": [0.007, 0.029, 0.1],
        "material": material,
        **PARTICLES,
    }
    floor = held(8, 24, irregular=irregular, material=material)
    run = Run(tricot, write_scene({"gravity": [0, -down, along], "cloths": [floor, patch]}), 30)
    expected = max(along - friction * down, 0) * 0.5**2 / 2
    assert run.points[-16:, 2].mean() - 0.1 == pytest.approx(expected, rel=0.15, abs=0.003)


def test_a_seam_closes_beside_a_run_of_short_edges(tricot, write_scene):
    def panel(name, xs):
        ys = [0, 0.04, 0.045, 0.05, 0.055, 0.1]
        triangles = [
            t for a in range(19) if a % 4 < 3 for t in ([a, a + 1, a + 4], [a + 1, a + 5, a + 4])
        ]
        return {
            "name": name,
            "mesh": {"vertices": [[x, y, 0] for y in ys for x in xs], "triangles": triangles},
            **PARTICLES,
        }

    sides = [
        {"cloth": "a", "indices": list(range(3, 24, 4))},
        {"cloth": "b", "indices": list(range(0, 24, 4))},
    ]
    cloths = [panel("a", [0, 0.06, 0.065, 0.07]), panel("b", [0.12, 0.125, 0.13, 0.19])]
    scene = {
        "gravity": [0, 0, 0],
        "solver": {"damping": 5},
        "cloths": cloths,
        "seams": [{"between": sides}],
    }
    run = Run(tricot, write_scene(scene), 60)
    assert np.abs(run.points[3:24:4] - run.points[24::4]).max() < 1e-4
    assert run["strain_max"] < 1e-3 and run["penetration"]["close_pairs"] == 0


def test_a_coarse_cloth_does_not_crowd_a_fine_ones_cells(tricot, write_scene):
    fine = {"mesh": sheet(24, 24, 0.005, level=True), **PARTICLES}
    alone = Run(tricot, write_scene({"cloths": [fine], "solver": {"substeps": 4}}), 3)
    both = Run(
        tricot,
        write_scene(
            {"cloths": [fine, held(1, 1, 0.2, False, origin=[5, 0, 0])], "solver": {"substeps": 4}}
        ),
        3,
    )
    assert both["peak_cell_occupancy"] <= alone["peak_cell_occupancy"] + 4
    assert (both.points[:625] == alone.points).all()


@pytest.mark.parametrize(("below", "above"), [(0.04, 0.02), (0.02, 0.04)])
def test_cloths_of_different_spacings_meet(tricot, write_scene, below, above):
    falling = {
        "mesh": sheet(3, 3, above, False, level=True),
        "origin": [0.003, 0.05, 0.04],
        **PARTICLES,
    }
    run = Run(tricot, write_scene({"cloths": [held(12, 12, below, False), falling]}), 40)
    assert run["dropped_neighbours"] == 0
    assert run.points[169:, 1] == pytest.approx(0.03, abs=0.008)


@pytest.mark.parametrize("room", [8, 256])
def test_a_dense_stack_lists_every_neighbour_once_on_every_path(tricot, write_scene, room):
    """Each particle has hundreds of candidates, more than the vector search takes at a time."""
    grid = {"columns": 7, "rows": 5, "spacing": 0.03, "orientation": "horizontal"}
    origins = np.random.default_rng(1).uniform(-0.015, 0.015, (20, 3))
    cloths = [{"grid": grid, "origin": at, **PARTICLES} for at in origins.tolist()]
    path = write_scene({"cloths": cloths, "solver": {"substeps": 2, "max_neighbours": room}})

    points = Run(tricot, path, 0).points
    cloth = np.arange(len(points)) // 35
    apart = np.linalg.norm(points[:, None] - points, axis=2) / (0.9 * 0.03 * 2**0.5)
    assert np.abs(apart - 1).min() > 1e-6
    neighbours = ((apart < 1) & (cloth[:, None] != cloth)).sum(axis=1)
    assert 64 < neighbours.max() <= 256

    wide, scalar = (Run(tricot, path, 1, "--backend", name) for name in ("cpu", "cpu-scalar"))
    assert wide["dropped_neighbours"] == np.maximum(neighbours - room, 0).sum()
    assert wide["hash"] == scalar["hash"]
