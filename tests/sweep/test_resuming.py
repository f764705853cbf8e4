"""A sweep goes on from where it stopped, and reuses only results whose inputs are unchanged."""

import re
import resource
import signal
import subprocess
from contextlib import contextmanager

import pytest
from sweeping import (
    ENDLESS,
    GUSTY,
    VERSION_1,
    reproducible,
    results_of,
    save_plan,
    saved_report,
    wait_for_results,
)

TRIANGLE = "v 0 0 0\nv 0.1 0 0\nv 0 0 0.1\nf 1 2 3\n"


def new_and_reused(result):
    return tuple(map(int, re.search(r"Runs: (\d+) new, (\d+) reused", result.stdout).groups()))


@contextmanager
def two_runs_in(tricot):
    command = tricot.command("sweep", save_plan(tricot, ENDLESS))
    with subprocess.Popen(command, cwd=tricot.folder, stderr=subprocess.PIPE, text=True) as process:
        try:
            wait_for_results(process, tricot.folder / "plan.sweep" / "journal.jsonl", 2)
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM])
def test_a_stopped_sweep_keeps_its_finished_runs(tricot, stop):
    tricot("sweep", VERSION_1, "-o", "plan.sweep", "--steps", 0)
    (tricot.folder / "plan.sweep" / "journal.jsonl").unlink()
    with two_runs_in(tricot) as process:
        process.send_signal(stop)
        assert process.wait() == -stop
        assert stop == signal.SIGKILL or "stopped after 2 of 4 runs" in process.stderr.read()
    report = saved_report(tricot)
    assert (report["plan"], report["complete"], report["passed"]) == ("plan.json", False, False)
    assert report["verdicts"]["pending"] == (4 if stop == signal.SIGKILL else 2)
    plan = save_plan(tricot, {**ENDLESS, "settings": {"steps": [1, 2, 3]}})
    assert new_and_reused(tricot("sweep", plan)) == (1, 2)
    whole = tricot.json("sweep", plan, "-o", "whole")
    assert reproducible(saved_report(tricot)) == reproducible(whole)


def test_a_second_sweep_in_the_same_folder_is_refused(tricot):
    with two_runs_in(tricot) as process:
        assert "another sweep is using" in tricot.error("sweep", "plan.json", status=3)
        assert process.poll() is None


@pytest.mark.parametrize("cut", [1, 2, 300])
def test_a_line_that_a_kill_cut_short_is_run_again(tricot, cut):
    plan = save_plan(tricot, {"scenes": [str(GUSTY)], "seeds": [1, 2, 3]})
    whole = tricot.json("sweep", plan)
    journal = tricot.folder / "plan.sweep" / "journal.jsonl"
    journal.write_bytes(b'{"key": "0", "result": {}}\n' + journal.read_bytes()[:-cut])
    result = tricot("sweep", plan)
    assert "dropped 2 damaged lines" in result.stderr
    assert new_and_reused(result) == (1, 2)
    assert reproducible(saved_report(tricot)) == reproducible(whole)
    again = tricot("sweep", plan)
    assert (new_and_reused(again), again.stderr) == ((0, 3), "")


def test_a_full_disk_exits_3_and_loses_no_whole_result(tricot):
    """The limit holds the reports that are written before the runs, and not the whole journal."""

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000))

    plan = save_plan(tricot, {"scenes": [str(GUSTY)], "steps": 1, "seeds": list(range(250))})
    assert "journal.jsonl: File too large" in tricot.error(
        "sweep", plan, status=3, preexec_fn=limit_file_size
    )
    lines = (tricot.folder / "plan.sweep" / "journal.jsonl").read_bytes().count(b"\n")
    assert lines > 0
    assert new_and_reused(tricot("sweep", plan)) == (250 - lines, lines)


@pytest.mark.parametrize("change", ["scene", "mesh", "steps", "setting", "math", "set", "backend"])
def test_a_changed_input_is_never_answered_from_the_journal(tricot, write_scene, change):
    scene = {"cloths": [{"mesh": {"file": "a.obj"}, "pins": {"indices": [0]}}]}
    plan = {"scenes": ["scene.json"], "steps": 3, "settings": {"solver.damping": [0.1]}}
    (tricot.folder / "a.obj").write_text(TRIANGLE)
    write_scene(scene)
    tricot("sweep", save_plan(tricot, plan))
    if change == "mesh":
        (tricot.folder / "a.obj").write_text(TRIANGLE.replace("0.1", "0.2"))
    write_scene({**scene, "gravity": [0, -1, 0]} if change == "scene" else scene)
    plan |= {
        "steps": {"steps": 4},
        "setting": {"settings": {"solver.damping": [0.2]}},
        "math": {"math": "fast"},
        "backend": {"backends": ["cpu-f64"]},
    }.get(change, {})
    arguments = [save_plan(tricot, plan), *(["--set=solver.substeps=3"] if change == "set" else [])]
    result = tricot("sweep", *arguments)
    assert new_and_reused(result) == (1, 0)
    assert "holds 1 results of other scenes" in result.stderr
    fresh = tricot.json("sweep", *arguments, "-o", "fresh")
    assert reproducible(saved_report(tricot)) == reproducible(fresh)


def test_a_grown_plan_runs_only_what_is_new(tricot):
    plan = {"scenes": [str(GUSTY)], "seeds": [1, 2]}
    before = results_of(tricot.json("sweep", save_plan(tricot, plan)))
    grown = save_plan(tricot, {**plan, "seeds": [3, 2, 1]})
    assert new_and_reused(tricot("sweep", grown)) == (1, 2)
    assert results_of(saved_report(tricot))[1:] == before[::-1]
