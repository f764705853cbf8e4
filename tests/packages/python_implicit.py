"""Checks the implicit reference through the installed Python package."""

import gc
import json
import os
import signal
import weakref

import pytest
from numpy.testing import assert_allclose, assert_array_equal
from packaged import run
from tricot import (
    ClothOptions,
    ColliderOptions,
    Field,
    Grid,
    Implicit,
    Material,
    Method,
    Orientation,
    Scene,
    Shape,
    Status,
    TricotError,
    World,
)

from conftest import read_obj

GRAVITY = 9.81


def hang(world, side=4):
    grid = Grid(columns=side, rows=side, orientation=Orientation.HORIZONTAL)
    return world.add_cloth(grid, Material.preset("cotton"), ClothOptions(pins=[0, side - 1]))


@pytest.fixture
def world():
    with World("cpu-f64") as world:
        hang(world)
        yield world


def test_pins_and_a_floor_bear_the_weight_of_settled_cloth(world):
    (cloth,) = world.cloths()
    floor = world.add_collider(ColliderOptions(shape=Shape.PLANE, position=(0, -0.05, 0)))
    seen = []
    with Implicit(world, progress=seen.append) as solver:
        solver.settle()
        report = solver.report()
        pins, pressed = solver.pin_forces(cloth), solver.collider_force(floor).force
    weight = GRAVITY * cloth.read_f64(Field.MASSES).sum()
    assert_allclose(pins.sum(axis=0) + pressed, [0, -weight, 0], atol=1e-4 * weight)
    assert pins.any(axis=1).nonzero()[0].tolist() == [0, 3]
    assert pressed[1] < -0.1 * weight
    assert report.converged is True and report.residual <= 1e-6 and report.contacts > 0
    assert 1 < seen[-1].iterations <= report.iterations
    assert world.progress().steps == 0


def test_a_scene_steps_as_the_command_steps_it(tmp_path):
    pins = {"preset": "top-corners", "keyframes": [{"time": 0.1, "offset": [0, 0, 0.05]}]}
    cloth = {"grid": {"columns": 4, "rows": 4}, "pins": pins, "material": "cotton"}
    path = tmp_path / "scene.json"
    path.write_text(json.dumps({"steps": 3, "solver": {"method": "implicit"}, "cloths": [cloth]}))
    scene = Scene(path)
    assert scene.method() is Method.IMPLICIT
    assert Scene(path, ["solver.method=realtime"]).method() is Method.REALTIME
    world = scene.create_world("cpu-f64")
    Implicit(world).step(scene.steps(), scene)
    run(os.environ["TRICOT_BUILT"], "run", path, "--obj", tmp_path / "run.obj")
    positions = world.cloths()[0].read_f64()
    assert_array_equal(positions, read_obj(tmp_path / "run.obj")[0])
    assert positions[0, 2] == pytest.approx(0.025)


@pytest.mark.parametrize(
    ("limit", "status"),
    [({"max_iterations": 1}, Status.ERROR_UNSOLVED), ({"max_bytes": 1}, Status.ERROR_MEMORY)],
)
def test_a_limit_ends_a_solve_and_leaves_the_world(world, limit, status):
    before, solver = world.hash(), Implicit(world, **limit)
    with pytest.raises(TricotError) as caught:
        solver.settle()
    assert (caught.value.status, solver.report().converged) == (status, False)
    assert world.hash() == before


def test_what_the_callback_raises_stops_one_call_and_propagates(world):
    failures = [ZeroDivisionError("mine")]

    def progress(report):
        if report.iterations == 2 and failures:
            raise failures.pop()

    before, solver = world.hash(), Implicit(world, progress=progress)
    with pytest.raises(ZeroDivisionError, match="mine"):
        solver.settle()
    assert (world.hash(), solver.report().iterations) == (before, 2)
    solver.settle()
    assert solver.report().converged


def test_ctrl_c_stops_a_solve_that_has_no_callback():
    """The timer counts this process's own work, so it fires in the library on any machine."""
    world = World("cpu-f64")
    hang(world, side=48)
    before, solver = world.hash(), Implicit(world)
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            solver.settle()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert solver.report().unknowns > 0 and not solver.report().converged
    assert world.hash() == before


@pytest.mark.parametrize(
    "action", [World.close, World.step, Implicit.close, Implicit.step], ids=lambda x: x.__qualname__
)
def test_the_callback_cannot_use_what_is_being_solved(world, action):
    def progress(_):
        action(world if action in (World.close, World.step) else solver)

    solver = Implicit(world, progress=progress)
    with pytest.raises(ValueError, match="in the middle of a solve"):
        solver.settle()
    assert world.progress().steps == 0 and not solver.report().converged


def test_closing_the_world_closes_its_solvers(world):
    solver = Implicit(world)
    solver.step(2)
    assert world.progress().steps == 2
    world.close()
    for action in (solver.step, solver.settle, solver.report, lambda: Implicit(world)):
        with pytest.raises(ValueError, match="is closed"):
            action()
    solver.close()


def test_a_solver_keeps_its_world_alive_and_no_longer():
    solver = Implicit(hang(World("cpu-f64")).world)
    world = weakref.ref(solver.world)
    gc.collect()
    solver.step()
    del solver
    gc.collect()
    assert world() is None


def test_what_c_would_misread_is_refused(world):
    solver = Implicit(world)
    solver.step()
    with pytest.raises(ValueError, match="another world"):
        solver.pin_forces(hang(World("cpu-f64")))
    with pytest.raises(ValueError, match="count is -1"):
        solver.step(-1)
    with pytest.raises(ValueError, match="max_bytes is -1"):
        Implicit(world, max_bytes=-1)


def test_a_missing_cholmod_is_explained(world, monkeypatch, tmp_path):
    monkeypatch.setenv("TRICOT_CHOLMOD", str(tmp_path / "absent.so"))
    with pytest.raises(TricotError, match="needs CHOLMOD") as caught:
        Implicit(world)
    assert caught.value.status is Status.ERROR_UNAVAILABLE
