"""Saved results as tables and as a page. The figures in data/version1.json are made up."""

import json
from pathlib import Path

import pytest
from browser import assert_fits_a_phone, inspect_page, open_page, texts

SAVED = Path(__file__).parent / "data" / "version1.json"


@pytest.fixture
def saved():
    return json.loads(SAVED.read_text(encoding="utf-8"))


def markdown_rows(text):
    lines = [line for line in text.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def test_a_new_run_has_every_field_of_version_1(tricot, saved):
    new = tricot.json("bench", "hang-4", "--steps", 2)
    assert saved.keys() <= new.keys()
    assert saved["machine"].keys() <= new["machine"].keys()
    assert saved["results"][0].keys() <= new["results"][0].keys()


def test_the_text_labels_software_devices_misses_and_skips(tricot):
    text = tricot("bench", "--merge", SAVED).stdout
    assert "opencl:0 (software)" in text
    assert "a software device, so this is not GPU speed" in text
    assert "MISSED" in text
    assert "Skipped bullet: this build has no Bullet" in text


def test_markdown_has_a_row_for_each_scene_and_pass(tricot, saved, write_scene):
    path = write_scene({**saved, "targets": []})
    rows = markdown_rows(tricot("bench", "--merge", path, "--markdown", "--passes").stdout)
    assert " ".join(rows[2]) == (
        "hang-32 opencl:0 (software) 1024 10 2.05 200 25% 0.150% 150 - 900 120 0123456789abcdef"
    )
    assert rows[5:] == [["predict", "10", "0.500", "25%"], ["links", "120", "1.50", "75%"]]


def test_markdown_has_a_row_for_each_target(tricot):
    rows = markdown_rows(tricot("bench", "--merge", SAVED, "--markdown").stdout)
    assert [row[2:] for row in rows[2:]] == [["under 5%", "7.50%", "7.00 to 8.00", "MISSED"]]


def test_the_page_sets_machines_side_by_side(tricot, saved, write_scene):
    saved["machine"]["processor"] = "</script><b>Other"
    saved["results"][0].update(ns_per_particle_substep=50, backend="cpu", software=False)
    saved["targets"][0].update(measured=2, met=True)
    other = write_scene(saved, "other.json")
    fresh = write_scene(tricot.json("bench", "hang-4", "--steps", 2), "fresh.json")
    tricot("bench", "--merge", SAVED, other, fresh, "--report", "speed.html")
    seen = inspect_page(
        tricot.folder / "speed.html",
        """const all = (query) => [...document.querySelectorAll(query)];
           const texts = (query) => all(query).map((node) => node.textContent);
           return {scenes: texts("#scenes h2"), solvers: texts("summary small"),
                   machines: texts("#machines td"), verdicts: texts(".met, .missed"),
                   bars: all(".bar").map((bar) => parseFloat(bar.style.width))};""",
    )
    assert seen["scenes"] == ["hang-32, 1,024 particles", "hang-4, 16 particles"]
    assert seen["solvers"][:2] == ["opencl:0, software device", "cpu"]
    assert "</script><b>Other, 8 logical cores" in seen["machines"]
    assert seen["verdicts"] == ["7.5 %, missed", "2 %, met"]
    assert seen["bars"][0] == pytest.approx(4 * seen["bars"][1], rel=1e-3)


def test_the_page_gives_ratios_vector_paths_and_cuts(tricot, saved, write_scene):
    timed = tricot.json("bench", "hang-4", "--steps", 2, "--simd", "scalar", "--threads", 1)
    (result,) = timed["results"]
    base = {**saved["results"][0], "hash": None, "software": False}
    saved["results"] = [
        {**base, "ns_per_particle_substep": 50, "ms_per_step": 0.512, "times_bullet": 6.5},
        {**base, "ns_per_particle_substep": 75, "ms_per_step": 1.536, "substeps": 20},
        {**base, "shortened": True, "steps": 30, "untimed_steps": 10},
        result,
    ]
    tricot("bench", "--merge", write_scene(saved), "--report", "speed.html")
    browser = open_page(tricot.folder / "speed.html")
    assert [
        text.replace("\N{MULTIPLICATION SIGN}", "x")
        for text in texts(browser, "summary .ratios > *")
    ] == [
        *["shortest", "6.5 x as fast as Bullet"],
        *["1.50 x as long", "3.00 x for a step"],
        "≈ 4.00 x as long",
    ]
    assert texts(browser, "summary small")[-1] == "cpu, scalar, 1 thread"
    assert texts(browser, "details:nth-of-type(3) .cut") == texts(browser, ".cut") == ["cut"]


@pytest.fixture
def rivalry(saved):
    """A target over another build, with the result and the figure that go with it."""
    against = {"version": "0.1.0", "commit": "abc", "driver": "GCC", "substeps": 40}
    against |= {"ms_per_step": 4.1, "samples_ms": [4, 4.1, 5], "speed": 2, "least": 1.5, "most": 3}
    against |= {"strain_mean_run": 0.001, "stretch_mean": 0.0008}
    saved["results"][0].update(against=against, stretch_mean=0.0005)
    saved["targets"][0].update(strain=0.0015, strain_against=0.001, more_strain=True)
    saved["figures"] = [{"name": "swept", "work": "sweeping", "unit": "x", "measured": 3.5}]
    return saved


def test_another_build_is_in_the_tables_and_on_the_page(tricot, rivalry, write_scene):
    text = tricot("bench", "--merge", write_scene(rivalry), "--markdown", "--report", "s.html")
    target, figure, result = markdown_rows(text.stdout)[2::3]
    assert target[-1] == "MISSED, MORE strain: 0.150% / 0.100%"
    assert figure == ["swept", "sweeping", "3.50x", "-"]
    assert "; ".join(result) == (
        "hang-32; 10 / 40; 2.05 / 4.10; 2.00x; 1.50 to 3.00; 3; 0.150% / 0.100%; 0.0500% / 0.0800%"
    )
    seen = inspect_page(
        tricot.folder / "s.html",
        """const texts = (query) => [...document.querySelectorAll(query)].map((x) => x.textContent);
           return [texts("#targets td"), texts("#against-section:not([hidden]) td")];""",
    )
    verdict = "7.5 %, missed with more strain, 0.15% against 0.1%"
    assert seen[0][2:] == [verdict, "sweeping", "–", "3.5 x"]  # noqa: RUF001
    assert "; ".join(seen[1][3:]) == (
        "2 x; 1.5 to 3; 3; 10 / 40; 2.05 / 4.1; 0.15% / 0.1%; 0.05% / 0.08%"
    )


def test_a_phone_shows_every_result(tricot, rivalry, write_scene):
    tricot("bench", "--merge", write_scene(rivalry), "--report", "s.html")
    assert_fits_a_phone(
        tricot.folder / "s.html", "summary > :not(:empty), section > div td:not(details *)"
    )


OTHER_HASH = "fedcba9876543210"


def test_different_hashes_for_the_same_strict_work_are_remarked_on(tricot, saved, write_scene):
    saved["results"][0].update(hash=OTHER_HASH, backend="vulkan")
    merge = ["bench", "--merge", SAVED, write_scene(saved, "other.json")]
    merged = tricot.json(*merge, status=1)
    (conflict,) = merged["conflicts"]
    assert (merged["passed"], merged["runs"][1]["document"]) == (False, saved)
    assert [tuple(entry.values()) for entry in conflict["results"]] == [
        (0, 0, "opencl:0", "0123456789abcdef"),
        (1, 0, "vulkan", OTHER_HASH),
    ]
    assert f"{OTHER_HASH} on vulkan in " in conflict["message"]
    assert f"HASHES DIFFER: {conflict['message']}" in tricot(*merge, status=1).stdout


@pytest.mark.parametrize(
    "change",
    [
        {"hash": "0123456789abcdef"},
        {"scene": "drape-32"},
        {"overrides": ["solver.damping=1"]},
        {"steps": 60},
        {"substeps": 12},
        {"math": "fast"},
        {"backend": "cpu-f64"},
        {"finite": False},
        {"solver_revision": 2},
    ],
    ids=lambda change: next(iter(change)),
)
def test_hashes_that_nothing_promises_to_be_equal_may_differ(tricot, saved, write_scene, change):
    saved["results"][0]["hash"] = OTHER_HASH
    (saved["machine"] if "solver_revision" in change else saved["results"][0]).update(change)
    merged = tricot.json("bench", "--merge", SAVED, write_scene(saved))
    assert (merged["passed"], merged["conflicts"]) == (True, [])


def test_scenes_are_told_apart_by_content_and_not_by_name(tricot, write_scene):
    def measure(gravity, name):
        scene = {"gravity": [0, gravity, 0], "cloths": [{"grid": {"columns": 3, "rows": 3}}]}
        return tricot.json("bench", write_scene(scene, name), "--steps", 2, "--repeats", 1)

    def merge(*documents, status):
        paths = [write_scene(document, f"{i}.json") for i, document in enumerate(documents)]
        tricot("bench", "--merge", *paths, status=status)

    first, namesake, renamed = measure(-9, "a.json"), measure(-1, "a.json"), measure(-9, "b.json")
    merge(first, namesake, renamed, status=0)
    renamed["results"][0]["hash"] = OTHER_HASH
    merge(first, namesake, renamed, status=1)


def test_the_page_marks_wrong_results_and_different_hashes(tricot, saved, write_scene):
    check = {"first_difference": {"message": "step 3"}}
    saved["results"][0].update(hash=OTHER_HASH, correct=False, check=check)
    tricot("bench", "--merge", write_scene(saved, "bad.json"), status=1)
    tricot("bench", "--merge", SAVED, "bad.json", "--report", "speed.html", status=1)
    seen = inspect_page(
        tricot.folder / "speed.html",
        """const texts = (query) => [...document.querySelectorAll(query)].map((x) => x.textContent);
           return {listed: texts("#faults-section:not([hidden]) li"),
                   marks: texts("summary .wrong"), bars: texts(".bar").length};""",
    )
    wrong, conflict = seen["listed"]
    assert wrong == "hang-32 on opencl:0 in bad: step 3"
    assert conflict.endswith(f"{OTHER_HASH} on opencl:0 in bad.json")
    assert seen["marks"] == ["hashes differ", "hashes differ", "wrong, so its time means nothing"]
    assert seen["bars"] == 1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda saved: saved.pop("format"), "is not the output of tricot bench --json"),
        (lambda saved: saved.update(version=2), "has version 2"),
        (lambda saved: saved["machine"].pop("commit"), 'has no valid "commit"'),
        (lambda saved: saved["results"][0].update(scene=3), 'results[0] has no valid "scene"'),
        (lambda saved: saved["results"][0]["passes"].update(x=1), 'has no valid "dispatches"'),
        (lambda saved: saved["results"][0].update(against={}), 'has no valid "version"'),
        (lambda saved: saved.update(figures=[{}]), 'figures[0] has no valid "name"'),
        (lambda saved: saved["targets"].append(None), 'targets[1] has no valid "name"'),
    ],
)
def test_a_damaged_file_is_named_and_the_page_kept(tricot, saved, write_scene, damage, cause):
    damage(saved)
    page = tricot.folder / "speed.html"
    page.write_text("earlier")
    message = tricot.error("bench", "--merge", SAVED, write_scene(saved), "--report", page)
    assert "scene.json" in message
    assert cause in message
    assert page.read_text() == "earlier"


def test_the_page_never_replaces_an_input(tricot, saved, write_scene):
    path = write_scene(saved)
    assert "would overwrite" in tricot.error("bench", "--merge", path, "--report", path)
    assert json.loads(path.read_text()) == saved


def test_the_page_never_replaces_a_scenes_mesh(tricot, tmp_path):
    mesh = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n"
    (tmp_path / "in.obj").write_text(mesh)
    (tmp_path / "in.json").write_text('{"cloths": [{"mesh": {"file": "in.obj"}}]}')
    assert "would overwrite in.obj" in tricot.error("bench", "in.json", "--report", "./in.obj")
    assert (tmp_path / "in.obj").read_text() == mesh


def test_a_page_that_cannot_be_written_fails_before_the_run(tricot):
    assert "absent" in tricot.error("bench", "hang-4", "--report", "absent/speed.html", status=3)
