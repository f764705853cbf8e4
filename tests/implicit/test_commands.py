"""`tricot settle`, and `tricot run` with the implicit method."""

import os
import pty
import signal
import subprocess

import numpy as np
import pytest

from conftest import Run, read_obj

IMPLICIT = ["--set", "solver.method=implicit"]
GRID = {"columns": 6, "rows": 6, "spacing": 0.05, "orientation": "horizontal"}
SHEET = {"grid": GRID, "pins": {"preset": "top-edge"}, "material": "cotton"}


@pytest.fixture
def sheet(write_scene):
    return write_scene({"cloths": [SHEET]})


def test_a_level_sheet_settles_hanging_from_its_pins(tricot, sheet):
    result = tricot.json("settle", sheet, "--obj", "rest.obj")
    assert result["converged"]
    assert result["residual"] <= 1e-6
    assert result["cloths"][0]["pin_force"] == pytest.approx(
        [0, -0.15 * 0.25**2 * 9.81, 0], abs=1e-6
    )
    assert read_obj(tricot.folder / "rest.obj")[0][-6:, 1] == pytest.approx(-0.25, abs=1e-3)
    assert "stable, with a residual of" in tricot("settle", sheet).stdout


def test_a_sheet_that_stands_on_its_pins_falls_over(tricot, write_scene):
    """Upright it is in equilibrium too, but not a stable one."""
    standing = {"grid": GRID | {"orientation": "vertical"}, "pins": {"preset": "bottom-edge"}}
    tricot("settle", write_scene({"cloths": [SHEET | standing]}), "--obj", "rest.obj")
    assert read_obj(tricot.folder / "rest.obj")[0][:6, 1] == pytest.approx(-0.375, abs=1e-3)


def test_a_real_time_run_starts_from_a_settled_state_and_stays(tricot, sheet):
    tricot("settle", sheet, "--obj", "rest.obj", "--trace", "rest.vtkhdf")
    run = Run(tricot, sheet, 30, "--resume", "rest.vtkhdf")
    assert run["backend"] == "cpu"
    assert abs(run.points - read_obj(tricot.folder / "rest.obj")[0]).max() < 1e-3


def test_either_solver_resumes_the_other(tricot, sheet):
    tricot("settle", sheet, "--set", "solver.residual_tolerance=1e-8", "--trace", "a.vtkhdf")
    first = Run(tricot, sheet, 3, *IMPLICIT, "--resume", "a.vtkhdf", "--trace", "b.vtkhdf")
    second = Run(tricot, sheet, 6, "--set", "solver.substeps=50", "--resume", "b.vtkhdf")
    assert (first["method"], second["method"], second["substeps"]) == ("implicit", "realtime", 50)
    assert abs(second.points - first.points).max() < 1e-3
    assert "implicit" in tricot.error("verify", "a.vtkhdf")
    assert "solver" in tricot.error(
        "run", sheet, "--set", "solver.damping=1", "--resume", "a.vtkhdf"
    )


def test_a_run_is_traced_and_played(tricot, sheet):
    run = Run(tricot, sheet, 6, *IMPLICIT, "--trace", "run.vtkhdf")
    assert (run["method"], run["backend"]) == ("implicit", "cpu-f64")
    assert run["residual"] <= 1e-6
    assert run.points[-6:, 1] == pytest.approx(-9.81 * 0.1**2 / 2, rel=0.03)
    tricot("view", "run.vtkhdf", "-o", "run.html")
    assert (tricot.folder / "run.html").stat().st_size > 0


def test_steps_converge_at_second_order(tricot, write_scene):
    soft = {"in_plane": "membrane", "stretch": 5, "shear": 2, "bending_model": "none"}
    hanging = SHEET | {"grid": GRID | {"orientation": "vertical"}, "material": soft}
    path = write_scene({"cloths": [hanging]})
    coarse, medium, fine = (
        Run(tricot, path, 6, *IMPLICIT, "--set", f"solver.substeps={n}").points for n in (8, 16, 32)
    )
    order = np.log2(np.linalg.norm(coarse - medium) / np.linalg.norm(medium - fine))
    assert order == pytest.approx(2, abs=0.2)


@pytest.mark.parametrize(
    ("scene", "change", "named"),
    [
        ("cape", "steps=1", "a moving frame"),
        ("figure", "frame=null", "a skin"),
        ("tear", "steps=1", "tearing"),
        ("crease", "steps=1", "plasticity"),
        ("banner", "cloths[0].self_collision=particles", '"particles"'),
        ("banner", "solver.rest_speed=0.01", "rest_speed"),
        ("banner", "forces=totals", "measuring of forces"),
        ("banner", "solver.max_speed=9", "max_speed"),
    ],
)
def test_what_it_lacks_is_refused_by_name(tricot, scene, change, named):
    for command in (["settle"], ["run", *IMPLICIT]):
        said = tricot.error(*command, scene, "--set", change)
        assert named in said
        assert "the implicit reference lacks" in said


def test_a_barrier_needs_a_stiffness(tricot):
    change = "cloths[0].material.compression_stiffness=0"
    assert "compression_stiffness of 0" in tricot.error("settle", "drape", "--set", change)


def test_groups_take_the_greatest_of_their_substeps(tricot, write_scene):
    fine = {"name": "fine", "solver": {"substeps": 9}}
    path = write_scene({"groups": [fine], "cloths": [SHEET, SHEET | {"group": "fine"}]})
    assert Run(tricot, path, 1, *IMPLICIT)["substeps"] == 9


def test_a_small_sheet_falls_far_in_one_step(tricot, write_scene):
    speck = {"grid": GRID | {"spacing": 0.002}, "material": "cotton"}
    path = write_scene({"solver": {"steps_per_second": 5, "substeps": 32}, "cloths": [speck]})
    assert Run(tricot, path, 1, *IMPLICIT).points[:, 1] == pytest.approx(-9.81 / 50, rel=0.01)


def test_settling_refuses_a_wind(tricot, sheet):
    assert "wind" in tricot.error("settle", sheet, "--set", "air.wind=[0,0,1]")


def test_a_crossed_start_is_refused(tricot, write_scene):
    ball = {"shape": "sphere", "radius": 0.1}
    said = tricot.error("settle", write_scene({"cloths": [SHEET], "colliders": [ball]}))
    assert "cannot start from a crossing" in said
    assert "colliders[0]" in said


def test_a_miss_says_where_and_writes_no_mesh(tricot, sheet):
    result = tricot.json("settle", sheet, "--max-iterations", 2, "--obj", "rest.obj", status=1)
    assert not result["converged"]
    assert f"particle {result['worst']['particle']} of cloths[0]" in result["error"]
    assert not (tricot.folder / "rest.obj").exists()


def test_a_model_that_would_not_fit_is_refused(tricot):
    said = tricot("settle", "hang", "--max-memory", 1, status=None)
    assert said.returncode > 0
    assert "may have 1 MB" in said.stderr


def test_a_missing_cholmod_says_what_to_install(tricot, sheet):
    said = tricot("settle", sheet, env={"TRICOT_CHOLMOD": "./absent.so"}, status=None)
    assert said.returncode > 0
    assert "libsuitesparse" in said.stderr


def test_a_terminal_shows_progress_and_ctrl_c_ends_it(tricot):
    terminal, inner = pty.openpty()
    with subprocess.Popen(tricot.command("settle", "layers"), stderr=inner) as process:
        os.close(inner)
        try:
            assert b"layers: iteration" in os.read(terminal, 1000)
        finally:
            process.send_signal(signal.SIGINT)
    os.close(terminal)
    assert process.returncode == -signal.SIGINT
