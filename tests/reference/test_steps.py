"""What the implicit reference lacks: NumPy and `cpu-f64` step from the same disturbed state."""

from dataclasses import replace
from math import exp, inf

import numpy as np
import pytest
from cloth import Cloth, Grid, Mesh
from geometry import dihedral_angle, wrapped
from library import World
from material import Material
from mirror import build
from samples import LOOSE, SPACING, curved_mesh, disturbed, grid
from solver import Air, Ball, Scene, Settings, step
from tailoring import Frame, Skin

TOLERANCE = 1e-10  # m
SOLVERS = {
    "once": Settings(substeps=2),
    "iterated": Settings(substeps=2, iterations=3, contact_iterations=2),
}


@pytest.fixture(params=SOLVERS)
def settings(request):
    return SOLVERS[request.param]


@pytest.fixture
def random():
    return np.random.default_rng(1)


def assert_agreement(scene, steps=1):
    with World() as world:
        handles = build(world, scene)
        for _ in range(steps):
            world.call("world_step", 1)
            step(scene)
        for handle, cloth in zip(handles, scene.cloths, strict=True):
            for name, scale in (("positions", 1), ("velocities", 1 / scene.settings.h)):
                expected = getattr(cloth, name)
                assert abs(world.read(handle, name, expected) - expected).max() < TOLERANCE * scale


def assert_agreement_and_effect(scene, without):
    """`without` names what is under test, which must matter far more than the tolerance."""
    plain = replace(scene, **({"cloths": [replace(cloth) for cloth in scene.cloths]} | without))
    assert_agreement(plain)
    assert_agreement(scene)
    assert abs(plain.cloths[0].positions - scene.cloths[0].positions).max() > 1e5 * TOLERANCE


def test_contact_within_a_cloth(random, settings):
    cloth = disturbed(random, Grid(3, 7, SPACING), collision_fraction=0.9, pins=(0,))
    cloth.positions[:, 1] += 0.08 * (cloth.mesh.rest[:, 2] > 0.01)
    cloth.positions[:, 2] = abs(cloth.positions[:, 2])
    ghost = replace(cloth, collision_fraction=0)
    assert_agreement_and_effect(Scene(settings, [cloth]), {"cloths": [ghost]})


def test_contact_between_cloths_with_friction_by_pair(random, settings):
    heavy = replace(LOOSE, density=0.5, friction=0.7, surface=1)
    cloths = [
        disturbed(random, grid(random), collision_fraction=0.9),
        disturbed(random, curved_mesh(random), heavy, lift=0.08, collision_fraction=0.8),
    ]
    scene = Scene(settings, cloths, frictions={frozenset((0, 1)): 0.1})
    assert_agreement_and_effect(scene, {"frictions": {}})


def test_a_skin_beside_a_collider(random, settings):
    skin = Skin(
        random.integers(3, size=(20, 4), dtype=np.uint32),
        random.uniform(size=(20, 4)).astype(np.float32),
        random.choice([0, 0.004, 0.01, inf], 20).astype(np.float32),
        random.choice([0, 0.002, inf], 20).astype(np.float32),
        0.05,
        np.eye(3, 4) + random.uniform(-0.04, 0.04, (3, 3, 4)) * (1, 1, 1, 0.2),
    )
    cloth = disturbed(random, curved_mesh(random), skin=skin)
    scene = Scene(settings, [cloth], ball=Ball(np.array([0, -0.28, 0]), 0.3))
    assert_agreement_and_effect(scene, {"cloths": [replace(cloth, skin=None)]})


@pytest.mark.parametrize("scales", [(1, 1), (0.3, 0.6)])
def test_a_moving_frame(random, settings, scales):
    frame = Frame(
        np.array([3.0, 1, 2]),
        np.array([0.1, 0.5, -0.2, 1]),
        np.array([0.5, 0, -1]),
        *scales,
        travel=np.array([0.02, 0.01, 0]),
        turn=np.array([0.02, -0.08, 0.03]),
    )
    cloth = disturbed(random, grid(random), pins=(0,))
    scene = Scene(replace(settings, damping=2), [cloth], Air(1.2, (4, 2, -3)), frame=frame)
    assert_agreement_and_effect(scene, {"frame": None})


def take_a_step(world, scene):
    """In the library alone. The scene's one cloth gets the result, and tears by NumPy's rule."""
    (handle,), (cloth,) = build(world, scene), scene.cloths
    world.call("world_step", 1)
    for name in ("positions", "velocities"):
        setattr(cloth, name, world.read(handle, name, cloth.positions))
    cloth.tear()
    return handle


def test_creases(random, settings):
    material = Material(bending_model="hinges", yield_angle=0.1, plastic_rate=20)
    cloth = disturbed(random, curved_mesh(random), material)
    with World() as world:
        handle = take_a_step(world, Scene(settings, [cloth]))
        hinges = world.indices(handle, "hinges", (len(list(cloth.mesh.hinges())), 4))
        actual = world.read(handle, "rest_angles", hinges[:, 0])
    built, now = (
        np.array([dihedral_angle(places[at]) for at in hinges])
        for places in (cloth.mesh.rest, cloth.positions)
    )
    past = wrapped(now - built) - np.clip(wrapped(now - built), -0.1, 0.1)
    assert set(np.sign(past)) == {-1, 0, 1}
    assert actual == pytest.approx(built + (1 - exp(-20 / 60)) * past, abs=TOLERANCE / SPACING)


def overstretched(random, mesh, material, **options):
    cloth = disturbed(random, mesh, replace(material, tear_strain=0.25), pins=(6, 7), **options)
    cloth.positions[6] += (-0.05, 0.03, 0.04)
    return cloth


@pytest.mark.parametrize("shape", [grid, curved_mesh])
def test_air_and_tethers_after_a_tear(random, shape):
    cloth = overstretched(random, shape(random), LOOSE, tethers=shape is grid)
    assert_agreement(Scene(SOLVERS["once"], [cloth], Air(1.2, (0, 2, 0))), steps=2)
    assert 2 <= len(cloth.torn) < 16


@pytest.mark.parametrize("shape", [grid, curved_mesh])
@pytest.mark.parametrize("bending", ["links", "hinges"])
def test_a_tear_cuts_the_constraints_that_span_it(random, shape, bending):
    cloth = overstretched(random, shape(random), Material(stretch=60, bending_model=bending))
    with World() as world:
        live = world.live_constraints(take_a_step(world, Scene(SOLVERS["once"], [cloth])))
    assert 2 <= len(cloth.torn) < 12
    assert sorted(map(sorted, live)) == sorted(map(sorted, cloth.uncut_constraints()))


def test_a_torn_plate_moves_as_one_that_was_cut_to_that_shape(random):
    material = Material(in_plane="membrane", stretch=2, shear=1, bending_model="hinges")
    mesh, fine = curved_mesh(random), Settings(substeps=4096)
    torn = overstretched(random, mesh, material, masses=random.uniform(1e-3, 3e-3, 20))
    with World() as world:
        handle = take_a_step(world, Scene(fine, [torn]))
        world.call("world_step", 1)
        actual = world.read(handle, "positions", mesh.rest)
    holed = Mesh(mesh.rest, torn.whole_triangles(), np.delete(mesh.uvs, list(torn.torn), axis=0))
    errors = []
    for shape in (holed, mesh):
        cloth = Cloth(shape, material, torn.positions, torn.velocities, (6, 7), masses=torn.masses)
        with World() as world:
            take_a_step(world, Scene(fine, [cloth]))
        errors.append(abs(cloth.positions - actual).max())
    assert errors[0] < 1e-6 and errors[1] > 1e-4
