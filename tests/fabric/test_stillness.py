"""Nothing moves by itself, and damping_time damps only deformation."""

import numpy as np
import pytest
from fabrics import PRESETS, first, rms_speed, sheet


@pytest.mark.parametrize("name", PRESETS)
def test_a_sheet_on_one_pin_does_not_spin(simulate, name):
    cloth = {"mesh": sheet(9, 9, 0.045, level=True), "material": name, "pins": first(1)}
    before, after = (simulate(cloth, steps, damping=2) for steps in (900, 930))
    x, _, z = (before.points - before.points[0]).T
    dx, _, dz = (after.points - before.points).T
    assert abs((x * dz - z * dx).sum() / (x * x + z * z).sum()) / 0.5 < 0.01


def balloon():
    """An octahedron, divided three times and blown out to an uneven sphere."""
    points = [*np.eye(3), *-np.eye(3)]
    triangles = [(0, 1, 2), (1, 3, 2), (3, 4, 2), (4, 0, 2)]
    triangles += [(b, a, 5) for a, b, _ in triangles]
    random, middles = np.random.default_rng(1), {}

    def middle(a, b):
        if (edge := frozenset((a, b))) not in middles:
            middles[edge] = len(points)
            point = points[a] + random.uniform(0.85, 1.15) * points[b]
            points.append(point / np.linalg.norm(point))
        return middles[edge]

    for _ in range(3):
        halved = [(a, b, c, middle(a, b), middle(b, c), middle(c, a)) for a, b, c in triangles]
        triangles = [
            each
            for a, b, c, ab, bc, ca in halved
            for each in ((a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca))
        ]
    return {"vertices": (0.15 * np.array(points)).tolist(), "triangles": triangles}


@pytest.mark.parametrize("material", ["silk", "leather", {}], ids=str)
def test_a_balloon_does_not_roll(simulate, material):
    cloth = {"mesh": balloon(), "origin": [0, 0.155, 0], "pressure": 60, "material": material}
    floor = {"colliders": [{"shape": "plane"}]}
    before, after = (simulate(cloth, steps, floor, damping=2) for steps in (480, 540))
    assert np.linalg.norm((after.points - before.points).mean(axis=0)) < 0.002


@pytest.mark.parametrize("substeps", [3, 15])
@pytest.mark.parametrize("name", ["cotton", "leather"])
def test_an_undamped_flat_sheet_does_not_erupt(simulate, name, substeps):
    cloth = {"mesh": sheet(24, 24, 0.02), "material": name, "pins": first(25)}
    cloth["rotation"] = [0, 0.3, 0, 1]  # so that rounding takes it out of its plane
    before, after = (simulate(cloth, steps, substeps=substeps) for steps in (200, 201))
    assert rms_speed(before, after) < 0.01


@pytest.mark.parametrize("rows", [1, 2])
@pytest.mark.parametrize("material", [{"preset": "cotton"}, {"preset": "knit"}, {}], ids=str)
def test_rigid_hinges_beside_pins_stay_still(simulate, material, rows):
    grid = {"columns": 7, "rows": 7, "spacing": 0.05, "orientation": "horizontal"}
    stiff = material | {"bending_model": "hinges", "bending": "rigid"}
    cloth = {"grid": grid, "material": stiff, "pins": first(7 * rows)}
    before, after = (simulate(cloth, steps, damping=8) for steps in (150, 151))
    assert rms_speed(before, after) < 0.01


RIGID = {"in_plane": "membrane", "bending_model": "hinges"}


@pytest.mark.parametrize("substeps", [1, 3, 11])
@pytest.mark.parametrize(
    "material",
    [
        "leather",
        RIGID,
        RIGID | {"shear": 0},
        RIGID | {"shear": "rigid", "poisson_ratio": 0.5},
        RIGID | {"shear": "rigid", "bending": "rigid"},
        {"preset": "denim", "weft_stretch": 10, "weft_bending": 0, "damping_time": 0.01},
    ],
    ids=str,
)
def test_a_membrane_calms_down_after_a_pin_is_flung_about(simulate, material, substeps):
    """An odd number of substeps shows a motion that reverses with each."""
    offsets = [(0.3, [0, 0, 0]), (0.32, [-3, 2, 1]), (0.34, [0.1, 0, 0])]
    flung = first(1) | {"keyframes": [{"time": t, "offset": each} for t, each in offsets]}
    cloth = {"mesh": sheet(10, 10, 0.05, level=True), "material": material, "tethers": False}
    cloth["pins"] = [flung, {"indices": [10]}]
    before, after = (simulate(cloth, n, damping=3, substeps=substeps) for n in (300, 301))
    assert rms_speed(before, after) < 0.05


@pytest.mark.parametrize("material", [{"stretch": 50}, {"preset": "knit"}], ids=str)
def test_damping_time_leaves_falling_and_spinning_alone(simulate, material):
    """The sheet is turned by pins, which then let go."""
    turn = {"axis": [0, 0, 1], "keyframes": [{"time": 1, "angle": 3}], "release_time": 0.9}

    def flight(damping_time):
        cloth = {"mesh": sheet(6, 6, 0.05), "pins": first(49) | turn}
        cloth["material"] = material | {"damping_time": damping_time}
        return simulate(cloth, 120).points

    damped, plain = flight(0.02), flight(0)
    assert plain[:, 1].mean() < -5
    assert damped == pytest.approx(plain, abs=0.002)


@pytest.mark.parametrize("material", [{"stretch": 50}, {"preset": "knit"}], ids=str)
def test_damping_time_stills_a_bounce(simulate, material):
    def speed(damping_time):
        cloth = {"mesh": sheet(3, 10, 0.1, irregular=False), "pins": first(4)}
        cloth["material"] = material | {"damping_time": damping_time}
        runs = [simulate(cloth, steps, substeps=40) for steps in (60, 61, 64, 65)]
        return max(rms_speed(*runs[:2]), rms_speed(*runs[2:]))

    assert speed(0.02) < speed(0) / 8
