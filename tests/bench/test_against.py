"""`tricot bench --against`, with this same program as the other, or a script round it."""

import json
import os
import signal
import statistics
import subprocess
import time

import numpy as np
import pytest

from conftest import FULL, read_obj

QUICK = ["--steps", 20, "--repeats", 2, "--threads", 1]
OLD_VERSION = 'echo "tricot 0.1.0 (solver revision 1)"'


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """The folder for temporary files, which every test must leave empty."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    yield folder
    assert list(folder.iterdir()) == []


@pytest.fixture
def fake(tricot, scratch):
    """Gives a function from shell commands to a program, in which $REAL is this build."""

    def make(body, version=OLD_VERSION):
        path = tricot.folder / "other tricot"
        head = f'#!/bin/sh\nREAL="{tricot.program}"\n'
        path.write_text(f'{head}if [ "$1" = --version ]; then {version}; exit; fi\n{body}\n')
        path.chmod(0o755)
        return path

    return make


@pytest.mark.usefixtures("scratch")
def test_the_speed_follows_from_turns_at_the_same_work(tricot):
    work = ["mesh-6", "--set", "solver.damping=1", "--against", tricot.program]
    (ours,) = tricot.json("bench", *work, *QUICK)["results"]
    theirs = ours["against"]
    for key in ["hash", "substeps", "strain_mean_run", "driver"]:
        assert theirs[key] == ours[key], key
    assert theirs["stretch_mean"] == pytest.approx(ours["stretch_mean"], rel=1e-3)
    ratios = [b / a for a, b in zip(ours["samples_ms"], theirs["samples_ms"], strict=True)]
    expected = [statistics.median(ratios), min(ratios), max(ratios)]
    assert len(ratios) == 2
    assert [theirs["speed"], theirs["least"], theirs["most"]] == pytest.approx(expected)


def test_the_stretch_is_the_other_programs_own_and_leaves_out_compression(tricot, fake):
    heavy = ["--set=gravity=[0,-100,0]"]
    other = fake(f'exec "$REAL" "$@" "{heavy[0]}"')
    (ours,) = tricot.json("bench", "mesh-6", *QUICK, "--against", other)["results"]
    rest = tricot.positions("mesh-6", "--steps", 0)
    faces = read_obj(tricot.folder / "positions.obj")[1].tolist()
    a, b = np.array(sorted({tuple(sorted((f[i - 1], f[i]))) for f in faces for i in range(3)})).T
    for result, overrides in [(ours, []), (ours["against"], heavy)]:
        last = tricot.positions("mesh-6", "--steps", 20, *overrides)
        lengths = [np.linalg.norm(points[a] - points[b], axis=1) for points in (last, rest)]
        strains = lengths[0] / lengths[1] - 1
        assert strains.min() < 0
        assert result["stretch_mean"] == pytest.approx(np.maximum(strains, 0).mean(), rel=0.01)


def test_the_other_program_gets_our_substeps_and_only_options_of_release_0_1(
    tricot, fake, write_scene
):
    other = fake('printf "%s\\n" "$@" >>asked; exec "$REAL" "$@"')
    scene = write_scene({"cloths": [{"grid": {"columns": 3, "rows": 3}}]})
    (ours,) = tricot.json("bench", scene, *QUICK, "--against", other)["results"]
    asked = (tricot.folder / "asked").read_text().splitlines()
    assert asked.count(f"--set=solver.substeps={ours['substeps']}") == 3
    assert (asked.count("bench"), asked.count("--threads=1")) == (2, 3)
    released = (
        "--backend --group-size --json --math --obj --repeats --set --steps --threads --window"
    )
    assert {word.split("=")[0] for word in asked if word[0] == "-"} == set(released.split())


@pytest.mark.parametrize("threads", [1, 2])
def test_a_single_thread_takes_both_turns_on_one_core(tricot, fake, threads):
    other = fake('env -u OMP_NUM_THREADS nproc >>"$1"; exec "$REAL" "$@"')
    tricot("bench", "hang-4", "hang-5", *QUICK, "--threads", threads, "--against", other)
    every = str(len(os.sched_getaffinity(0)))
    assert set((tricot.folder / "bench").read_text().split()) == {"1" if threads == 1 else every}
    assert set((tricot.folder / "run").read_text().split()) == {every}


@pytest.mark.parametrize(
    ("body", "version", "cause"),
    [
        ("", "echo cat 9.1", "--version does not say that it is one"),
        ("", "exit 1", "needs the path of a tricot program, but"),
        ("echo 'tricot: error: unknown key' >&2; exit 2", OLD_VERSION, "with 2: unknown key"),
        ("kill -KILL $$", OLD_VERSION, "cannot run hang-4: "),
        ('[ "$1" = run ] && exec "$REAL" "$@"; echo {}', OLD_VERSION, "did not answer as"),
        ('exec "$REAL" "$@" --set=solver.substeps=3', OLD_VERSION, "that it was given"),
    ],
    ids=["not tricot", "fails", "refuses the scene", "crashes", "says nothing", "does other work"],
)
def test_a_bad_program_is_named_with_its_fault(tricot, fake, body, version, cause):
    message = tricot.error("bench", "hang-4", *QUICK, "--against", fake(body, version))
    assert cause in message
    assert "other tricot" in message


def test_a_missing_program_or_temporary_folder_is_named(tricot):
    assert "absent is no file" in tricot.error("bench", "hang-4", "--against", "absent")
    against = ["bench", "hang-4", "--against", tricot.program]
    assert "temporary folder in absent" in tricot.error(
        *against, env={"TMPDIR": "absent"}, status=3
    )


def test_an_interrupt_ends_the_other_program_too(tricot, fake):
    other = fake("echo $$ >new; mv new pid; exec sleep 600")
    command = tricot.command("bench", "hang-4", *QUICK, "--against", other)
    with subprocess.Popen(command, cwd=tricot.folder) as bench:
        while not (tricot.folder / "pid").exists() and bench.poll() is None:
            time.sleep(0.01)
        bench.terminate()
    assert bench.returncode == -signal.SIGTERM
    with pytest.raises(ProcessLookupError):
        os.kill(int((tricot.folder / "pid").read_text()), 0)


@pytest.mark.skipif(not FULL, reason="it runs the skirt seven times")
@pytest.mark.parametrize("revision", [1, 2])
def test_a_target_turns_sweeping_off_wherever_a_program_has_it(tricot, fake, revision):
    keep_scene = 'for last; do :; done; cp "$last" given.json; exec "$REAL" "$@"'
    other = fake(keep_scene, f'echo "tricot 0.1.0 (solver revision {revision})"')
    document = tricot.json("bench", "--targets", "skirt", "--repeats", 1, "--against", other)
    given = json.loads((tricot.folder / "given.json").read_text())
    assert [solid.get("swept") for solid in given["colliders"]] == [
        {1: None, 2: False}[revision]
    ] * 3
    (unswept, swept), (target,), (figure,) = (
        document[k] for k in ("results", "targets", "figures")
    )
    assert target["measured"] == unswept["against"]["speed"]
    strains = [unswept["strain_mean_run"], unswept["against"]["strain_mean_run"]]
    assert [target["strain"], target["strain_against"]] == strains
    assert target["more_strain"] == (strains[0] > 1.01 * strains[1])
    assert figure["measured"] == pytest.approx(swept["ms_per_step"] / unswept["ms_per_step"])
    assert swept["dispatches_per_step"] > unswept["dispatches_per_step"]


@pytest.mark.skipif(not FULL, reason="the search runs the skirt many times")
@pytest.mark.usefixtures("scratch")
def test_the_time_to_the_other_programs_strain_is_at_substeps_that_reach_it(tricot):
    arguments = ["--targets", "skirt-cotton", "--repeats", 1, "--against", tricot.program]
    unswept, swept = tricot.json("bench", *arguments)["results"]
    assert unswept["against"]["substeps"] == 40
    assert unswept["strain_mean_run"] <= unswept["strain_wanted"]
    assert unswept["strain_wanted"] == unswept["against"]["strain_mean_run"]
    assert swept["substeps"] == unswept["substeps"]


@pytest.mark.skipif(not FULL, reason="the searches run the character many times")
def test_a_strain_out_of_reach_is_a_miss_with_the_speed_to_the_same_stretch(tricot, fake):
    slow_and_taut = 's/("ms_per_step": *)[^,]*/\\11e9/; s/("strain_mean_run": *)[^,]*/\\11e-6/'
    other = fake(f'"$REAL" "$@" | sed -E \'{slow_and_taut}\'')
    document = tricot.json("bench", "--targets", "character", "--repeats", 1, "--against", other)
    (result,), (target,) = document["results"], document["targets"]
    assert target["measured"] > target["target"]
    assert (target["met"], target["more_strain"]) == (False, True)
    assert "does not reach a strain of 0.0001%" in target["note"]
    assert result["stretch_mean"] <= result["against"]["stretch_mean"]
