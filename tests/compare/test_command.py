"""What `tricot compare` and `tricot devices` say and refuse, on the CPU backends."""

from xml.etree import ElementTree

import pytest

from conftest import BACKENDS, VULKAN_IF_FULL

SHEET = {"columns": 7, "rows": 6, "spacing": 0.04, "orientation": "horizontal"}
HANGING = {"steps": 20, "cloths": [{"grid": SHEET, "pins": {"preset": "top-corners"}}]}
FLOOR = {"shape": "plane", "point": [0, -0.3, 0], "normal": [0, 1, 0]}
FALLING = {"steps": 40, "cloths": [{"grid": SHEET}], "colliders": [FLOOR]}
NO_OPENCL = {"OCL_ICD_VENDORS": "/nonexistent", "OCL_ICD_FILENAMES": "", **VULKAN_IF_FULL}


@pytest.fixture
def compare(tricot, write_scene):
    """Compares a scene on `cpu`, and gives its one result."""

    def run(scene, *options, backends="cpu", **more):
        arguments = ["compare", write_scene(scene), "--backends", backends, *options]
        (result,) = tricot.json(*arguments, **more)["results"]
        return result

    return run


def test_an_identical_backend_has_no_error_and_no_tolerance(compare):
    result = compare(HANGING)
    assert (result["scene"], result["backend"]) == ("scene", "cpu")
    assert result["device"]
    assert result["driver"]
    assert result["identical"]
    assert result["passed"]
    assert (result["tolerance"], result["max_error_m"], result["first_difference"]) == (0, 0, None)
    assert (result["steps_compared"], result["windows"]) == (20, [[1, 20]])


def test_quick_takes_the_start_the_first_contact_and_the_end(compare):
    # The sheet falls 0.299 m in 0.247 s, which is within step 15.
    result = compare(FALLING, "--quick")
    assert result["windows"] == [[1, 4], [15, 18], [37, 40]]
    assert (result["steps_compared"], result["steps"], result["identical"]) == (12, 40, True)


def test_quick_takes_the_first_contact_between_triangles(compare):
    below = {"grid": SHEET, "pins": {"preset": "four-edges"}, "origin": [0.01, -0.3, 0.01]}
    cloths = [{**cloth, "self_collision": "triangles"} for cloth in ({"grid": SHEET}, below)]
    assert compare({"steps": 60, "cloths": cloths}, "--quick")["windows"][1] == [15, 18]


def test_without_contact_a_window_takes_the_middle(compare):
    assert compare(HANGING, "--window", 2)["windows"] == [[1, 2], [10, 11], [19, 20]]


@pytest.mark.parametrize("steps", [0, 1, 6, 7, 8])
def test_windows_fit_a_run_of_any_length(compare, steps):
    result = compare(HANGING, "--window", 2, "--steps", steps)
    covered = [step for first, last in result["windows"] for step in range(first, last + 1)]
    assert covered == sorted(set(covered))
    assert len(covered) == result["steps_compared"] == min(steps, 6)
    assert covered[-1:] == ([steps] if steps else [])


def test_the_table_says_how_many_steps_were_compared(tricot, write_scene):
    table = tricot("compare", write_scene(FALLING), "--backends", "cpu", "--quick").stdout
    rows = [line.split() for line in table.splitlines()]
    assert ["scene", "cpu", "12", "of", "40", "identical"] in rows
    assert table.endswith("Passed: 1 of 1 identical to cpu-scalar\n")


@pytest.mark.parametrize(
    ("backends", "options"),
    [("cpu", ["--math", "fast"]), ("cpu-f64", []), ("cpu", ["--reference", "cpu-f64"])],
)
def test_other_rounding_is_measured_for_each_pass(compare, backends, options):
    result = compare(HANGING, "--every", 5, *options, backends=backends)
    assert result["passed"]
    assert not result["identical"]
    assert 0 < result["max_error_m"] <= result["tolerance"] < 1e-5
    (links,) = (entry for entry in result["passes"] if entry["pass"] == "links")
    assert [step for step, _ in links["by_step"]] == [1, 5, 10, 15, 20]
    for errors in (links["error_m"], links["error_ulp"]):
        assert 0 < errors["rms"] < errors["p99"] <= errors["max"]
    assert links["error_ulp"]["max"] == max(ulps for _, ulps in links["by_step"])


def test_a_contact_that_acts_in_one_run_only_is_reported_and_passes(compare):
    # The sheet is exactly as far above the floor as float32 makes its half thickness.
    floor = {**FLOOR, "point": [0, -0.0078125, 0]}
    material = {"thickness": 2 * (0.0078125 + 1e-10)}
    scene = {"gravity": [0, 0, 0], "cloths": [{"grid": SHEET, "material": material}]}
    result = compare({**scene, "colliders": [floor]}, "--steps", 1, backends="cpu-f64")
    assert result["passed"]
    assert result["contact_switches"] >= 42
    assert result["first_contact_switch"]["pass"] == "contact"
    assert compare(scene, "--steps", 1, backends="cpu-f64")["contact_switches"] == 0


def test_free_runs_drift_beside_two_controls(tricot, write_scene):
    arguments = ["compare", write_scene(HANGING), "--backends", "cpu", "--mode", "free"]
    findings = tricot.json(*arguments, "--math", "fast")
    assert [control["control"] for control in findings["controls"]] == ["cpu-f64", "one-ulp"]
    for run in findings["results"] + findings["controls"]:
        steps, errors = zip(*run["error_by_step"], strict=True)
        assert steps == tuple(range(1, 21))
        assert 0 < errors[0] < errors[-1] <= run["max_error_m"]
    assert tricot.json(*arguments)["results"][0]["identical"]


def test_a_backend_that_is_not_found_is_skipped_with_its_reason(tricot, write_scene):
    arguments = ["compare", write_scene(HANGING), "--steps", 0, "--junit", "out.xml"]
    findings = tricot.json(*arguments, env=NO_OPENCL)
    compared = [result["backend"] for result in findings["results"]]
    reasons = {entry["backend"]: entry["reason"] for entry in findings["skipped"]}
    assert compared[0] == "cpu"
    assert not {"cpu-f64", "cpu-scalar", "opencl"} & set(compared)
    assert "install" in reasons["opencl"]
    case = ElementTree.parse(tricot.folder / "out.xml").find(".//testcase[@classname='opencl']")
    assert case.find("skipped").get("message") == reasons["opencl"]


@pytest.mark.parametrize("option", ["--backends", "--reference"])
def test_a_named_backend_must_be_available(tricot, write_scene, option):
    arguments = ["compare", write_scene(HANGING), option, "opencl"]
    assert "install" in tricot.error(*arguments, env=NO_OPENCL, status=3)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--backends", "cpu,abacus"], "abacus"),
        (["--backends", "cpu,"], "backend"),
        (["--backends", "cpu,cpu"], "twice"),
        (["--reference", "gpu"], "gpu"),
        (["--mode", "loose"], "--mode"),
        (["--window", "0"], "--window"),
        (["--every", "x"], "--every"),
        (["--mode", "free", "--quick"], "--quick"),
        (["missing.json"], "missing.json"),
    ],
)
def test_bad_usage_is_named_before_any_work(tricot, write_scene, options, complaint):
    assert complaint in tricot.error("compare", write_scene(HANGING), *options)


@pytest.mark.parametrize("option", ["--report", "--junit"])
def test_an_unwritable_output_fails_before_any_work(tricot, write_scene, option):
    arguments = ["compare", write_scene(HANGING), "--backends", "cpu", option, "nowhere/out"]
    assert "nowhere/out" in tricot.error(*arguments, status=3)


@pytest.mark.parametrize("option", ["--report", "--junit"])
def test_a_full_disk_is_an_error(tricot, write_scene, option):
    arguments = ["compare", write_scene(HANGING), "--backends", "cpu", option, "/dev/full"]
    assert "/dev/full" in tricot(*arguments, status=3).stderr


def test_every_float32_device_keeps_the_strict_promise(tricot, backend):
    (device,) = tricot.json("devices", "--backend", backend)["devices"]
    assert device["available"]
    assert device["strict"] == (backend != "cpu-f64")
    names = {check["name"] for check in device["probe"] if check["passed"]}
    assert backend == "cpu-f64" or names >= {
        *("rounding ties", "contraction", "reassociation", "subnormals"),
        *("signed zero", "conversions", "solver self-test"),
    }


def test_fast_math_fails_the_probe(tricot):
    listing = tricot("devices", "--backend", "cpu", "--math", "fast", status=1).stdout
    assert "cannot keep the strict promise" in listing
    assert "FAILED" in listing


def test_devices_says_why_a_backend_is_unavailable(tricot):
    devices = {
        entry["backend"]: entry for entry in tricot.json("devices", env=NO_OPENCL)["devices"]
    }
    assert {name.partition(":")[0] for name in devices} >= {b.partition(":")[0] for b in BACKENDS}
    assert not devices["opencl"]["available"]
    assert "install" in devices["opencl"]["reason"]
    assert "install" in tricot.error("devices", "--backend", "opencl", env=NO_OPENCL, status=3)
