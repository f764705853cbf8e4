"""Checks the installed Python package. test_python.py runs this in its virtual environment."""

import copy
import ctypes
import dataclasses
import gc
import importlib
import json
import os
import pickle
import re
import threading
from pathlib import Path

import headers
import numpy as np
import pytest
import tricot
from numpy.testing import assert_allclose, assert_array_equal
from packaged import MINIMAL, minimal_hash, run
from tricot import (
    Air,
    ClothOptions,
    ColliderOptions,
    Field,
    Grid,
    Material,
    Mesh,
    Scene,
    Settings,
    Topology,
    TricotError,
    World,
    WorldOptions,
    _native,
)
from tricot.generated import native

from conftest import read_obj

WRAPPED = (headers.CURRENT, "tricot.h", "io.h", "gltf.h", "implicit.h")
SQUARE = {
    "positions": [[0, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]],
    "triangles": [[0, 2, 1], [1, 2, 3]],
}
CODES = {ctypes.c_uint32: "I", ctypes.c_uint64: "Q", ctypes.c_double: "d"}


@pytest.fixture
def world():
    with World() as world:
        yield world


@pytest.fixture
def cloth(world):
    return world.add_cloth(Grid(columns=5, rows=4), options=ClothOptions(pins=[0, 4]))


def test_structs_have_the_layout_that_c_has():
    for c_name, expected in headers.structs(*WRAPPED).items():
        name = headers.class_name(c_name)
        struct = getattr(native, name)
        fields = [
            [field, getattr(struct, field).offset, ctypes.sizeof(kind), CODES.get(kind, "p")]
            for field, kind in struct._fields_
        ]
        assert {"size": ctypes.sizeof(struct), "fields": fields} == expected, name


def test_defaults_are_the_librarys():
    records = (WorldOptions, Settings, Air, Material, Grid, Mesh, ClothOptions, ColliderOptions)
    for record in (*records, tricot.Skin, tricot.Frame, tricot.SeamOptions):
        struct = getattr(native, record.__name__)()
        name = re.sub("([A-Z])", r"_\1", record.__name__).lower()
        _native.library("tricot")[f"tricot{name}_default"](
            ctypes.byref(struct), ctypes.c_size_t(ctypes.sizeof(struct))
        )
        for field in dataclasses.fields(record):
            value = getattr(struct, field.name)
            if isinstance(value, ctypes.Array | bytes):
                value = value.decode() if isinstance(value, bytes) else tuple(value)
            default = None if field.default is dataclasses.MISSING else field.default
            assert (value or None) == (default or None), field.name


def test_every_function_is_wrapped():
    names = [name.removeprefix("tricot_") for name in headers.functions(*WRAPPED)]
    assert names == list(native.FUNCTIONS)
    expected = [name for name in names if not name.endswith(("_default", "status_name"))]
    package = Path(tricot.__file__).parent
    modules = [*package.glob("[a-z]*.py"), package / "generated/methods.py"]
    text = "".join(path.read_text() for path in modules)
    assert not [name for name in expected if f'"{name}"' not in text and f"'{name}'" not in text]


def test_no_header_is_left_out_unawares():
    expected = {"capture.h", "d3d11.h", "inspect.h", "model.h", "opencl.h", "trace.h", "vulkan.h"}
    assert headers.left_out(*WRAPPED[1:]) == expected


def test_the_modules_of_version_0_1_keep_their_names():
    homes = {"cloth": "Cloth", "collider": "Collider", "seam": "Seam", "enums": "MAX_BONES"}
    for module, name in (homes | {"options": "Air", "reports": "Pick"}).items():
        assert getattr(importlib.import_module(f"tricot.{module}"), name) is getattr(tricot, name)


def test_the_version_is_cs():
    assert tricot.version() == headers.version()


def test_devices_are_described():
    assert tricot.backend_names() == ["cpu", "cpu-scalar", "cpu-f64", "opencl", "d3d11", "vulkan"]
    assert tricot.device_count("cpu") == 1
    assert tricot.describe_device("cpu-f64").precision == 64
    path = tricot.simd_names()[-1]
    assert path in World(WorldOptions(simd=path)).device().driver


def test_options_come_back_as_they_went_in(world, cloth):
    settings = Settings(gravity=(1, 2, 3), substeps=7, relaxation=tricot.Relaxation.JACOBI)
    world.set_settings(settings)
    assert world.get_settings() == settings
    world.set_air(Air(wind=np.array([0, 0, 2.5]), seed=2**63 + 1))
    assert world.get_air() == Air(wind=(0, 0, 2.5), seed=2**63 + 1)
    assert Material.preset_names() == ["silk", "cotton", "denim", "leather", "knit"]
    cloth.set_material(Material.preset("denim"))
    assert cloth.get_material() == Material.preset(Material.preset_names()[2]) != Material()
    assert Material().with_elasticity(1e6, 0.3, 0.001, 500).density == pytest.approx(0.5)
    assert Grid(columns=5).index(1, 2) == 11


@pytest.mark.parametrize("backend", ["cpu", "cpu-f64"])
def test_a_mesh_goes_in_and_falls_freely(backend):
    world = World(backend)
    uvs = np.array(SQUARE["positions"])[SQUARE["triangles"]][..., ::2]
    material = Material(bending_model=tricot.BendingModel.HINGES)
    cloth = world.add_cloth(Mesh(**SQUARE, uvs=uvs, scale=2), material)
    assert_array_equal(cloth.read(), 2 * np.array(SQUARE["positions"]))
    assert_array_equal(cloth.read(Field.UVS), uvs)
    assert_array_equal(cloth.read_indices(), SQUARE["triangles"])
    assert [cloth.read_indices(kind).shape for kind in Topology] == [(2, 3), (5, 2), (1, 4), (0,)]
    world.measure_forces(tricot.Forces.FIELDS)
    world.step(60)
    sizes = [cloth.read(field).size for field in Field if field != Field.STRESSES]
    assert sizes == [12, 12, 12, 4, 4, 5, 1, 1, 12, 12, 4, 4, 4, 4, 12]
    with pytest.raises(tricot.TricotError, match="membrane"):
        cloth.read(Field.STRESSES)
    assert_allclose(cloth.read_f64(Field.VELOCITIES), [[0, -9.81, 0]] * 4, atol=1e-3)
    assert world.check_creases().hinges == 1
    assert world.check_finite().bad_particles == world.check_penetration().close_pairs == 0
    assert world.check_strain().max < 1e-4
    assert world.diagnostics().resting_fraction == 0


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.int16])
def test_arrays_of_any_type_and_order_are_written(world, dtype):
    cloth = world.add_cloth(Mesh(**SQUARE))
    velocities = np.arange(24, dtype=dtype).reshape(3, 8).T[::2]
    cloth.write(Field.VELOCITIES, velocities)
    assert_allclose(cloth.read(Field.VELOCITIES), velocities, rtol=1e-6)


def test_pins_follow_their_commands(world, cloth):
    start = cloth.read()
    cloth.pin([2])
    cloth.release(np.array([0, 4]))
    cloth.refresh_tethers()
    assert cloth.read_indices(Topology.PINS).tolist() == [2]
    cloth.move_pins([2], [[0, 0.1, 0]])
    world.step()
    cloth.teleport(offset=(1, 0, 0))
    assert_allclose(cloth.read()[2], [1, 0.1, 0], atol=1e-6)
    cloth.reset()
    assert_array_equal(cloth.read(), start)
    cloth.rebuild(Mesh(**SQUARE))
    assert cloth.info().particles == 4
    assert world.cloths() == [cloth]
    cloth.remove()
    assert world.cloths() == []


def test_colliders_keep_their_planes_and_move(world, cloth):
    planes = np.hstack([np.vstack([np.eye(3), -np.eye(3)]), np.ones((6, 1))])
    options = ColliderOptions(shape=tricot.Shape.CONVEX, planes=planes, position=(0, -5, 0))
    collider = world.add_collider(options)
    world.set_friction(0, 1, 0.2)
    world.clear_friction(0, 1)
    collider.move((0, -4, 0))
    world.step()
    got = collider.get()
    collider.set(ColliderOptions())
    assert got.position == (0, -4, 0)
    assert_array_equal(got.planes, planes)
    assert [each.get() for each in world.colliders()] == [ColliderOptions(group=1)]
    collider.remove()
    assert world.colliders() == []


def test_state_is_saved_restored_and_read_back(world, cloth):
    world.prepare()
    world.update(2.5 / 60)
    assert world.progress().steps_in_last_update == 2
    state, digits = world.save(), world.hash()
    world.reset()
    assert world.hash() != digits
    world.restore(bytearray(state))
    assert world.hash() == digits
    world.step()
    world.update_vertices()
    world.begin_readback()
    world.wait()
    positions, normals = cloth.poll_readback()
    assert_array_equal(positions, cloth.read())
    assert_array_equal(normals, cloth.read(Field.NORMALS))


def test_a_scene_runs_and_is_written(tmp_path):
    scene = Scene(MINIMAL / "minimal.json", ['cloths[0].name="sheet"'])
    assert (scene.name(), scene.cloth_name(0), scene.collider_name(0)) == ("minimal", "sheet", "")
    world = scene.create_world()
    scene.step(world, 10)
    again = Scene("copy.json", text=scene.text())
    other = again.create_world("cpu-scalar")
    again.restore(other, 10, world.save())
    again.apply(other)
    again.step(other, scene.steps() - 10)
    assert other.hash() == minimal_hash()
    tricot.write_obj(other, tmp_path / "étoffe.obj", scene)
    assert_array_equal(read_obj(tmp_path / "étoffe.obj")[0].astype("f"), other.cloths()[0].read())


def test_an_animation_is_the_one_that_the_command_writes(tmp_path):
    path = MINIMAL / "minimal.json"
    scene = Scene(path)
    world = scene.create_world()
    with tricot.Gltf() as gltf:
        gltf.add_frame(world, scene)
        with pytest.raises(TricotError, match="not after the last frame"):
            gltf.add_frame(world)
        scene.step(world, scene.steps())
        gltf.add_frame(world)
        gltf.write(tmp_path / "étoffe.glb")
    run(os.environ["TRICOT_BUILT"], "run", path, "--every", 1000, "--gltf", tmp_path / "run.glb")
    assert (tmp_path / "étoffe.glb").read_bytes() == (tmp_path / "run.glb").read_bytes()


def test_a_captured_world_replays_as_a_scene(tmp_path):
    with World(WorldOptions(capture=str(tmp_path / "étoffe.capture"))) as world:
        world.add_cloth(Grid(columns=4, rows=4)).pin([0])
        world.step(3)
        own = world.hash()
    scene = Scene(tmp_path / "étoffe.capture")
    assert scene.is_capture() and not Scene(MINIMAL / "minimal.json").is_capture()
    replay = scene.create_world("cpu-scalar")
    scene.step(replay, scene.steps())
    assert replay.hash() == own


def test_a_scene_lists_its_own_file_and_then_its_meshes(tmp_path, world, cloth):
    assert Scene(MINIMAL / "minimal.json").files() == [str(MINIMAL / "minimal.json")]
    tricot.write_obj(world, tmp_path / "étoffe.obj")
    text = json.dumps({"cloths": [{"mesh": {"file": "étoffe.obj"}}]})
    with Scene(tmp_path / "x.json", text=text) as scene:
        assert scene.files() == [str(tmp_path / "x.json"), str(tmp_path / "étoffe.obj")]
    with pytest.raises(ValueError, match="the scene is closed"):
        scene.files()


@pytest.mark.parametrize(
    ("action", "status", "words"),
    [
        (lambda cloth: World("abacus"), "ARGUMENT", "abacus"),
        (lambda cloth: cloth.world.add_cloth(Grid(columns=1)), "ARGUMENT", "columns is 1"),
        (lambda cloth: cloth.pin([20]), "ARGUMENT", "is 20"),
        (lambda cloth: cloth.world.restore(b"x" * 200), "FORMAT", "state"),
        (lambda cloth: Scene("x.json", text='{"cloth": []}'), "FORMAT", "cloths"),
        (lambda cloth: tricot.write_obj(cloth.world, "absent/x.obj"), "OUTPUT", "absent/x.obj"),
    ],
)
def test_a_failure_carries_the_librarys_message(cloth, action, status, words):
    with pytest.raises(TricotError, match=words) as caught:
        action(cloth)
    assert pickle.loads(pickle.dumps(caught.value)).status.name == f"ERROR_{status}"


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (lambda cloth: cloth.world.step(-1), "is -1"),
        (lambda cloth: cloth.world.add_cloth(Grid(columns=2**32 + 2)), "columns is 4294967298"),
        (lambda cloth: cloth.world.set_settings(Settings(substeps=2.5)), "substeps is 2.5"),
        (lambda cloth: cloth.world.set_settings(Settings(gravity=(0, 1))), "gravity has shape"),
        (lambda cloth: cloth.world.set_air(Settings()), "expected Air"),
        (lambda cloth: cloth.pin([2**32]), "is 4294967296"),
        (lambda cloth: cloth.pin([1.5]), "not integers"),
        (lambda cloth: cloth.pin([True, False]), "not integers"),
        (lambda cloth: cloth.move_pins([0, 4], [[0, 0, 0]]), r"not \(2, 3\)"),
        (lambda cloth: cloth.write(Field.POSITIONS, cloth.read().T), r"not \(20, 3\)"),
        (lambda cloth: cloth.rebuild(Mesh(**SQUARE, uvs=[[0, 0]])), "uvs has shape"),
        (lambda cloth: World("cpu\0opencl"), "NUL"),
        (lambda cloth: copy.deepcopy(cloth), "cannot be copied"),
    ],
)
def test_what_c_would_misread_is_refused(world, cloth, action, words):
    before = world.hash()
    with pytest.raises((TypeError, ValueError), match=words):
        action(cloth)
    assert world.hash() == before


def test_warnings_reach_python_at_the_callers_line(world):
    with pytest.warns(tricot.TricotWarning) as caught:
        world.add_cloth(Grid(gather=0.5))
    assert caught[0].filename == __file__


def test_a_cloth_keeps_its_world_alive_until_it_is_closed():
    cloth = Scene("x.json", text=json.dumps({"cloths": [{"grid": {}}]})).create_world().cloths()[0]
    gc.collect()
    assert cloth.info().particles == 1024
    cloth.world.close()
    cloth.world.close()
    with pytest.raises(ValueError, match="the world is closed"):
        cloth.read()


def test_threads_take_turns_on_one_world():
    world = Scene(MINIMAL / "minimal.json").create_world()
    threads = [threading.Thread(target=world.step, args=(10,)) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert world.hash() == minimal_hash()
