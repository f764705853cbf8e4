"""What `tricot run` reports and writes."""

import os
import pty
import re
import resource
import signal
import subprocess

import numpy as np
import pytest

from conftest import FLOAT32_BACKENDS, OVERFLOWING_SCENE, read_obj

SHEET = {"grid": {"columns": 4, "rows": 3, "spacing": 0.1}, "pins": {"preset": "top-corners"}}


def test_the_text_and_the_json_describe_the_same_run(tricot, backend):
    arguments = ["run", "banner", "--steps", 2, "--backend", backend]
    result = tricot.json(*arguments)
    assert (result["backend"], result["particles"], result["triangles"]) == (backend, 324, 578)
    assert (result["steps"], result["finite"], result["non_finite_step"]) == (2, True, None)
    assert result["ms_per_step"] > 0
    assert result["dispatches_per_step"] > 10
    assert re.fullmatch("[0-9a-f]{16}", result["hash"])
    assert result["hash"] in tricot(*arguments).stdout


def test_strain_is_that_of_the_written_mesh(tricot):
    result = tricot.json("run", "banner", "--steps", 25)
    grid = tricot.positions("banner", "--steps", 25).reshape(18, 18, 3)
    lengths = [np.linalg.norm(np.diff(grid, axis=axis), axis=2).ravel() for axis in (0, 1)]
    strain = abs(np.concatenate(lengths) / 0.06 - 1)
    assert result["strain_mean"] == pytest.approx(strain.mean(), rel=1e-3)
    assert result["strain_max"] == pytest.approx(strain.max(), rel=1e-3)
    samples = [tricot.json("run", "banner", "--steps", n)["strain_mean"] for n in (10, 20)]
    assert result["strain_mean_run"] == pytest.approx(np.mean(samples))


def test_the_obj_has_each_cloth_exactly_and_in_world_space(tricot, tmp_path, write_scene):
    cloths = [{**SHEET, "name": "far #1", "origin": [1e4, 0, 0]}, {**SHEET, "origin": [1e4, 2, 0]}]
    tricot("run", write_scene({"steps": 7, "cloths": cloths}), "--obj", "out.obj")
    vertices, triangles = read_obj(tmp_path / "out.obj")
    local = vertices - [1e4, 0, 0]
    assert local[[0, 12]] == pytest.approx(np.array([[-0.15, 0.1, 0], [-0.15, 2.1, 0]]))
    assert (local[:, 1] == local[:, 1].astype(np.float32)).all()
    assert (triangles[12:] == triangles[:12] + 12).all()
    assert re.findall("^o .*", (tmp_path / "out.obj").read_text(), re.M) == ["o far__1", "o cloth1"]


def test_an_obj_can_go_down_a_pipe(tricot):
    lines = tricot("run", "banner", "--steps", 0, "--obj", "/dev/stdout").stdout.splitlines()
    assert {line[:2] for line in lines} == {"o ", "v ", "f "}


@pytest.mark.parametrize("backend", FLOAT32_BACKENDS)
def test_a_non_finite_state_exits_1_and_names_its_step(tricot, tmp_path, write_scene, backend):
    scene = write_scene(OVERFLOWING_SCENE)
    result = tricot.json("run", scene, "--backend", backend, status=1)
    step = result["non_finite_step"]
    assert (result["finite"], result["steps"], result["strain_mean"]) == (False, step, None)
    assert tricot.json("run", scene, "--steps", step - 1)["finite"]
    assert f"after step {step}:" in tricot("run", scene, "--obj", "out.obj", status=1).stderr
    assert not (tmp_path / "out.obj").exists()


def test_an_absent_device_exits_3(tricot):
    assert "opencl" in tricot.error("run", "banner", "--backend", "opencl:99", status=3).lower()


@pytest.mark.parametrize("path", ["gone/out.obj", ".", "/dev/full"])
def test_an_unwritable_obj_exits_3(tricot, path):
    result = tricot("run", "banner", "--steps", 1, "--obj", path, status=3)
    assert f"cannot write {path}: " in result.stderr


def test_a_failed_write_leaves_the_old_file_and_no_other(tricot, tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    (tmp_path / "out.obj").write_text("earlier")
    tricot("run", "banner", "--obj", "out.obj", status=3, preexec_fn=limit_file_size)
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("out.obj", "earlier")]


def test_a_replaced_file_keeps_its_link_and_permissions(tricot, tmp_path):
    (tmp_path / "real.obj").touch(0o600)
    (tmp_path / "link.obj").symlink_to("real.obj")
    tricot("run", "banner", "--steps", 0, "--obj", "link.obj")
    assert len(read_obj(tmp_path / "real.obj")[0]) == 324
    assert (tmp_path / "real.obj").stat().st_mode & 0o777 == 0o600


def test_the_input_is_never_overwritten(tricot, tmp_path):
    mesh = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n"
    (tmp_path / "in.obj").write_text(mesh)
    assert "would overwrite in.obj" in tricot.error("run", "in.obj", "--obj", "./in.obj")
    (tmp_path / "in.json").write_text('{"cloths": [{"mesh": {"file": "in.obj"}}]}')
    for command, option in [("run", "--obj"), ("run", "--trace"), ("compare", "--report")]:
        assert "would overwrite in.obj" in tricot.error(command, "in.json", option, "in.obj")
    assert (tmp_path / "in.obj").read_text() == mesh


def test_a_terminal_shows_progress_and_ctrl_c_ends_the_run(tricot):
    terminal, inner = pty.openpty()
    command = tricot.command("run", "banner", "--steps", 2**32 - 1)
    with subprocess.Popen(command, stderr=inner) as process:
        os.close(inner)
        try:
            assert os.read(terminal, 1000).startswith(b"banner ")
        finally:
            process.send_signal(signal.SIGINT)
        said = b""
        while b"interrupted after step" not in said:
            said += os.read(terminal, 1000)
    os.close(terminal)
    assert process.returncode == -signal.SIGINT
