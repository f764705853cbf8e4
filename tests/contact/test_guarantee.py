"""Triangles that start apart never cross, whatever is done to them, and the work stays bounded."""

import numpy as np
import pytest
from cruel_scenes import cruel_scene
from fabrics import sheet

from conftest import FULL, Run

TRIANGLES = {"self_collision": "triangles"}


def test_nothing_crosses_in_any_step_of_a_cruel_scene(tricot, write_scene):
    seeds = range(2000 if FULL else 40)
    runs = [
        tricot.json(
            "run", write_scene(cruel_scene(seed)), "--check-every", 1, "--threads", 1, status=None
        )
        for seed in seeds
    ]
    assert [seed for seed in seeds if runs[seed]["intersections_max"] != 0] == []
    assert all(run["finite"] and run["tangled_particles"] == 0 for run in runs)
    for cruelty in ("shortened_motions", "dropped_neighbours"):
        assert sum(run[cruelty] > 0 for run in runs) > len(seeds) / 2


@pytest.mark.parametrize("material", ["silk", "cotton"])
@pytest.mark.parametrize("substeps", [2, 10])
def test_a_wrung_strip_never_crosses(tricot, material, substeps):
    settings = ["--set", f"cloths.0.material={material}", "--set", f"solver.substeps={substeps}"]
    assert (
        tricot.json("run", "twist", "--check-every", 1, "--threads", 1, *settings)[
            "intersections_max"
        ]
        == 0
    )


@pytest.mark.parametrize("gap", [1e-3, 1e-4, 2e-5])
def test_a_long_triangle_stops_at_a_vertex_that_is_very_near(tricot, write_scene, gap):
    turned = {"rotation": [0.3, 0.5, 0.1, 1], "material": "cotton", **TRIANGLES}
    rising = {"indices": [0, 1, 2], "keyframes": [{"time": 0.1, "offset": [0.01, 0.1, 0.03]}]}
    face = {"vertices": [[-1, 0, -0.02], [0, 0, 0.03], [1.3, 0, -0.02]], "triangles": [[0, 1, 2]]}
    spike = {
        "vertices": [[0.1, gap, 0], [0.1, 0.3, 0.01], [0.12, 0.3, 0]],
        "triangles": [[0, 1, 2]],
    }
    cloths = [
        {"mesh": face, "pins": rising, **turned},
        {"mesh": spike, "pins": {"indices": [0, 1, 2]}, **turned},
    ]
    result = tricot.json("run", write_scene({"steps": 6, "cloths": cloths}), "--check-every", 1)
    assert result["intersections_max"] == 0 and result["shortened_motions"] > 0


def pulled_through(x, back=False):
    """A pin of one sheet is pulled far through another that is held, and perhaps brought back."""
    keyframes = [{"time": 0.3, "offset": [0.02, -0.5, 0.01]}] + back * [
        {"time": 0.6, "offset": [0, 0.2, 0]}
    ]
    level = {
        "grid": {"columns": 6, "rows": 6, "orientation": "horizontal"},
        "material": "cotton",
        **TRIANGLES,
    }
    pin = {"indices": [14], "keyframes": keyframes}
    return [
        level | {"origin": [x, 0, 0], "pins": {"preset": "four-edges"}},
        level | {"origin": [x, 0.02, 0], "rotation": [0, 0.2, 0, 1], "pins": pin},
    ]


def test_a_jam_does_not_brake_cloth_that_is_far_from_it(tricot, write_scene):
    flying = {"mesh": sheet(8, 8, 0.03, level=True), "velocity": [0, 0, 20], **TRIANGLES}
    solver = {"solver": {"substeps": 4}}
    alone = Run(tricot, write_scene({"cloths": [flying], **solver}), 30)
    beside = Run(tricot, write_scene({"cloths": [flying, *pulled_through(5)], **solver}), 30)
    assert beside["shortened_motions"] > 500
    assert (beside.points[:81] == alone.points).all()


def test_a_knot_that_a_pin_has_made_comes_apart(tricot, write_scene):
    run = Run(
        tricot,
        write_scene({"cloths": pulled_through(0, back=True), "solver": {"damping": 2}}),
        90,
        "--check-every",
        1,
    )
    assert run["shortened_motions"] > 500 and run["intersections_max"] == 0
    assert run.points[36 + 14, 1] == pytest.approx(0.22, abs=1e-4)
    assert run.points[36:, 1].min() > 0.05
    assert run["strain_max"] < 0.2


def test_cloth_that_keeps_to_its_path_does_not_run_into_held_cloth(tricot, write_scene):
    """Three sheets fly together, so the last lists no pairs. The first two are then held."""
    flying = {
        "grid": {"columns": 9, "rows": 9, "orientation": "horizontal"},
        "velocity": [0, -6, 0],
        **TRIANGLES,
    }
    origins = [0, 0, 0], [0.007, 0.003, 0.004], [0.011, 0.04, 0.009]
    scene = {
        "solver": {"substeps": 10, "max_neighbours": 4, "contact_budget": 1},
        "cloths": [flying | {"origin": origin} for origin in origins],
    }
    run = Run(tricot, write_scene(scene), 1, "--check-every", 1)
    assert run["held_triangles"] > 0 and run["intersections_max"] == 0
    assert run.points[162:, 1].mean() > run.points[81:162, 1].mean()


def crushed(budget):
    press = [
        {"time": 0.3, "offset": [0, -0.797, 0]},
        {"time": 0.4, "offset": [0, -0.797, 0]},
        {"time": 0.5, "offset": [0, 0, 0]},
    ]
    return {
        "solver": {"substeps": 10, "contact_budget": budget},
        "cloths": [
            {
                "grid": {"columns": 24, "rows": 24, "ripple": {"amplitude": 0.003}},
                "origin": [0, 0.36, 0],
                **TRIANGLES,
            }
        ],
        "colliders": [
            {"shape": "plane"},
            {"shape": "plane", "point": [0, 0.8, 0], "normal": [0, -1, 0], "keyframes": press},
        ],
    }


def test_crushed_cloth_is_held_to_its_budget_and_springs_free(tricot, write_scene):
    path = write_scene(crushed(40))
    pressed, freed = Run(tricot, path, 24), Run(tricot, path, 60, "--check-every", 1)
    assert pressed["held_triangles"] > 1000 and pressed["strain_max"] > 0.2
    assert "held still" in tricot("run", path, "--steps", 20).stdout
    assert freed["intersections_max"] == 0 and freed["strain_max"] < 0.1
    assert np.ptp(freed.points[:, 1]) > 2 * np.ptp(pressed.points[:, 1])
    assert Run(tricot, write_scene(crushed("unlimited")), 20)["held_triangles"] == 0
