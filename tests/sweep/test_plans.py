"""A plan runs every combination as `tricot run` would, and a bad one is refused before any work."""

import itertools
import json
import os

import pytest
from sweeping import DATA, GUSTY, VERSION_1, reproducible, results_of, save_plan, saved_report

from conftest import ROOT

SMALL = {"scenes": [str(GUSTY)], "steps": 2}


def test_version_1_runs_every_combination_as_run_does(tricot):
    report = tricot.json("sweep", VERSION_1)
    assert report == saved_report(tricot, "version1.sweep")
    settings = list(itertools.product([2, 3], [[0, -9.81, 0], [0.1, -1, 0]]))
    scenes = {"gusty.json": DATA / "gusty.json", "banner": "banner"}
    seeds = (1, 2**32 - 1)
    expected = [(scene, *both, seed) for scene in scenes for both in settings for seed in seeds]
    cases = report["cases"]
    assert [(c["scene"], *c["settings"].values(), c["seed"]) for c in cases] == expected
    assert (report["complete"], report["passed"]) == (True, True)
    assert report["verdicts"]["identical"] == len({r["hash"] for r in results_of(report)}) == 16
    for case, (scene, substeps, gravity, seed) in zip(cases, expected, strict=True):
        keys = {"solver.substeps": substeps, "gravity": gravity, "air.seed": seed}
        keys |= {"cloths[0].grid.ripple.seed": seed} if scene == "gusty.json" else {}
        options = [f"--set={path}={value}" for path, value in keys.items()]
        alone = tricot.json("run", scenes[scene], "--steps", 4, *options)
        assert [result["backend"] for result in case["results"]] == ["cpu", "cpu-scalar"]
        for key in ("hash", "steps", "strain_mean", "strain_mean_run", "cloths"):
            assert [result[key] for result in case["results"]] == [alone[key]] * 2


def test_a_scene_with_nothing_to_seed_is_said_to_run_once(tricot):
    result = tricot("sweep", save_plan(tricot, {"scenes": ["hang"], "steps": 1, "seeds": [1, 2]}))
    assert "hang has no air and no ripple" in result.stderr
    assert "Runs: 1 new" in result.stdout
    assert [case["seed"] for case in saved_report(tricot)["cases"]] == [None]


def test_options_win_over_the_plan_and_settings_over_set(tricot):
    plan = save_plan(tricot, {**SMALL, "settings": {"solver.substeps": [3]}})
    options = ["--steps", 3, "--math", "fast", "--set", "solver.damping=2"]
    (result,) = results_of(tricot.json("sweep", plan, *options, "--set", "solver.substeps=7"))
    alone = tricot.json("run", GUSTY, *options, "--set", "solver.substeps=3")
    assert (result["hash"], result["math"]) == (alone["hash"], "fast")


def test_a_plan_as_an_editor_saves_it_gives_the_same_report(tricot):
    clean = tricot.json("sweep", save_plan(tricot, SMALL), "-o", "clean")
    text = json.dumps({**SMALL, "steps": 2.0, "version": 1.0}, indent=1).replace("\n", "\r\n")
    (tricot.folder / "plan.json").write_bytes(text.encode("utf-16"))
    assert reproducible(tricot.json("sweep", "plan.json")) == reproducible(clean)


def test_the_example_plan_is_valid(tricot):
    plan = json.loads((ROOT / "examples" / "sweep" / "plan.json").read_text())
    report = tricot.json("sweep", save_plan(tricot, {**plan, "backends": ["cpu"]}), "--steps", 0)
    assert len(report["cases"]) == 16


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "version must be 1"),
        ({"cloths": []}, "is not a plan"),
        ({"seed": [1]}, 'unknown key "seed"; the nearest is seeds'),
        ({"substeps": [5]}, "steps, math); a scene's key belongs in settings"),
        ({"settings": {"seeds": [1]}}, "belongs at its top level"),
        ({"settings": {"substeps": [5]}}, "it belongs at solver.substeps"),
        ({"steps": "7"}, 'from 0 to 4294967295, not "7"'),
        ({"scenes": []}, "scenes must be a list with at least one"),
        ({"scenes": "flag"}, "scenes must be a list"),
        ({"scenes": ["flag", 3]}, "scenes[1] must be a scene's name"),
        ({"scenes": ["banner", "gone.json"]}, "gone.json"),
        ({"seeds": [1, 0.5]}, "seeds[1] must be a whole number"),
        ({"seeds": [1, 2, 1]}, "seeds[2] repeats"),
        ({"seeds": [1], "settings": {"air.seed": [2]}}, "would be overridden by seeds"),
        ({"seeds": [1], "settings": {"air": [{"seed": 2}]}}, "would be overridden by seeds"),
        ({"settings": {"air.gust": [0.1], "air": [{}]}}, "would replace a setting before it"),
        ({"steps": -1}, "steps must be a whole number"),
        ({"math": "quick"}, 'math must be "strict" or "fast"'),
        ({"settings": [{"gravity": 1}]}, "settings must be an object"),
        ({"settings": {"solver.substeps": 5}}, 'settings["solver.substeps"] must be a list'),
        ({"settings": {"solver.substeps=5": [1]}}, "holds a value"),
        ({"settings": {"steps": [5]}}, "would be overridden by the plan's steps"),
        ({"settings": {"solver.substep": [5]}}, "the nearest is"),
        ({"settings": {"solver.substeps": [5, 0]}}, 'with the settings {"solver.substeps":0}'),
        ({"settings": {k: list(range(1000)) for k in "abcdefgh"}}, "the limit is 100000"),
    ],
)
def test_a_bad_plan_is_refused_and_writes_nothing(tricot, change, message):
    assert message in tricot.error("sweep", save_plan(tricot, {**SMALL, **change}))
    assert os.listdir(tricot.folder) == ["plan.json"]


@pytest.mark.parametrize("text", ["", '{"scenes": ["flag"],}', '{"steps": 1, "steps": 2}'])
def test_a_syntax_error_has_its_line(tricot, text):
    (tricot.folder / "plan.json").write_text(text)
    assert "plan.json: line 1" in tricot.error("sweep", "plan.json")


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ('{"scenes": ["flag"],}', "no comma after the last"),
        ("{// note\n}", "no comments"),
        ("{'scenes': []}", "double quotes"),
        ("[]", "a plan is an object"),
    ],
)
def test_a_syntax_error_has_the_hint_that_a_scene_gets(tricot, text, hint):
    (tricot.folder / "plan.json").write_text(text)
    assert hint in tricot.error("sweep", "plan.json")


def test_a_plan_in_another_folder_finds_windows_paths_and_benchmark_scenes(tricot):
    (tricot.folder / "plans" / "own").mkdir(parents=True)
    (tricot.folder / "plans" / "own" / "a.json").write_text(GUSTY.read_text())
    plan = {"scenes": ["own\\a.json", "hang-4"], "steps": 0}
    (tricot.folder / "plans" / "plan.json").write_text(json.dumps(plan))
    assert len(tricot.json("sweep", "plans/plan.json")["cases"]) == 2


@pytest.mark.parametrize("name", ["report.json", "report.html", "journal.jsonl"])
def test_a_sweep_never_writes_over_its_plan_or_a_scene(tricot, name):
    victim = tricot.folder / name
    for text, plan in [(json.dumps(SMALL), name), (GUSTY.read_text(), "plan.json")]:
        victim.write_text(text)
        save_plan(tricot, {"scenes": [name], "steps": 0})
        assert f"would overwrite {name}" in tricot.error("sweep", plan, "-o", tricot.folder)
        assert victim.read_text() == text
        assert sorted(os.listdir(tricot.folder)) == sorted([name, "plan.json"])


@pytest.mark.parametrize(("backend", "status"), [("opencl:99", 3), ("gpu", 2)])
def test_a_missing_backend_stops_the_sweep_before_any_run(tricot, backend, status):
    tricot.error("sweep", save_plan(tricot, {**SMALL, "backends": ["cpu", backend]}), status=status)
    assert (tricot.folder / "plan.sweep" / "journal.jsonl").read_text() == ""


@pytest.mark.parametrize("folder", ["plan.json", "gone/out"])
def test_an_unwritable_folder_exits_3(tricot, folder):
    message = tricot.error("sweep", save_plan(tricot, SMALL), "-o", folder, status=3)
    assert f"cannot create the folder {folder}: " in message
