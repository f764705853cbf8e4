"""Both solvers take their masses, rest data and stiffnesses from one model, so neither can check it
for the other. NumPy derives it again from docs/physics.md."""

from dataclasses import astuple, replace
from math import inf

import numpy as np
import pytest
from cloth import limit, links_of, plate_stiffness, shape_gradients
from geometry import dihedral_angle
from library import World
from material import Material
from mirror import build
from numpy.testing import assert_allclose
from samples import curved_mesh, disturbed, grid
from solver import Scene, Settings

LINKS = {
    "default": Material(),
    "rigid": Material(shear=inf, bending=inf),
    "soft": Material(stretch=60, shear=20, bending=0.01),
    "bare": Material(stretch=60, shear=0, bending_model="none"),
    "limited": Material(stretch=10, bending=0.002, max_stretch=0.02, compression_slack=0.03),
    "woven": Material(stretch=6, weft_stretch=9, weft_bending=1e-3),
}
PLATE = Material(in_plane="membrane", stretch=20, shear=7, bending_model="hinges")
PLATES = {
    "isotropic": replace(PLATE, poisson_ratio=0.4),
    "woven": replace(PLATE, weft_stretch=8, poisson_ratio=0.3, weft_bending=4e-4, twisting=3e-5),
}
LINK_FIELDS = ["length", "stiffness", "slack", "most_push", "buckled", "most_pull"]


def mesh_without_uvs(random):
    return replace(curved_mesh(random), uvs=None)


def make(shape, material, **options):
    random = np.random.default_rng(1)
    return disturbed(random, shape(random), material, **options)


def model_of(cloth, part):
    with World() as world:
        build(world, Scene(Settings(), [cloth]))
        return world.model(part)


def assert_links(cloth, expected):
    def table(rows):
        return sorted(
            ([*sorted(ends), *rest] for ends, *rest in rows), key=lambda x: [*x[:2], x[4]]
        )

    actual = model_of(cloth, "link")[["ends", *LINK_FIELDS]].tolist()
    assert_allclose(table(actual), table(astuple(x)[:-1] for x in expected), 1e-9, 1e-14)


@pytest.mark.parametrize("shape", [grid, curved_mesh])
def test_particles(shape):
    cloth = make(shape, Material(density=0.3))
    particles, mesh = model_of(cloth, "particle"), cloth.mesh
    assert_allclose(particles["area"], mesh.particle_areas(), 1e-12)
    assert_allclose(particles["mass"], 1 / cloth.inverse_masses(), 1e-12)
    assert_allclose(particles["exposure"] / 3, mesh.air_shares(), 1e-12)


@pytest.mark.parametrize("shape", [grid, curved_mesh])
@pytest.mark.parametrize("name", LINKS)
def test_links(shape, name):
    cloth = make(shape, LINKS[name])
    links, most = list(links_of(cloth.mesh, cloth.material)), 1 + cloth.material.max_stretch
    assert_links(cloth, links + [limit(x.ends, most * x.length) for x in links if most < inf])


def test_tethers():
    cloth = make(grid, PLATE, pins=(0, 3), tethers=True)
    free = [i for i in range(20) if i not in cloth.pins]
    assert_links(cloth, [limit([i, pin], far) for i in free for far, pin in cloth.tethers_of(i)])


@pytest.mark.parametrize("shape", [grid, curved_mesh, mesh_without_uvs])
@pytest.mark.parametrize("name", PLATES)
def test_triangles(shape, name):
    """One of them is wholly pinned."""
    cloth = make(shape, PLATES[name], pins=(6, 7, 11))
    mesh, material = cloth.mesh, cloth.material
    described = {frozenset(x["corners"].tolist()): x for x in model_of(cloth, "triangle")}
    assert len(described) == len(mesh.triangles) and frozenset(cloth.pins) in described
    for number, corners in enumerate(mesh.triangles.tolist()):
        own, area = described[frozenset(corners)], mesh.area(corners)
        order = [own["corners"].tolist().index(corner) for corner in corners]
        gradients = np.array([own["warp"], own["weft"]]).T[order]
        derived = shape_gradients(mesh, number)
        way = np.sign((gradients * derived).sum())  # a thread has no forward direction
        assert_allclose(way * gradients, derived, atol=1e-9)
        expected = [area, *material.stretches(), material.shear, *material.buckling_loads(2 * area)]
        assert_allclose([own["area"], *own["stretch"], own["shear"], *own["buckling"]], expected)
        stiffness = plate_stiffness(mesh, material, number, set(cloth.pins))
        assert_allclose(own["bending"][np.ix_(order, order)], stiffness, atol=1e-13)


@pytest.mark.parametrize("bending", [1e-4, inf])
def test_hinges(bending):
    cloth = make(curved_mesh, Material(bending_model="hinges", bending=bending))
    hinges = model_of(cloth, "hinge")
    expected = {frozenset(at): dihedral_angle(cloth.mesh.rest[at]) for at, _ in cloth.mesh.hinges()}
    actual = {frozenset(x["corners"].tolist()): x["rest_angle"] for x in hinges}
    assert actual == pytest.approx(expected, abs=1e-12)
    assert hinges["rigid"].tolist() == [bending == inf] * len(expected)
