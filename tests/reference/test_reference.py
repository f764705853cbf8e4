"""The NumPy solver and `cpu-f64` take one step from the same disturbed state."""

from dataclasses import replace
from math import inf

import numpy as np
import pytest
from cloth import Cloth, Grid, Mesh, Pin
from constraints import Hinge
from library import World, constant
from material import Material
from mirror import build
from shapes import Box, Capsule, Collider, Convex, Plane, Sphere
from solver import Air, Scene, Settings, step
from tailoring import Frame, Seam, Skin

TOLERANCE = 1e-10  # m
SPACING = 0.1

SOLVERS = {
    "gauss-seidel": Settings(substeps=2),
    "gauss-seidel-iterated": Settings(
        substeps=2, iterations=3, contact_iterations=2, bending_iterations=2
    ),
}
SOLVERS |= {
    name.replace("gauss-seidel", "jacobi"): replace(settings, relaxation="jacobi")
    for name, settings in SOLVERS.items()
}

MATERIALS = {
    "default": Material(),
    "rigid-links": Material(shear=inf, bending=inf),
    "soft-links": Material(stretch=60, shear=20, bending=0.01),
    "bare-links": Material(stretch=60, shear=0, bending_model="none"),
    "limited-links": Material(stretch=10, bending=0.002, max_stretch=0.02, compression_slack=0.03),
    "hinges": Material(stretch=60, bending_model="hinges", bending=0.002),
    "rigid-hinges": Material(bending_model="hinges", bending=inf),
    "creases": Material(bending_model="hinges", yield_angle=0.1, plastic_rate=20),
    "membrane": Material(in_plane="membrane", stretch=60, shear=20, bending_model="hinges"),
    "limited-membrane": Material(in_plane="membrane", stretch=30, strain_limit=100),
    "rigid-membrane": Material(in_plane="membrane", shear=inf, bending_model="none"),
    "damped-links": Material(stretch=6, weft_stretch=9, weft_bending=1e-3, damping_time=0.02),
    "damped-plate": Material(
        in_plane="membrane",
        stretch=20,
        weft_stretch=8,
        poisson_ratio=0.3,
        strain_limit=5,
        bending_model="hinges",
        weft_bending=4e-4,
        twisting=3e-5,
        damping_time=0.02,
    ),
    "capped-plate": Material(
        in_plane="membrane", stretch=3e4, shear=1e4, poisson_ratio=0.4, bending_model="hinges"
    ),
    "shearless-membrane": Material(in_plane="membrane", shear=0, bending_model="none"),
}

SHAPES = {
    "plane": (Plane(np.array([0.1, 2, 0.05])), 0),
    "sphere": (Sphere(0.3), -0.27),
    "capsule": (Capsule(np.array([-0.1, 0, 0]), np.array([0.1, 0, 0.03]), 0.15, 0.2), -0.15),
    "box": (Box(np.array([0.13, 0.2, 0.11])), -0.2),
    "convex": (Convex(np.array([[0.4, 2, 0, 0.4], [-0.2, 1, 0.1, 0.2]])), -0.18),
}


@pytest.fixture(params=SOLVERS)
def settings(request):
    return SOLVERS[request.param]


@pytest.fixture
def random():
    return np.random.default_rng(1)


def grid(random, columns=5):
    return Grid(columns, 4, SPACING)


def curved_mesh(random, columns=5):
    """Irregular, with a grain of its own in each triangle."""
    flat = grid(random, columns)
    uvs = random.uniform(size=(len(flat.triangles), 3, 2)).astype(np.float32)
    return Mesh(flat.rest + random.uniform(-0.02, 0.02, flat.rest.shape), flat.triangles, uvs)


def disturbed(random, mesh, material=MATERIALS["soft-links"], lift=0.0, **options):
    positions = mesh.rest + random.uniform(-0.008, 0.008, mesh.rest.shape) + (0, lift, 0)
    return Cloth(mesh, material, positions, random.uniform(-0.3, 0.3, mesh.rest.shape), **options)


def rest_angles(world, handle, hinges):
    """By each hinge's set of particles."""
    corners = np.zeros((len(hinges), 4), dtype=np.uint32)
    world.call("cloth_read_indices", handle, constant("topology", "hinges"), corners, corners.size)
    angles = world.read(handle, "rest_angles", np.zeros(len(hinges)))
    return dict(zip(map(frozenset, corners.tolist()), angles, strict=True))


def assert_agreement(scene, steps=1):
    world = World()
    handles = build(world, scene)
    for _ in range(steps):
        world.call("world_step", 1)
        step(scene)
    for handle, cloth in zip(handles, scene.cloths, strict=True):
        for name, tolerance in (("positions", 1), ("velocities", 1 / scene.settings.h)):
            expected = getattr(cloth, name)
            assert abs(world.read(handle, name, expected) - expected).max() < TOLERANCE * tolerance
        if not cloth.torn and (
            hinges := [each for each in cloth.constraints if isinstance(each, Hinge)]
        ):
            expected = {frozenset(hinge.corners): hinge.rest_angle for hinge in hinges}
            actual = rest_angles(world, handle, hinges)
            assert actual == pytest.approx(expected, abs=TOLERANCE / SPACING)
    world.close()


def assert_agreement_and_effect(scene, without):
    """`without` names what is under test, which must matter far more than the tolerance."""
    plain = replace(scene, **({"cloths": [replace(cloth) for cloth in scene.cloths]} | without))
    assert_agreement(plain)
    assert_agreement(scene)
    assert abs(plain.cloths[0].positions - scene.cloths[0].positions).max() > 1e5 * TOLERANCE


@pytest.mark.parametrize("shape", [grid, curved_mesh])
@pytest.mark.parametrize("material", MATERIALS)
def test_materials(random, settings, shape, material):
    cloth = disturbed(random, shape(random, 3), MATERIALS[material], pins={0: Pin()})
    assert_agreement(Scene(settings, [cloth]))


def test_a_wholly_pinned_triangle(random, settings):
    mesh = curved_mesh(random, 3)
    pins = {int(corner): Pin() for corner in mesh.triangles[:2].flat}
    assert_agreement(Scene(settings, [disturbed(random, mesh, MATERIALS["hinges"], pins=pins)]))


def test_a_membrane_without_uvs(random, settings):
    mesh = replace(curved_mesh(random), uvs=None)
    assert_agreement(Scene(settings, [disturbed(random, mesh, MATERIALS["membrane"])]))


LOOSE_FACES = {
    "lone": [[0, 1, 2]],
    "touching": [[0, 1, 2], [2, 3, 4]],
    "book": [[0, 1, 2], [1, 0, 3], [0, 1, 4]],
    "a-block-of-quads": [[0, i, i % 32 + 1] for i in range(1, 33)],
}


@pytest.mark.parametrize("name", LOOSE_FACES)
def test_a_membrane_solves_each_face_once_however_they_pair(random, name):
    triangles = np.array(LOOSE_FACES[name])
    mesh = Mesh(random.uniform(-SPACING, SPACING, (triangles.max() + 1, 3)), triangles, None)
    material = replace(MATERIALS["membrane"], bending_model="none")
    cloth = disturbed(random, mesh, material, pins={1: Pin()})
    assert_agreement(Scene(SOLVERS["gauss-seidel"], [cloth]))


def test_forces_damping_and_written_masses(random, settings):
    cloth = disturbed(random, grid(random), masses=random.uniform(1e-3, 1e-2, 20))
    changed = replace(settings, steps_per_second=45, damping=7, acceleration=(1, 2, 3))
    assert_agreement(Scene(changed, [cloth]))


def test_moving_pins_soft_pins_and_tethers(random, settings):
    pins = {
        0: Pin(travel=np.array([-0.01, 0.02, -0.02])),
        3: Pin(travel=np.array([0.02, 0.01, -0.03])),
        17: Pin(30, np.array([0, -0.02, 0.01])),
    }
    assert_agreement(Scene(settings, [disturbed(random, grid(random), pins=pins, tethers=True)]))


@pytest.mark.parametrize(("shape", "gust"), [(grid, 0), (curved_mesh, 0.6)])
def test_air(random, settings, shape, gust):
    material = replace(MATERIALS["soft-links"], lift=0.7, skin_drag=0.1)
    cloth = disturbed(random, shape(random), material, pins={0: Pin()})
    air = Air(1.2, (4, 2, -3), gust, gust_size=0.25, gust_period=0.4, seed=5)
    assert_agreement_and_effect(
        Scene(replace(settings, damping=2), [cloth], air, time=0.2), {"air": Air()}
    )


@pytest.mark.parametrize("moving", [False, True])
@pytest.mark.parametrize("name", SHAPES)
def test_colliders(random, settings, name, moving):
    shape, height = SHAPES[name]
    collider = Collider(shape, np.array([0.01, height, 0]), np.array([0.02, 0.3, -0.01, 1]), 0.4)
    if moving:
        collider.target = (np.array([0.02, height + 0.01, -0.01]), np.array([0.03, 0.35, 0, 1]))
    thicknesses = random.uniform(0.002, 0.02, 20)
    cloth = disturbed(random, grid(random), pins={7: Pin()}, thicknesses=thicknesses)
    assert_agreement_and_effect(Scene(settings, [cloth], colliders=[collider]), {"colliders": []})


def test_contact_within_a_cloth(random, settings):
    cloth = disturbed(random, Grid(3, 7, SPACING), collision_fraction=0.9, pins={0: Pin()})
    cloth.positions[:, 1] += 0.08 * (cloth.mesh.rest[:, 2] > 0.01)
    cloth.positions[:, 2] = abs(cloth.positions[:, 2])
    assert_agreement(Scene(settings, [cloth]))


def test_contact_between_cloths_with_friction_by_pair(random, settings):
    heavy = replace(MATERIALS["soft-links"], density=0.5, friction=0.7, surface=1)
    cloths = [
        disturbed(random, grid(random), collision_fraction=0.9),
        disturbed(random, curved_mesh(random), heavy, lift=0.08, collision_fraction=0.8),
    ]
    floor = Collider(Plane(np.array([0.0, 1, 0])), np.zeros(3), surface=2)
    frictions = {frozenset((0, 1)): 0.1, frozenset((0, 2)): 0.9}
    scene = Scene(settings, cloths, colliders=[floor], frictions=frictions)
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
    ball = Collider(Sphere(0.3), np.array([0, -0.28, 0]))
    bare = [replace(cloth, skin=None)]
    assert_agreement_and_effect(Scene(settings, [cloth], colliders=[ball]), {"cloths": bare})


def test_seams(random, settings):
    heavy = replace(MATERIALS["soft-links"], density=0.5)
    cloths = [
        disturbed(random, grid(random), pins={0: Pin()}),
        disturbed(random, curved_mesh(random), heavy, lift=0.02),
    ]
    seams = [
        Seam((0, 1), [(0, 0), (1, 1), (2, 2), (2, 3)]),
        Seam((1, 0), [(i, i) for i in range(5, 15)], 0.02, 5, 10),
        Seam((0, 0), [(15, 19)], closing_speed=2),
    ]
    assert_agreement_and_effect(Scene(settings, cloths, seams=seams), {"seams": []})


@pytest.mark.parametrize("shape", [grid, curved_mesh])
def test_pressure(random, settings, shape):
    cloth = disturbed(random, shape(random), pins={0: Pin()}, pressure=-1.5)
    scene = Scene(replace(settings, damping=5), [cloth], Air(1.2))
    assert_agreement_and_effect(scene, {"cloths": [replace(cloth, pressure=0)]})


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
    material = MATERIALS["soft-links" if scales == (1, 1) else "shearless-membrane"]
    cloth = disturbed(random, grid(random), material, pins={0: Pin()})
    scene = Scene(replace(settings, damping=2), [cloth], Air(1.2, (4, 2, -3)), frame=frame)
    assert_agreement_and_effect(scene, {"frame": None})


@pytest.mark.parametrize("shape", [grid, curved_mesh])
@pytest.mark.parametrize("material", ["soft-links", "hinges", "membrane"])
def test_the_step_after_a_tear(random, settings, shape, material):
    material = replace(MATERIALS[material], tear_strain=0.25, max_stretch=0.3)
    cloth = disturbed(random, shape(random), material, tethers=shape is grid)
    cloth.pins = {i: Pin() for i in (6, 7)}
    cloth.positions[6] += (-0.05, 0.03, 0.04)
    assert_agreement(Scene(settings, [cloth], Air(1.2, (0, 2, 0))), steps=2)
    assert 2 <= len(cloth.torn) < 12
