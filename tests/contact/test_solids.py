"""Cloth against colliders, at the default settings and on irregular meshes."""

import numpy as np
import pytest
from fabrics import first, rms_speed, sheet
from solids import KINDS, block, heights_over, solid

from conftest import Run

SPACING = 0.03
HALF_COTTON = 0.00025  # m: half its thickness


def cloth(cells=10, y=0.02, material="cotton", **keys):
    """Level, with its middle over the origin."""
    mesh = sheet(cells, cells, SPACING, level=True)
    return {"mesh": mesh, "origin": [0, y, -cells * SPACING / 2], "material": material, **keys}


def moving(offset, time):
    return [{"time": time, "offset": offset}]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("speed", [5, 30])
def test_no_particle_goes_through_a_thin_board(simulate, kind, speed):
    board = block(kind, 1, 0.001, 1)
    tilted = {"y": 0.1, "rotation": [0.1, 0, 0.05, 1]}
    thrown = simulate(cloth(6, velocity=[1, -speed, 0], **tilted), 12, {"colliders": [board]})
    assert thrown.points[:, 1].min() > 0.001
    batted = simulate(
        cloth(6, **tilted), 6, {"colliders": [board | {"keyframes": moving([0, speed, 0], 1)}]}
    )
    assert batted.points[:, 1].min() > 0.1 * speed + 0.001


@pytest.mark.parametrize("kind", KINDS)
def test_a_thin_board_lifts_every_layer_of_triangles(tricot, write_scene, kind):
    layers = [
        cloth(5, 0.01 + 0.008 * i, self_collision="triangles", rotation=[0, 0.1 * i, 0, 1])
        for i in range(3)
    ]
    board = block(kind, 1, 0.001, 1, keyframes=moving([0, 3, 0], 1))
    run = Run(tricot, write_scene({"cloths": layers, "colliders": [board]}), 20)
    assert run.points[:, 1].min() > 1


def test_cloth_thrown_into_the_corner_of_a_shell_stays_in_it(simulate):
    thrown = cloth(4, y=0, velocity=[14, -12, 9])
    run = simulate(thrown, 10, {"colliders": [block("shell", 0.2, 0.2, 0.2)]})
    assert np.abs(run.points).max() < 0.2


@pytest.mark.parametrize("side", [1, -1])
def test_an_open_shell_stops_cloth_from_either_side(simulate, side):
    square = {
        "vertices": [[-1, 0, -1], [1, 0, -1], [-1, 0, 1], [1, 0, 1]],
        "triangles": [[0, 2, 1], [1, 2, 3]],
    }
    scene = {
        "gravity": [0, -9.81 * side, 0],
        "colliders": [{"shape": "mesh", "mesh": square, "two_sided": True}],
    }
    heights = side * simulate(cloth(6, y=0.2 * side), 40, scene).points[:, 1]
    assert heights.min() > 0 and heights.max() < 0.001


WEDGE = [[x, y, z] for x in (-0.4, 0.4) for y, z in ((0, 0), (-0.3, -0.02), (-0.3, 0.02))]
SPIKE = [
    [0, 0, 0],
    [-0.04, -0.4, -0.04],
    [0.04, -0.4, -0.04],
    [0.04, -0.4, 0.04],
    [-0.04, -0.4, 0.04],
]
# Turned so that a corner is on top, at the origin
ON_A_CORNER = {"rotation": [-0.325058, 0, 0.325058, 0.888074], "center": [0, -0.1 * 3**0.5, 0]}
SHARP = {
    "rod": {
        "shape": "capsule",
        "center": [0, -0.003, 0],
        "start": [-0.4, 0, 0],
        "end": [0.4, 0, 0],
        "radius": 0.003,
    },
    "bead": {"shape": "sphere", "center": [0, -0.008, 0], "radius": 0.008},
    **{f"{kind} rail": block(kind, 0.4, 0.01, 0.002, center=[0, -0.01, 0]) for kind in KINDS},
    **{f"{kind} corner": block(kind, 0.1, 0.1, 0.1, **ON_A_CORNER) for kind in KINDS},
    **{f"{kind} wedge": solid(kind, WEDGE) for kind in KINDS[1:]},
}
SPIKES = {f"{kind} spike": solid(kind, SPIKE) for kind in KINDS[1:]}


@pytest.mark.parametrize("name", SHARP)
@pytest.mark.parametrize("rises", [0, 1])
@pytest.mark.parametrize("material", ["cotton", {}])
def test_nothing_sharp_pokes_between_particles(simulate, name, rises, material):
    """Its highest point is at the origin, and the cloth is dropped on it or lifted by it."""
    collider = SHARP[name] | ({"keyframes": moving([0, rises, 0], 0.5)} if rises else {})
    off_centre = cloth(11, material=material) | {"rotation": [0, 0.03, 0, 1]}
    run = simulate(off_centre, 28, {"colliders": [collider]}, damping=2)
    assert heights_over(run, 0, 0).max(initial=-1) > rises * 28 / 30 - 1e-4


def tent(simulate, spike, material, steps):
    """A spike rises 8 cm under a sheet that is held at its corners. Gives its tip's clearance."""
    held = cloth(11, material=material, pins={"indices": [0, 11, 132, 143], "stiffness": 5})
    scene = {"colliders": [spike | {"keyframes": moving([0, 0.08, 0], 0.25)}]}
    run = simulate(held | {"rotation": [0, 0.03, 0, 1]}, steps, scene, damping=4)
    return heights_over(run, 0, 0).max(initial=-1) - 0.08 * min(steps / 15, 1)


@pytest.mark.parametrize("name", SPIKES)
@pytest.mark.parametrize("material", ["cotton", {}])
def test_a_spike_shows_by_less_than_a_twentieth_of_the_spacing(simulate, name, material):
    assert (
        min(tent(simulate, SPIKES[name], material, steps) for steps in (8, 15, 30, 60))
        > -SPACING / 20
    )


def test_without_sweeping_the_same_things_poke_through(simulate):
    assert tent(simulate, SPIKES["mesh spike"] | {"swept": False}, "cotton", 30) < -0.01
    for name in ("rod", "box rail"):
        run = simulate(cloth(11), 28, {"colliders": [SHARP[name] | {"swept": False}]}, damping=2)
        assert heights_over(run, 0, 0).max(initial=-1) < -0.002


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("material", ["cotton", {}])
def test_cloth_that_is_drawn_over_an_edge_keeps_pace(simulate, kind, material):
    """A row that caught would fall a whole spacing behind."""
    keyframes = [{"time": 1, "offset": [0, 0, 0]}, {"time": 2, "offset": [0, 0, 0.24]}]
    pulled = {"indices": list(range(100, 105)), "keyframes": keyframes}
    strip = {
        "mesh": sheet(4, 20, SPACING, level=True),
        "origin": [0, 0.001, -0.35],
        "material": material,
        "pins": pulled,
    }
    table = {"colliders": [block(kind, 0.5, 0.2, 0.5, center=[0, -0.2, 0.5], friction=0)]}
    hem = [simulate(strip, n, table, damping=5).points[:5, 1].mean() for n in range(60, 121, 10)]
    assert (np.array(hem) - hem[0] > np.linspace(0, 0.24, 7) - SPACING / 2).all()


def test_cloth_comes_to_rest_on_a_table(simulate):
    table = {"colliders": [block("box", 0.17, 0.1, 0.13, center=[0, -0.1, 0], friction=0.8)]}
    before, after = (simulate(cloth(22), steps, table, damping=4) for steps in (200, 201))
    assert rms_speed(before, after) < 0.01


@pytest.mark.parametrize(
    "collider",
    [{"shape": "plane"}, *(block(kind, 1, 0.1, 1, center=[0, -0.1, 0]) for kind in KINDS)],
)
def test_a_margin_keeps_cloth_further_out(simulate, collider):
    run = simulate(cloth(4, y=0.03), 20, {"colliders": [collider | {"margin": 0.01}]})
    assert run.points[:, 1] == pytest.approx(0.01 + HALF_COTTON, abs=1e-4)


@pytest.mark.parametrize("name", ["rod", "box rail", "mesh rail"])
def test_a_collider_meets_only_the_categories_in_its_mask(simulate, name):
    def top(category):
        scene = {"colliders": [SHARP[name] | {"mask": 6}]}
        return simulate(cloth(6, category=category), 20, scene).points[:, 1].max()

    assert top(2) > -0.01 and top(5) > -0.01
    assert top(9) < -0.4


def pads(kind, friction, squeeze=0.0005):
    """Two pads close on the top 3 x 3 particles of a sheet 2 mm thick, and lift it 0.1 m."""
    colliders = []
    for side in (1, -1):
        closed = [0, 0, -side * (0.009 + squeeze)]
        keyframes = [
            {"time": 0.1, "offset": closed},
            {"time": 0.2, "offset": closed},
            {"time": 0.7, "offset": [0, 0.1, closed[2]], "ease": "smooth"},
        ]
        keys = {"center": [0, 0.09, side * 0.02], "friction": friction, "keyframes": keyframes}
        colliders.append(block(kind, 0.04, 0.04, 0.01, **keys))
    return {"colliders": colliders}


def gripped(simulate, scene, iterations=1, **material):
    grid = {"columns": 9, "rows": 9, "spacing": SPACING}
    return simulate(
        {"grid": grid, "material": material, "pins": {"preset": "top-edge", "release_time": 0.15}},
        50,
        scene,
        iterations=iterations,
    )


@pytest.mark.parametrize("kind", KINDS)
def test_pads_lift_a_sheet_with_friction_and_drop_it_without(simulate, kind):
    assert gripped(simulate, pads(kind, 0.5)).points[13, 1] == pytest.approx(0.19, abs=0.001)
    assert gripped(simulate, pads(kind, 0)).points[:, 1].max() < -0.5


@pytest.mark.parametrize("substeps", [16, 20, 28])
@pytest.mark.parametrize("squeeze", [0.0005, 0.0008])
def test_the_edge_of_one_pad_lifts_no_particle_through_the_other(simulate, substeps, squeeze):
    scene = pads("shell", 0.5, squeeze) | {"solver": {"substeps": substeps}}
    held = gripped(simulate, scene).points[[3, 4, 5, 12, 13, 14, 21, 22, 23]]
    assert np.abs(held[:, 2]).max() < 0.001 - squeeze
    assert held[4, 1] == pytest.approx(0.19, abs=0.001)


@pytest.mark.parametrize("iterations", [1, 3])
def test_the_grip_follows_coulombs_law_from_the_compression(simulate, iterations):
    """Each pad presses with the stiffness times the area times 1 mm."""
    press = 1e5 * 7.5 * SPACING**2 * 0.001
    least = 0.2 * (8 * SPACING) ** 2 * 9.81 / (2 * press)
    held = gripped(simulate, pads("box", 1.5 * least), iterations, compression_stiffness=1e5)
    assert held.points[13, 1] == pytest.approx(0.19, abs=0.003)
    for collider, side in zip(held["colliders"], (1, -1), strict=True):
        assert collider["force"][2] == pytest.approx(side * press, rel=0.05)
    assert (
        gripped(simulate, pads("box", 0.8 * least), iterations, compression_stiffness=1e5).points[
            13, 1
        ]
        < 0
    )


def test_round_fingertips_do_not_walk_the_cloth_out(simulate):
    scene = pads("box", 0.5)
    for pad, side in zip(scene["colliders"], (1, -1), strict=True):
        del pad["half_extents"]
        pad |= {"shape": "sphere", "radius": 0.02, "center": [0.002, 0.09, side * 0.03]}
    assert gripped(simulate, scene).points[13, 1] == pytest.approx(0.19, abs=0.003)


BALL = {"gravity": [0, 0, 0], "colliders": [{"shape": "sphere", "radius": 0.2}]}


@pytest.mark.parametrize("material", ["silk", "cotton", "denim", {}])
def test_cloth_that_starts_inside_is_put_outside_gently(simulate, material):
    early, before, after = (
        simulate(cloth(y=0.16, material=material), n, BALL) for n in (10, 30, 31)
    )
    assert np.linalg.norm(early.points, axis=1).min() > 0.2
    assert 60 * np.linalg.norm((after.points - before.points).mean(axis=0)) < 0.1
    assert "too deep" not in early.warnings


def test_cloth_that_is_launched_with_its_hem_in_the_floor_keeps_going(simulate):
    launched = {
        "grid": {"columns": 8, "rows": 8, "spacing": 0.05},
        "origin": [0, 0.155, 0],
        "velocity": [3, 3, 0],
    }
    assert simulate(launched, 12, {"colliders": [{"shape": "plane"}]}).points[:, 0].mean() > 0.5


@pytest.mark.parametrize(
    ("collider", "cause"),
    [
        (
            {"shape": "capsule", "start": [-1, 0.02, 0.01], "end": [1, 0.02, 0.01], "radius": 0.05},
            "both sides",
        ),
        (block("mesh", 1, 0.1, 1), "past the mesh's depth"),
        ({"shape": "plane", "point": [0, 0.5, 0]}, "depenetration_speed"),
    ],
)
def test_a_start_that_is_too_deep_gets_a_warning(simulate, collider, cause):
    warnings = simulate(
        cloth(), 0, {"colliders": [{"shape": "sphere", "center": [9, 0, 0]}, collider]}
    ).warnings
    assert "cloths[0] starts too deep in colliders[1]" in warnings and cause in warnings


def beads(count, y):
    return [
        {"shape": "sphere", "radius": 0.002, "swept": False, "center": [0.002 * i - 0.15, y, 0.162]}
        for i in range(count)
    ]


@pytest.mark.parametrize("y", [0.02, 50])
def test_colliders_that_are_never_touched_change_nothing(simulate, y):
    """At the lesser height they fill the cloth's list, before the one that matters."""
    ball = {"shape": "sphere", "radius": 0.1, "center": [0, -0.1, 0]}
    alone = simulate(cloth(), 20, {"colliders": [ball]})
    assert (
        simulate(cloth(), 20, {"colliders": [*beads(150, y), ball]}).points == alone.points
    ).all()


def test_cloth_that_is_jerked_out_of_its_reach_still_meets_colliders(simulate):
    jerked = cloth(
        4,
        y=0.3,
        pins=first(5) | {"keyframes": [{"time": 0.02, "offset": [0, -0.6, 0], "ease": "jump"}]},
    )
    scene = {"gravity": [0, 0, 0], "colliders": [block("box", 1, 0.01, 1, swept=False)]}
    run = simulate(jerked, 2, scene)
    assert run.points[:5, 1].max() < -0.29
    assert run.points[5:, 1].min() > 0.01


@pytest.mark.parametrize("kind", ["mesh", "shell"])
@pytest.mark.parametrize("deforms", [False, True])
def test_a_mesh_that_uses_up_a_clearance_within_a_step_lifts_the_cloth(simulate, kind, deforms):
    board = block(kind, 1, 0.1, 1, center=[0, -0.1, 0], swept=False)
    if deforms:
        raised = [[x, y + 0.03, z] for x, y, z in board["mesh"]["vertices"]]
        board["mesh"]["keyframes"] = [{"time": 1 / 60, "vertices": raised}]
    else:
        board["keyframes"] = moving([0, 0.03, 0], 1 / 60)
    run = simulate(cloth(4), 1, {"gravity": [0, 0, 0], "colliders": [board]}, substeps=30)
    least_margin = 1e-4 if kind == "shell" else 0
    assert run.points[:, 1] == pytest.approx(0.03 + HALF_COTTON + least_margin, abs=1e-5)


@pytest.mark.parametrize("order", [1, -1])
def test_a_clearance_from_one_mesh_does_not_hide_another(simulate, order):
    """The cloth starts nearer to the ceiling, and reaches the floor in one step."""
    boards = [block("mesh", 1, 0.1, 1, center=[0, y, 0], swept=False) for y in (-0.1, 0.14)]
    scene = {"gravity": [0, 0, 0], "colliders": boards[::order]}
    run = simulate(cloth(4, y=0.021, velocity=[0, -1.5, 0]), 1, scene, substeps=30)
    assert run.points[:, 1] == pytest.approx(HALF_COTTON, abs=1e-5)


@pytest.mark.parametrize("kind", ["capsule", "box"])
def test_cloth_that_is_stretched_tenfold_is_still_swept(simulate, kind):
    """The rod rises midway between two rows, which are 20 cm apart by then."""
    grid = {"columns": 4, "rows": 4, "spacing": 0.02, "orientation": "horizontal"}
    ends = [{"indices": list(range(4 * row, 4 * row + 4))} for row in (0, 3)]
    band = {"grid": grid, "pins": ends, "tethers": False, "material": {"stretch": 20, "shear": 1}}
    rows = simulate(band, 0).points[::4, 2]
    for end, z in zip(ends, rows[[0, 3]] - rows.mean(), strict=True):
        end["keyframes"] = moving([0, 0, 9 * z], 0.2)
    rod = {"shape": "capsule", "radius": 0.004, "start": [-0.2, 0, 0], "end": [0.2, 0, 0]}
    rod = block("box", 0.2, 0.004, 0.004) if kind == "box" else rod
    rod["center"] = [0, -0.02, rows.mean()]
    rod["keyframes"] = moving([0, 0, 0], 0.4) + moving([0, 0.07, 0], 0.7)
    run = simulate(band, 45, {"gravity": [0, 0, 0], "colliders": [rod]}, damping=20)
    assert heights_over(run, 0.001, rows.mean()).min() > 0.053


def test_cloth_rests_on_the_side_and_both_ends_of_a_tapered_capsule(simulate):
    """The triangles are judged, and not only their corners."""
    start, end, radii = np.array([-0.07, -0.03, 0.01]), np.array([0.07, -0.01, 0.01]), (0.03, 0.01)
    cone = {"shape": "capsule", "start": start.tolist(), "end": end.tolist(), "friction": 2}
    cone |= {"radius": radii[0], "end_radius": radii[1]}
    run = simulate(cloth(y=0.005), 40, {"colliders": [cone]}, damping=10)
    weights = np.array([(i, j, 12 - i - j) for i in range(13) for j in range(13 - i)]) / 12
    places = (weights @ run.points[run.triangles]).reshape(-1, 1, 3)
    along = np.linspace(0, 1, 60)
    gaps = np.linalg.norm(places - (start + along[:, None] * (end - start)), axis=2)
    nearest = (gaps - np.interp(along, [0, 1], radii)).min(axis=0)
    assert nearest.min() > -HALF_COTTON
    assert nearest[[0, -1]].max() < 4 * HALF_COTTON
