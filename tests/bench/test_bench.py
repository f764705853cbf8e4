"""What `tricot bench` reports about scenes. No test depends on how long anything takes."""

import statistics

import pytest

from conftest import FULL

QUICK = ["--repeats", 2, "--threads", 1]
HANG_9 = {
    "cloths": [
        {
            "grid": {"columns": 9, "rows": 9, "spacing": 0.125, "orientation": "horizontal"},
            "pins": {"preset": "top-corners"},
            "material": {"stretch": "rigid", "shear": "rigid", "bending": "rigid"},
        }
    ]
}


def results(tricot, *arguments):
    return tricot.json("bench", *QUICK, *arguments)["results"]


@pytest.fixture
def bullet(tricot):
    probe = tricot("bench", "bullet-2", "--steps", 2, status=None)
    if probe.returncode == 3 and "libbullet-dev" in probe.stderr:
        pytest.skip("this build has no Bullet")


def test_strain_and_hash_are_those_of_run(tricot, write_scene):
    scene = write_scene(HANG_9)
    expected = tricot.json("run", scene)
    for result in results(tricot, "hang-9", scene):
        for key in ["steps", "particles", "hash", "strain_mean_run", "strain_mean", "strain_max"]:
            assert result[key] == expected[key], key
        assert 0 < result["strain_mean_run"] < 0.01


def test_keyframed_scenes_replay_exactly(tricot, write_scene):
    pins = {"preset": "top-edge", "release_time": 0.25}
    ball = {
        "shape": "sphere",
        "center": [0, 0, -0.6],
        "keyframes": [{"time": 1, "offset": [0, 0, 1]}],
    }
    scene = write_scene(
        {
            "steps": 30,
            "cloths": [{"grid": {"columns": 6, "rows": 6}, "pins": pins}],
            "colliders": [ball],
        }
    )
    (result,) = results(tricot, scene, "--window", 10, "--budget", 1e9)
    assert result["repeatable"]
    assert result["hash"] == tricot.json("run", scene)["hash"]


def test_every_backend_is_timed_by_pass_and_labelled(tricot, backend):
    work = ["drape-6", "--steps", 2, "--set", "solver.substeps=2"]
    (result,) = results(tricot, *work, "--backend", backend)
    (reference,) = results(tricot, *work, "--backend", "cpu-scalar")
    (device, *_) = tricot.json("devices", "--backend", backend)["devices"]
    assert (result["hash"] == reference["hash"]) == (backend != "cpu-f64")
    assert (result["correct"], reference["correct"]) == (backend != "cpu-scalar" or None, None)
    for key in ["device", "driver", "software"]:
        assert result[key] == device[key]
    passes = result["passes"]
    assert {"predict", "links", "contact"} <= passes.keys()
    assert sum(entry["dispatches"] for entry in passes.values()) >= result["dispatches_per_step"]
    on_host = backend.startswith("cpu")
    memory = result["host_bytes"] + (0 if on_host else result["device_bytes"])
    assert result["bytes_per_particle"] == pytest.approx(memory / 36)
    assert result["threads"] == (1 if on_host else None)


def test_the_summary_follows_from_the_samples(tricot):
    document = tricot.json("bench", "hang-8", "--repeats", 4, "--steps", 9, "--window", 3)
    (result,) = document["results"]
    samples = result["samples_ms"]
    assert (len(samples), result["untimed_steps"], result["window"]) == (4, 3, 3)
    assert result["ms_per_step"] == pytest.approx(statistics.median(samples))
    assert result["spread"] * result["ms_per_step"] == pytest.approx(max(samples) - min(samples))
    assert all(document["machine"].values())


def test_threads_report_their_barriers_and_serial_fraction(tricot):
    work = ["bench", "hang-4", "hang-128", "--steps", 4, "--repeats", 1, "--set=solver.substeps=2"]
    small, large = tricot.json(*work, "--threads", 2)["results"]
    assert (small["barriers_per_step"], small["serial_fraction"]) == (0, 1)
    assert large["barriers_per_step"] > 0 and 0 < large["serial_fraction"] < 1
    (alone,) = results(tricot, "hang-4", "--steps", 4)
    assert (alone["barriers_per_step"], alone["serial_fraction"]) == (None, None)
    table = tricot("bench", "hang-4", "--steps", 4, "--threads", 2).stdout
    assert ["hang-4", "cpu", "x2", "0", "100%"] in [line.split() for line in table.splitlines()]


def test_each_family_is_what_its_name_says(tricot):
    names = ["hang-8", "mesh-8", "drape-8", "self-drape-8", "pile-8", "rest-8", "capes-2"]
    names.append("triangle-drape-8")
    found = {result["scene"]: result for result in results(tricot, *names, "--window", 20)}
    assert list(found) == names
    assert [result["particles"] for result in found.values()] == [64] * 6 + [512, 64]

    def having(name):
        return [scene for scene, result in found.items() if name in result["passes"]]

    assert having("self_contact") == ["self-drape-8", "pile-8"]
    assert having("contact") == ["drape-8", "self-drape-8", "pile-8", "rest-8", names[-1]]
    assert having("pair_pushes") == ["triangle-drape-8"]
    assert found["rest-8"]["resting_fraction"] == 1
    assert 0 < found["mesh-8"]["strain_mean_run"] < 0.01


@pytest.mark.skipif(not FULL, reason="the standard set has a million particles")
def test_the_standard_set_spans_a_thousand_to_a_million_particles(tricot):
    work = ["--steps", 2, "--repeats", 1, "--set", "solver.substeps=1", "--set", "solver.damping=1"]
    document = tricot.json("bench", *work)
    particles = [result["particles"] for result in document["results"]]
    assert (min(particles), max(particles), len(particles)) == (1024, 1024**2, 11)
    assert [entry["name"] for entry in document["skipped"]] == ["bullet-128"]


def test_a_cut_scene_says_so(tricot):
    (result,) = results(tricot, "hang-8", "--budget", 1e-12)
    assert (result["shortened"], result["steps"], len(result["samples_ms"])) == (True, 2, 1)
    assert result["hash"] == results(tricot, "hang-8", "--steps", 2)[0]["hash"]
    assert "2 (cut)" in tricot("bench", "hang-8", "--budget", 1e-12).stdout


def test_a_file_hides_a_scene_of_its_name(tricot, write_scene):
    write_scene(HANG_9, "hang-4")
    assert results(tricot, "hang-4", "--steps", 2)[0]["particles"] == 81


def test_a_state_that_is_not_finite_is_not_timed(tricot):
    """A speck of cloth, blasted through thick air, overflows float32."""
    speck = ["grid.spacing=1e-7", "grid.orientation=vertical", "tethers=false"]
    speck += ['pins={"indices":[0]}', 'material={"density":1e-9}']
    blast = ["solver.steps_per_second=1", "solver.substeps=1", "air.density=1e6"]
    blast += ['keyframes=[{"time":5,"acceleration":[1e9,0,1e9],"ease":"jump"}]']
    overrides = [f"--set={key}" for key in blast + [f"cloths[0].{key}" for key in speck]]
    (result,) = tricot.json("bench", "hang-3", *overrides, status=1)["results"]
    assert (result["finite"], result["ms_per_step"], result["samples_ms"]) == (False, None, [])


@pytest.mark.usefixtures("bullet")
@pytest.mark.parametrize(
    "override", ["solver.substeps=10", "solver.substeps=4", "solver.iterations=3"]
)
def test_bullet_stretches_as_tricot_does_without_tethers(tricot, override):
    work = ["--steps", 40, "--window", 5, "--set", "cloths[0].tethers=false", "--set", override]
    ours, theirs, other = results(tricot, "hang-16", "bullet-16", "hang-8", *work)
    assert (theirs["scene"], theirs["backend"], theirs["repeatable"]) == ("hang-16", "bullet", True)
    # Bullet approximates each link's square root. The settings change the strain far more.
    assert theirs["strain_mean_run"] == pytest.approx(ours["strain_mean_run"], rel=0.1)
    ratios = [b / a for a, b in zip(ours["samples_ms"], theirs["samples_ms"], strict=True)]
    assert ours["times_bullet"] == pytest.approx(statistics.median(ratios))
    assert other["times_bullet"] is None


@pytest.mark.usefixtures("bullet")
def test_bullet_refuses_an_override_that_it_would_ignore(tricot):
    message = tricot.error("bench", "bullet-8", "--set", "solver.damping=1")
    assert "cannot follow --set solver.damping=1" in message


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hnag-8", "hnag-8 is no file, bundled scene or benchmark scene"),
        ("absent.json", "absent.json"),
        ("hang-1", "from 2 to 4096"),
        ("hang-99999999999999999999", "from 2 to 4096"),
        ("hang-4 --steps 1", "--steps must be"),
        ("hang-4 --set steps=0", "needs at least 2 steps"),
        ("hang-4 --steps 5 --window 5", "needs at least 6 steps"),
        ("hang-4 --repeats 0", "--repeats must be"),
        ("hang-4 --budget -1", "--budget must be"),
        ("hang-4 --set solver.substep=2", "substeps"),
        ("hang-4 --markdown --json", "cannot go with --json"),
        ("--targets slep", "the nearest is sleep"),
        ("--targets --threads 2", "cannot go with --threads"),
        ("hang-4 --against x --strain 0.01", "cannot go with --strain"),
        ("--cost --against x", "cannot go with --against"),
        ("--merge a.json --against x", "cannot go with --against"),
        ("--merge", "--merge needs files"),
        ("--merge a.json --repeats 2", "cannot go with --repeats"),
    ],
)
def test_bad_usage_names_its_cause(tricot, arguments, cause):
    assert cause in tricot.error("bench", *arguments.split())


def test_the_time_to_a_strain_takes_the_fewest_substeps_that_reach_it(tricot):
    work = ["hang-24", "--steps", 40]
    (found,) = results(tricot, *work, "--strain", 0.002)
    assert found["strain_mean_run"] <= found["strain_wanted"] == 0.002
    assert found["overrides"] == [] and found["ms_per_step"] > 0
    (fewer,) = results(tricot, *work, "--set", f"solver.substeps={found['substeps'] - 1}")
    assert fewer["strain_mean_run"] > 0.002


def test_a_strain_below_the_materials_own_is_skipped_with_what_was_reached(tricot):
    options = ["--steps", 20, "--set", "cloths.0.material=knit", "--strain", 1e-4]
    document = tricot.json("bench", *QUICK, "cotton-8", *options)
    assert document["results"] == []
    assert "does not reach a strain of 0.01%" in document["skipped"][0]["reason"]
