"""What `tricot accuracy` measures, prints and refuses."""

import json
import os
import pty
import re
import signal
import subprocess

import numpy as np
import pytest
from fabrics import G
from measuring import FALL, LANDING, SWING, arguments, measure

from conftest import FLOAT32_BACKENDS, ROOT


def rms(values):
    return np.sqrt(np.mean(np.square(values)))


def errors_of(result):
    return [(run["position"], run["strain"]) for run in result["runs"]]


def test_the_figures_are_those_of_separate_runs(tricot):
    result = measure(tricot, SWING, "--steps", 2, "--substeps", 3, "--reference-substeps", 6)

    def track(method, substeps, backend="cpu-f64"):
        options = ["--set", f"solver.method={method}", "--set", f"solver.substeps={substeps}"]
        options += ["--backend", backend, "--threads", 1]
        return np.array([tricot.positions("scene.json", *options, "--steps", n) for n in (1, 2)])

    mesh = SWING["cloths"][0]["mesh"]
    start = np.array(mesh["vertices"])
    a, b = np.array(
        list(
            {
                (min(t[i - 1], t[i]), max(t[i - 1], t[i]))
                for t in mesh["triangles"]
                for i in range(3)
            }
        )
    ).T

    def strains(x):
        return (
            np.linalg.norm(x[:, a] - x[:, b], axis=2) / np.linalg.norm(start[a] - start[b], axis=1)
            - 1
        )

    reference = track("implicit", 6)
    motion = np.linalg.norm(reference - start, axis=2)
    assert result["reference"]["displacement"]["rms"] == pytest.approx(rms(motion))
    assert result["reference"]["strain"]["rms"] == pytest.approx(rms(strains(reference)))
    for run, other in [
        (result["runs"][0], track("realtime", 3, "cpu")),
        (result["reference"]["check"], track("implicit", 3)),
    ]:
        distances = np.linalg.norm(other - reference, axis=2)
        assert run["position"]["relative"] == pytest.approx(rms(distances) / rms(motion), 1e-3)
        for figures, errors in [
            (run["position"], distances),
            (run["strain"], abs(strains(other) - strains(reference))),
        ]:
            expected = [rms(errors), errors.max(), *map(rms, errors)]
            assert [figures["rms"], figures["max"], *figures["rms_by_step"]] == pytest.approx(
                expected, 1e-3
            )


def test_each_window_of_a_free_fall_has_eulers_error_afresh(tricot):
    """Symplectic Euler falls g h t / 2 too far. BDF2 is exact, once it has started."""
    result = measure(tricot, FALL, "--substeps", "2,4,8", "--window", 5, "--reference-substeps", 32)
    since_restart = np.array([1, 2, 3, 4, 5, 1, 2]) / 60
    for run in result["runs"]:
        expected = G * since_restart / (2 * 60 * run["substeps"])
        assert run["position"]["rms_by_step"][5:] == pytest.approx(expected, 0.002)
    convergence = result["convergence"]
    assert convergence["position"]["order"] == pytest.approx(1, abs=0.01)
    assert [run["position"]["order"] for run in result["runs"]] == [
        None,
        *[pytest.approx(1, abs=0.01)] * 2,
    ]
    # Its strain is only rounding.
    assert (convergence["strain"]["order"], convergence["strain"]["runs"]) == (None, 0)


def test_a_run_at_the_floor_is_left_out_of_the_order(tricot):
    result = measure(tricot, FALL, "--substeps", "1,2,512")
    fit = result["convergence"]["position"]
    assert fit["floor"] == result["reference"]["check"]["position"]["rms"]
    assert [run["position"]["at_floor"] for run in result["runs"]] == [False, False, True]
    assert (fit["runs"], fit["order"]) == (2, pytest.approx(result["runs"][1]["position"]["order"]))
    finer = measure(tricot, FALL, "--substeps", "512", "--reference-substeps", 128)
    assert not finer["runs"][0]["position"]["at_floor"]


def test_restarts_keep_pins_and_wind_on_their_course(tricot):
    keyframes = [{"time": 0.2, "offset": [0.1, 0.1, 0], "ease": "smooth"}]
    cloth = {**SWING["cloths"][0], "pins": {"indices": [0, 3], "keyframes": keyframes}}
    scene = {**SWING, "cloths": [cloth], "air": {"wind": [0, 0, 3], "gust": 0.5}}
    result = measure(tricot, scene, "--substeps", 512, "--window", 3, "--reference-substeps", 64)
    assert result["runs"][0]["position"]["relative"] < 0.002


@pytest.mark.parametrize("backend", [name for name in FLOAT32_BACKENDS if name != "cpu"])
def test_every_float32_backend_has_the_same_errors(tricot, backend):
    options = ["--steps", 4, "--window", 2, "--substeps", 2]
    result = measure(tricot, SWING, *options, "--backend", backend)
    assert result["backend"].startswith(backend)
    assert errors_of(result) == errors_of(measure(tricot, SWING, *options))


def test_the_defaults_go_round_the_scenes_own_substeps(tricot):
    result = measure(tricot, SWING)
    assert [run["substeps"] for run in result["runs"]] == [2, 4, 8, 16, 32, 64]
    assert (result["scene_substeps"], result["automatic"]) == (8, False)
    assert (result["steps"], result["window"], result["cut_short"]) == (12, 6, False)
    assert all(run["ms_per_step"] > 0 for run in [*result["runs"], result["reference"]])
    implicit = measure(tricot, SWING, "--set", "solver.method=implicit")
    assert errors_of(implicit) == errors_of(result)


def test_a_large_scene_is_measured_in_part_and_says_so(tricot):
    grid = {"columns": 60, "rows": 60}
    cloth = {"grid": grid, "material": {"stretch": 10, "shear": 0, "bending_model": "none"}}
    scene = {"steps": 120, "gravity": [0, 0, 0], "cloths": [cloth]}
    said = tricot(*arguments(tricot, scene, "--substeps", 1, "--reference-substeps", 2)).stdout
    assert "steps        6 of the scene's 120," in said


def test_the_table_has_the_figures_of_the_json(tricot):
    options = ["--substeps", "512,8,2"]
    result = measure(tricot, SWING, *options)
    text = tricot(*arguments(tricot, SWING, *options)).stdout
    rows = [line.split() for line in text.splitlines() if re.match(r" +\d", line)]
    assert [row[0] for row in rows] == ["2", "8*", "512"]
    for row, run in zip(rows, result["runs"], strict=True):
        position, strain = run["position"], run["strain"]
        assert row[3] == f"{position['rms']:.2e}" + "~" * position["at_floor"]
        assert row[5] == f"{100 * position['relative']:.3f}%"
        assert row[8] == f"{strain['max']:.2e}"
    fit = result["convergence"]["position"]
    assert re.search(rf"floor +{fit['floor']:.2e}", text)
    assert f"position     order {fit['order']:.2f}, fitted from 2 to 8 substeps" in text


def test_only_the_finest_run_warns(tricot):
    said = tricot(*arguments(tricot, LANDING, "--steps", 1, "--substeps", "2048,4096")).stderr
    (warning,) = said.splitlines()
    assert "in the run at 4096 substeps: " in warning and "float32 positions are coarse" in warning


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--substeps 0", 'from 1 to 4096 with commas between them, not "0"'),
        ("--substeps 4097", 'not "4097"'),
        ("--substeps 1,,2", 'not "1,,2"'),
        ("--substeps 2,", 'not "2,"'),
        ("--substeps 2x", 'not "2x"'),
        ("--substeps 4,2,4", "--substeps names 4 twice"),
        ("--substeps " + ",".join(map(str, range(1, 18))), "more than 16 counts"),
        ("--steps 0", "--steps must be a whole number from 1"),
        ("--window 0", "--window must be a whole number from 1"),
        ("--reference-substeps 1", "--reference-substeps must be a whole number from 2"),
        ("--set steps=0", "no steps to measure"),
        ("--backend cuda", "cuda"),
        ("--report ./scene.json", "would overwrite"),
        ("--report /dev/stdout --json", "would both write to standard output"),
        ("--set cloths[0].material.tear_strain=0.5", "has tearing, which the implicit reference"),
        ("--set cloths[0].self_collision=particles", 'has self_collision by "particles"'),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(tricot, options, message):
    scene = {**SWING, "cloths": [{**SWING["cloths"][0], "material": {"preset": "knit"}}]}
    assert message in tricot.error(*arguments(tricot, scene, *options.split()))


def test_a_capture_is_refused(tricot):
    capture = ROOT / "tests" / "capture" / "format-1.capture"
    assert "is a capture" in tricot.error("accuracy", capture)


def test_what_the_machine_lacks_exits_3(tricot):
    absent = {"TRICOT_CHOLMOD": str(tricot.folder / "absent.so")}
    assert "needs CHOLMOD" in tricot.error(*arguments(tricot, SWING), status=3, env=absent)
    assert "may have 1 MB" in tricot.error("accuracy", "hang", "--max-memory", 1, status=3)
    unwritable = arguments(tricot, SWING, "--report", "absent/page.html")
    assert "cannot write absent/page.html" in tricot.error(*unwritable, status=3)


def test_a_reference_that_fails_at_once_leaves_an_earlier_page(tricot):
    page = tricot.folder / "page.html"
    page.write_text("earlier")
    failing = arguments(tricot, SWING, "--max-iterations", 1, "--report", page)
    assert "step 1 of the reference at 8 substeps: " in tricot.error(*failing, status=1)
    assert page.read_text() == "earlier"


def test_a_reference_that_fails_later_keeps_the_finished_windows(tricot):
    done = tricot(*arguments(tricot, LANDING, "--max-iterations", 1, "--json"), status=1)
    assert "error: step 9 of the reference" in done.stderr
    result = json.loads(done.stdout)
    whole = measure(tricot, LANDING, "--max-iterations", 1, "--steps", 6)
    assert (result["steps"], result["cut_short"], whole["cut_short"]) == (6, True, False)
    assert errors_of(result) == errors_of(whole)
    for key in ("displacement", "strain", "check"):
        assert result["reference"][key] == whole["reference"][key]


def test_a_terminal_shows_progress_and_ctrl_c_ends_the_work(tricot):
    terminal, inner = pty.openpty()
    command = tricot.command(*arguments(tricot, SWING, "--steps", 10**5, "--report", "page.html"))

    def wait_for(words):
        said = b""
        while words not in said:
            said = said[-100:] + os.read(terminal, 1000)

    with subprocess.Popen(command, stderr=inner, cwd=tricot.folder) as process:
        os.close(inner)
        try:
            wait_for(b"scene, reference at 8 substeps 1/100000: iteration 1")
        finally:
            process.send_signal(signal.SIGINT)
        wait_for(b"interrupted")
    os.close(terminal)
    assert process.returncode == -signal.SIGINT
    assert [path.name for path in tricot.folder.iterdir()] == ["scene.json"]
