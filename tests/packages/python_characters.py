"""Checks skins, frames, seams, mesh colliders and triangle contact in the installed package."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from tricot import (
    Character,
    ClothOptions,
    ColliderOptions,
    Field,
    Frame,
    Grid,
    Material,
    Mesh,
    Orientation,
    Scene,
    SeamOptions,
    SelfCollision,
    Settings,
    Shape,
    Skin,
    World,
)

PATCH = Grid(columns=4, rows=4, spacing=0.1)
LYING = Grid(columns=4, rows=4, spacing=0.1, orientation=Orientation.HORIZONTAL)
FLOOR = np.array([[-1, 0, -1], [1, 0, -1], [-1, 0, 1], [1, 0, 1]])
FLOOR_TRIANGLES = [[0, 2, 1], [1, 2, 3]]
SECOND_BONE = {"bones": [[0, 1, 0, 0]] * 16, "weights": [[0, 2, 0, 0]] * 16, "bone_count": 2}


@pytest.fixture
def world():
    with World() as world:
        yield world


@pytest.fixture
def weightless(world):
    world.set_settings(Settings(gravity=(0, 0, 0)))
    return world


def second_bone_at(offset):
    return [np.eye(3, 4), np.column_stack([np.eye(3), offset])]


def test_a_skin_holds_cloth_near_its_bones(world):
    cloth = world.add_cloth(PATCH)
    start = cloth.read()
    cloth.set_skin(Skin(**SECOND_BONE, max_distances=np.full(16, 0.05)))
    world.step(30)
    assert_allclose(cloth.read() - start, [[0, -0.05, 0]] * 16, atol=1e-3)
    cloth.set_skin(Skin(**SECOND_BONE, max_distances=np.zeros(16)))
    for pose, offset in ((cloth.set_bones, [0, 0, 0.1]), (cloth.move_bones, [0.2, 0, 0])):
        pose(second_bone_at(offset))
        world.step()
        assert_allclose(cloth.read(), start + offset, atol=1e-4)
    cloth.clear_skin()
    world.step(30)
    assert cloth.read()[:, 1].max() < -1


def test_a_backstop_keeps_cloth_from_sinking(world):
    cloth = world.add_cloth(LYING)
    cloth.set_skin(Skin(**SECOND_BONE, backstop_distances=np.full(16, 0.02), backstop_radius=5))
    world.step(20)
    assert_allclose(cloth.read()[:, 1], -0.02, atol=1e-3)


@pytest.mark.parametrize("inertia", [0, 1])
def test_cloth_lags_behind_its_frame_by_its_inertia(weightless, inertia):
    cloth = weightless.add_cloth(PATCH)
    frame = Frame(position=(5, 0, 0), linear_inertia=inertia)
    weightless.set_frame(frame)
    assert weightless.get_frame() == frame
    for step in range(1, 4):
        weightless.move_frame((5 + 0.01 * step, 0, 0))
        weightless.step()
    assert_allclose(weightless.get_frame().position, (5.03, 0, 0))
    assert_allclose(cloth.read(Field.VELOCITIES), [[-0.6 * inertia, 0, 0]] * 16, atol=1e-3)


def test_a_seam_closes_to_its_length(weightless):
    weightless.set_settings(Settings(gravity=(0, 0, 0), damping=30))
    left, right = (
        weightless.add_cloth(PATCH, options=ClothOptions(origin=(x, 0, 0))) for x in (0, 0.5)
    )
    pairs = np.array([[3, 0], [7, 4], [11, 8], [15, 12]])
    seam = weightless.add_seam(left, right, pairs, SeamOptions(length=0.1))
    weightless.step(40)
    gaps = np.linalg.norm(left.read()[pairs[:, 0]] - right.read()[pairs[:, 1]], axis=1)
    assert_allclose(gaps, 0.1, atol=0.02)
    assert weightless.seams() == [seam]
    seam.remove()
    assert weightless.seams() == []


def test_pressure_pushes_as_newton_says(weightless):
    cloth = weightless.add_cloth(PATCH, Material(density=0.2))
    cloth.set_pressure(0.4)
    assert cloth.info().pressure == 0.4
    weightless.step(3)
    momentum = cloth.read(Field.MASSES) @ cloth.read(Field.VELOCITIES)
    assert_allclose(momentum, [0, 0, 0.4 * 0.09 * 3 / 60], atol=1e-5)


def test_a_ray_picks_the_nearest_particle(world):
    cloth = world.add_cloth(PATCH)
    pick = world.pick((0.14, 0.13, 2), (0, 0, -1))
    assert (pick.cloth, pick.particle, pick.front) == (cloth.handle, 3, True)
    assert_allclose([*pick.point, pick.distance], [0.14, 0.13, 0, 2], atol=1e-6)
    assert 3 in cloth.read_indices()[pick.triangle]
    assert world.pick((0.14, 0.13, 2), (0, 0, 1)) is None


def test_a_mesh_collider_carries_cloth(world):
    cloth = world.add_cloth(LYING, options=ClothOptions(origin=(0, 0.01, 0)))
    options = ColliderOptions(shape=Shape.MESH, vertices=FLOOR, triangles=FLOOR_TRIANGLES)
    floor = world.add_collider(options)
    assert_array_equal(floor.get().vertices, FLOOR)
    assert_array_equal(floor.get().triangles, FLOOR_TRIANGLES)
    floor.move_vertices(FLOOR + np.array([0, 0.05, 0]))
    world.step(30)
    world.step(30)
    assert_allclose(cloth.read()[:, 1], 0.051, atol=1e-3)
    assert world.add_collider(ColliderOptions(shape=Shape.SPHERE, swept=True)).get().swept is True


@pytest.mark.parametrize("contact", [SelfCollision.NONE, SelfCollision.TRIANGLES])
def test_triangle_contact_catches_a_falling_sheet(world, contact):
    world.add_cloth(LYING, options=ClothOptions(pins=range(16), self_collision=contact))
    small = Grid(columns=3, rows=3, spacing=0.03, orientation=Orientation.HORIZONTAL)
    above = world.add_cloth(
        small, options=ClothOptions(origin=(0, 0.05, 0), self_collision=contact)
    )
    world.set_contact_stiffness(0, 0, 2e4)
    world.step(30)
    world.clear_contact_stiffness(0, 0)
    assert (above.read()[:, 1].min() > 0) == (contact == SelfCollision.TRIANGLES)


def test_crossing_cloths_are_named(world):
    upright = world.add_cloth(PATCH)
    assert world.check_intersections().intersections == 0
    lying = world.add_cloth(LYING, options=ClothOptions(origin=(0.01, 0.02, 0.03)))
    check = world.check_intersections()
    assert check.intersections > 0
    assert check.cloths == (upright.handle, lying.handle)


def test_torn_triangles_are_counted_and_collapsed(world):
    material = Material(stretch=100, tear_strain=0.2)
    cloth = world.add_cloth(PATCH, material, ClothOptions(pins=[0, 3]))
    cloth.move_pins([3], [[1.5, 0.15, 0]])
    world.step(20)
    collapsed = np.ptp(cloth.read_indices(), axis=1) == 0
    assert world.diagnostics().torn_triangles == collapsed.sum() > 0


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (lambda cloth: cloth.set_skin(Skin(**SECOND_BONE, max_distances=[1])), "max_distances"),
        (lambda cloth: cloth.set_skin(Skin(**SECOND_BONE | {"weights": []})), "weights"),
        (lambda cloth: cloth.move_bones([np.eye(4)]), r"not \(n, 3, 4\)"),
        (lambda cloth: cloth.world.add_seam(cloth, cloth, [0, 1]), r"not \(n, 2\)"),
        (lambda cloth: World().add_seam(cloth, cloth, [[0, 1]]), "another world"),
    ],
)
def test_what_c_would_misread_is_refused(world, action, words):
    with pytest.raises(ValueError, match=words):
        action(world.add_cloth(PATCH))


def test_a_loaded_character_poses_a_cloth(tmp_path):
    rise = {"joint": "root", "positions": [[0, 0, 0, 0], [2, 0, 1, 0]]}
    mesh = {"vertices": FLOOR.tolist(), "triangles": FLOOR_TRIANGLES, "joints": [{"name": "root"}]}
    mesh["vertex_groups"] = [{"name": "root", "indices": [0, 1, 2, 3]}]
    mesh["clips"] = [{"name": "rise", "tracks": [rise]}]
    (tmp_path / "floor.json").write_text(json.dumps(mesh))
    with Character(tmp_path / "floor.json") as floor, World() as world:
        assert (floor.joints, floor.clips) == (["root"], {"rise": 2})
        cloth = world.add_cloth(Mesh(positions=floor.positions, triangles=floor.triangles))
        cloth.set_skin(Skin(bones=floor.bones, weights=floor.weights, bone_count=1))
        cloth.set_bones(floor.pose("rise", 1, weight=0.5))
        assert_allclose(cloth.read(), np.add(FLOOR, [0, 0.25, 0]))
        with pytest.raises(ValueError, match="no clip is called 'fall'"):
            floor.pose("fall", 0)


def test_a_group_is_copied_paused_and_removed_as_one():
    world = World()
    hero = world.add_group()
    hero.set_settings(Settings(substeps=3, gravity=(0, -1, 0)))
    cape = world.add_cloth(PATCH, options=ClothOptions(group=hero))
    world.add_collider(ColliderOptions(shape=Shape.SPHERE, position=(5, 0, 0), group=hero))
    extra = hero.copy()
    extra.teleport(offset=(0, 0, 2))
    hero.pause()
    world.step(60)
    assert_allclose(extra.cloths()[0].read() - cape.read(), [[0, -0.5, 2]] * 16, atol=0.01)
    assert extra.colliders()[0].get().group == extra.handle
    assert (hero.info().paused, extra.info().substeps) == (True, 3)
    with pytest.raises(ValueError, match="another world"):
        World().add_cloth(PATCH, options=ClothOptions(group=hero))
    extra.remove()
    assert world.groups()[1:] == [hero] and world.cloths() == [cape]


def test_sewn_panels_are_painted_and_pulled_on_a_skinned_floor():
    world = World()
    left = world.add_cloth(LYING)
    right = world.add_cloth(LYING, options=ClothOptions(origin=(0.5, 0, 0)))
    world.add_seam(left, right, [[3, 0], [7, 4], [11, 8], [15, 12]])
    world.sew()
    assert world.check_seams().open_stitches == 0
    assert_allclose(left.read(Field.START_POSITIONS), left.read(), atol=1e-6)
    left.write(Field.DAMPINGS, np.arange(16))
    assert_array_equal(left.read(Field.DAMPINGS), np.arange(16))

    mesh = {"vertices": FLOOR - [0, 0.01, 0], "triangles": FLOOR_TRIANGLES}
    floor = world.add_collider(ColliderOptions(shape=Shape.MESH, **mesh))
    floor.set_skin(Skin(bones=[[0] * 4] * 4, weights=[[1, 0, 0, 0]] * 4, bone_count=1))
    left.set_skin(Skin(**SECOND_BONE, pulls=[5] * 16))
    floor.move_bones([[[1, 0, 0, 0], [0, 1, 0, 0.11], [0, 0, 1, 0]]])
    world.step(60)
    assert_allclose(left.read()[:, 1], 0.1, atol=0.002)


def test_a_scenes_copies_spread_out_again_after_a_reset():
    groups = [{"name": "a", "copies": {"offset": [2, 0, 0]}}]
    text = json.dumps({"groups": groups, "cloths": [{"grid": {"columns": 3}, "group": "a"}]})
    scene = Scene("crowd.json", text=text)
    world = scene.create_world()
    for _ in range(2):
        scene.step(world, 2)
        first, second = (cloth.read() for cloth in world.cloths())
        assert_allclose(second - first, np.broadcast_to([2, 0, 0], first.shape), atol=1e-5)
        world.reset()
