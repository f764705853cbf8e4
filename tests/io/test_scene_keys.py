"""What the keys of a scene do: keyframes, pins, particle values and contact pairs."""

import math

import numpy as np
import pytest

GRID = {"columns": 3, "rows": 3, "spacing": 0.5}
FLAT = {**GRID, "orientation": "horizontal"}


@pytest.mark.parametrize(("ease", "share"), [("linear", 0.25), ("smooth", 0.15625), ("jump", 0)])
def test_pins_follow_their_keyframes_and_then_stay(track, ease, share):
    keyframes = [
        {"time": 0.5, "offset": [0, 0, 0]},
        {"time": 1.5, "offset": [0, 0, 0.5], "ease": ease},
    ]
    at = track({"pins": {"preset": "top-edge", "keyframes": keyframes}})
    start = at(0)[:3]
    assert (at(30)[:3] == start).all()
    assert at(45)[:3] - start == pytest.approx(np.tile([0, 0, 0.5 * share], (3, 1)), abs=1e-6)
    assert at(100)[:3] - start == pytest.approx(np.tile([0, 0, 0.5], (3, 1)), abs=1e-6)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_turn_is_even_and_goes_the_shorter_way(track, sign):
    turn = [0, sign * math.sin(1.5), 0, sign * math.cos(1.5)]
    at = track({"pins": {"preset": "top-edge", "keyframes": [{"time": 1, "rotation": turn}]}})
    assert at(20)[2] == pytest.approx([0.5 * math.cos(1), 0.5, -0.5 * math.sin(1)], abs=1e-6)


def test_released_cloth_falls_from_its_release_time(track):
    at = track({"pins": {"preset": "top-edge", "release_time": 0.5}})
    assert (at(30)[:3] == at(0)[:3]).all()
    assert at(60)[:, 1].mean() == pytest.approx(-9.81 * 0.5**2 / 2, rel=0.02)


def test_a_late_pin_catches_its_particle_and_carries_it_on(track):
    lift = [{"time": 1, "offset": [0, 0.25, 0]}]
    at = track({"pins": {"indices": [1], "pin_time": 0.25, "keyframes": lift}})
    caught = at(15)[1]
    assert caught[1] == pytest.approx(0.5 - 9.81 * 0.25**2 / 2, abs=0.005)
    assert at(80)[1] - caught == pytest.approx([0, 0.25, 0], abs=1e-5)


def test_tethers_follow_a_change_of_pins(track):
    pins = [{"indices": [2], "release_time": 0.02}, {"indices": [0], "pin_time": 0.02}]
    soft = {"stretch": 0.5, "shear": 0, "bending_model": "none"}
    end = track({"pins": pins, "tethers": True, "material": soft})(60)
    assert np.linalg.norm(end - end[0], axis=1).max() < 1.02 * math.sqrt(2)


def test_soft_pins_stretch_by_the_weight_on_them(track):
    at = track({"pins": {"preset": "top-corners", "stiffness": 20}}, solver={"damping": 20})
    assert 0.5 - at(120)[[0, 2], 1] == pytest.approx(0.2 * 9.81 / (2 * 20), rel=0.05)


def test_a_moving_collider_lifts_cloth(track):
    floor = {"shape": "plane", "keyframes": [{"time": 1, "offset": [0, 0.5, 0]}]}
    at = track({"grid": FLAT, "origin": [0, 0.001, 0]}, colliders=[floor])
    assert at(30)[:, 1] == pytest.approx(0.251, abs=1e-3)


def test_acceleration_follows_its_keyframes(track):
    keyframes = [{"time": 0.5, "acceleration": [2, 0, 0], "ease": "jump"}]
    at = track({}, gravity=[0, 0, 0], keyframes=keyframes)
    assert at(30)[4, 0] == 0
    assert at(90)[4, 0] == pytest.approx(1, rel=0.01)


def test_wind_follows_its_keyframes(track):
    air = {"keyframes": [{"time": 0.5, "wind": [0, 0, 3], "ease": "jump"}]}
    at = track({}, gravity=[0, 0, 0], air=air)
    assert at(30)[4, 2] == 0
    rate = 1.225 * 1.2 / (2 * 0.2)
    assert at(60)[4, 2] == pytest.approx(1.5 - math.log(1 + 1.5 * rate) / rate, rel=0.02)


def test_a_cloth_starts_with_its_velocity(track):
    at = track({"velocity": [1, 2, 3]}, gravity=[0, 0, 0])
    assert at(30)[4] == pytest.approx([0.5, 1, 1.5], rel=1e-4)


def test_particles_take_their_own_masses_and_thicknesses(tricot, track):
    groups = [{"mass": 0.01, "thickness": 0.02}, {"indices": [8, 0], "mass": [0.1, 0.2]}]
    cloth = {"grid": FLAT, "origin": [0, 0.05, 0], "particles": groups}
    assert track(cloth, colliders=[{"shape": "plane"}])(60)[:, 1] == pytest.approx(0.01, abs=1e-4)
    assert tricot.json("run", "scene.json")["cloths"][0]["mass"] == pytest.approx(0.37)


@pytest.mark.parametrize(("material", "friction"), [("slick", 0.1), ("cotton", 0.5)])
def test_a_contact_pair_sets_how_far_its_material_slides(track, material, friction):
    at = track(
        {
            "grid": FLAT,
            "origin": [0, 0.001, 0],
            "velocity": [1, 0, 0],
            "material": {"preset": material, "thickness": 0.002},
        },
        materials=[{"name": "slick"}],
        contact_pairs=[{"between": ["floor", "slick"], "friction": 0.1}],
        colliders=[{"name": "floor", "shape": "plane"}],
    )
    assert at(90)[4, 0] == pytest.approx(1 / (2 * friction * 9.81), rel=0.03)


@pytest.mark.parametrize(
    ("collider", "height"),
    [
        ({"shape": "plane", "point": [0, 0.1, 0]}, 0.1),
        ({"shape": "sphere", "center": [0, -9.8, 0], "radius": 10}, 0.2),
        ({"shape": "capsule", "start": [-1, -5, 0], "end": [1, -5, 0], "radius": 5.3}, 0.3),
        ({"shape": "box", "half_extents": [0.25, 1, 1], "rotation": [0, 0, 1, 1]}, 0.25),
        (
            {
                "shape": "convex",
                "center": [0, 0.05, 0],
                "planes": [{"point": [0, 0.1, 0], "normal": [0, 3, 0]}],
            },
            0.15,
        ),
    ],
)
def test_each_shape_is_where_its_keys_put_it(track, collider, height):
    at = track({"grid": {**FLAT, "spacing": 0.02}, "origin": [0, 0.35, 0]}, colliders=[collider])
    assert at(40)[:, 1] == pytest.approx(height + 0.001, abs=3e-4)
