"""Plants each fault of catalogue.c in a backend, and checks where `tricot compare` finds it."""

import os
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from browser import find, open_page, texts

from conftest import FULL, FUSING_BACKENDS, GPU_BACKENDS, ROOT

SCENE = Path(__file__).with_name("busy.json")

# The pass and the buffer in which each fault must be found, in strict and in fast math.
MISTAKES = {
    "swapped-binding": ("predict", "displacement"),
    "skipped-last-element": ("links", None),
    "wrong-flags": ("hinges", "displacement"),
    "stale-constant": ("gusts", "wind"),
    "link-stiffness": ("links", None),
    "membrane-stiffness": ("membrane", None),
    "hinge-stiffness": ("hinges", None),
    "no-friction": ("contact", "displacement"),
    "wrong-sign": ("separate", "displacement"),
    "lost-writes": ("creases", "rest_angle"),
    "nan": ("hinges", "displacement"),
    "lost-neighbour": ("find_neighbours", "neighbour_count"),
    "long-normal": ("normals", "vertices"),
    "half-precision": ("air_faces", "triangle_air"),
}

# These change no more than rounding may, so only strict math can see them.
ROUNDINGS = {
    "fused-multiply-add": ("predict", "displacement"),
    "one-bit": ("commit", "displacement"),
    "rounded-thickness": ("contact", None),
}

# The CPU takes every fault. A software GPU is slow to start, so by default it takes a few.
ON_DEVICES = [*MISTAKES, *ROUNDINGS] if FULL else ["swapped-binding", "one-bit"]
PLANTINGS = [("cpu", fault) for fault in [*MISTAKES, *ROUNDINGS]] + [
    (device, fault) for device in GPU_BACKENDS for fault in ON_DEVICES
]


@pytest.fixture(scope="session")
def tricot_program():
    return os.environ["TRICOT_FAULTY"]


def planted(fault, backend="cpu"):
    return {"TRICOT_FAULT": fault, "TRICOT_FAULT_BACKEND": backend.partition(":")[0]}


def compare(tricot, fault, *options, backend="cpu", status=1):
    arguments = ["compare", SCENE, "--backends", backend, *options]
    (result,) = tricot.json(*arguments, env=planted(fault, backend), status=status)["results"]
    assert result["passed"] == (status == 0)
    return result


def assert_found(result, fault):
    place, buffer = {**MISTAKES, **ROUNDINGS}[fault]
    difference = result["first_difference"]
    assert not result["identical"]
    assert (difference["kind"], difference["pass"]) == ("pass", place), difference["message"]
    assert buffer in (None, difference["buffer"])
    assert difference["actual"] != difference["expected"]


@pytest.mark.parametrize("math", ["strict", "fast"])
def test_the_test_build_passes_without_a_fault(tricot, math):
    tricot("compare", SCENE, "--backends", "cpu", "--math", math)


@pytest.mark.parametrize(("victim", "fault"), PLANTINGS)
def test_strict_lockstep_names_the_pass(tricot, victim, fault):
    assert_found(compare(tricot, fault, backend=victim), fault)


@pytest.mark.parametrize(("victim", "fault"), [p for p in PLANTINGS if p[1] in MISTAKES])
def test_fast_lockstep_names_the_pass(tricot, victim, fault):
    assert_found(compare(tricot, fault, "--math", "fast", backend=victim), fault)


@pytest.mark.parametrize("fault", MISTAKES)
def test_a_float64_reference_names_the_pass(tricot, fault):
    assert_found(compare(tricot, fault, "--reference", "cpu-f64"), fault)


@pytest.mark.parametrize("fault", ROUNDINGS)
def test_fast_lockstep_allows_other_rounding(tricot, fault):
    result = compare(tricot, fault, "--math", "fast", status=0)
    assert 0 < result["max_error_m"] <= result["tolerance"]


@pytest.mark.parametrize("math", ["strict", "fast"])
def test_a_fault_in_fused_code_is_narrowed_to_a_short_span(tricot, math):
    difference = compare(tricot, "fused-only", "--math", math)["first_difference"]
    assert (difference["kind"], difference["dispatch_count"]) == ("fused", 2)
    assert "contact" in difference["pass"].split("..")


@pytest.mark.parametrize("victim", FUSING_BACKENDS)
def test_a_fault_in_a_resident_group_is_narrowed_to_its_pass(tricot, victim):
    result = compare(tricot, "wrong-script", "--launches", "fused", backend=victim)
    difference = result["first_difference"]
    assert [difference[key] for key in ("kind", "dispatch_count", "cloth")] == ["fused", 2, 1]
    assert "hinges" in difference["pass"].split("..")
    compare(tricot, "wrong-script", "--launches", "plain", backend=victim, status=0)


@pytest.mark.skipif(
    not FULL or "opencl" not in GPU_BACKENDS, reason="it runs on opencl with --full"
)
def test_a_fault_in_tiles_is_narrowed_to_two_colours(tricot, write_scene):
    cloth = {"grid": {"columns": 130, "rows": 130}, "pins": {"preset": "top-corners"}}
    scene = write_scene({"steps": 1, "solver": {"substeps": 2}, "cloths": [cloth]})
    arguments = ["compare", scene, "--backends", "opencl"]
    (result,) = tricot.json(*arguments, env=planted("opencl-tiles", "opencl"), status=1)["results"]
    difference = result["first_difference"]
    found = [difference[key] for key in ("kind", "pass", "dispatch_count", "buffer")]
    assert found == ["fused", "links..links", 2, "displacement"]


@pytest.mark.parametrize("math", ["strict", "fast"])
def test_a_tear_that_is_lost_is_blamed_on_its_own_pass(tricot, math):
    options = ["--set", "cloths.0.material.tear_strain=1e-4", "--math", math]
    tricot("compare", SCENE, "--backends", "cpu", *options)
    difference = compare(tricot, "lost-tear", *options)["first_difference"]
    assert (difference["pass"], difference["buffer"]) == ("tear_links", "link_b")


def test_one_bit_is_located_to_its_element(tricot):
    difference = compare(tricot, "one-bit")["first_difference"]
    assert [difference[key] for key in ("step", "substep", "cloth", "component")] == [1, 3, 0, 1]
    bits = np.array([difference["expected"], difference["actual"]], np.float32).view(np.uint32)
    assert bits[0] ^ bits[1] == 1
    # Pinning that particle, and no other, leaves the reference with no displacement there.
    pins = f"cloths.0.pins.indices=[{difference['element']}]"
    pinned = compare(tricot, "nan", "--set", pins)["first_difference"]
    assert (pinned["element"], pinned["expected"]) == (difference["element"], 0)


def test_the_table_gives_the_whole_location(tricot):
    table = tricot("compare", SCENE, "--backends", "cpu", env=planted("one-bit"), status=1).stdout
    for part in (
        "step 1, substep 3, pass commit",
        "buffer displacement, cloth 0, element",
        "FAILED",
    ):
        assert part in table


def test_nan_does_not_agree_with_nan(tricot):
    difference = compare(tricot, "nan", "--reference", "cpu")["first_difference"]
    assert [difference[key] for key in ("pass", "expected", "actual")] == ["hinges", None, None]


def test_a_difference_that_does_not_repeat_still_fails(tricot):
    difference = compare(tricot, "race")["first_difference"]
    assert [difference[key] for key in ("kind", "step", "pass")] == ["unrepeated", 2, None]


def test_a_bad_upload_is_not_blamed_on_a_pass(tricot):
    difference = compare(tricot, "bad-upload")["first_difference"]
    assert [difference[key] for key in ("kind", "step", "buffer")] == ["upload", 0, "position"]


def test_other_backends_carry_on_past_a_faulty_one(tricot):
    arguments = ["compare", SCENE, "--backends", "cpu,cpu-scalar", "--junit", "out.xml"]
    faulty, sound = tricot.json(*arguments, env=planted("one-bit"), status=1)["results"]
    assert (faulty["steps_compared"], sound["steps_compared"], sound["identical"]) == (1, 6, True)
    suite = ElementTree.parse(tricot.folder / "out.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert "pass commit" in suite.find("testcase[@classname='cpu']/failure").get("message")


def test_a_bias_below_one_pass_s_tolerance_shows_as_drift(tricot):
    options = ["--math", "fast", "--reference", "cpu", "--steps", 30]
    compare(tricot, "creep", *options, backend="cpu-scalar", status=0)
    result = compare(tricot, "creep", *options, "--mode", "free", backend="cpu-scalar")
    assert result["first_difference"]["kind"] == "drift"


@pytest.mark.parametrize(
    ("fault", "options", "allowed"),
    [
        ("one-bit", [], "No error"),
        ("bad-upload", [], "No error"),
        ("nan", ["--math", "fast"], "What rounding explains, which"),
        ("fused-only", ["--math", "fast"], "What rounding explains, which"),
    ],
)
def test_the_report_opens_on_the_failure_and_marks_its_pass(tricot, fault, options, allowed):
    arguments = ["compare", SCENE, "--backends", "cpu-scalar,cpu", "--steps", 1, *options]
    findings = tricot.json(*arguments, "--report", "r.html", env=planted(fault), status=1)
    difference = findings["results"][1]["first_difference"]
    browser = open_page(tricot.folder / "r.html")
    assert texts(browser, "#selection") == [f"busy on cpu: differs at step {difference['step']}"]
    assert texts(browser, "#heat tr.worst th") == [difference["pass"] or "the state"]
    assert f"step {difference['step']}: " in find(browser, "#heat-value").text
    assert allowed in find(browser, "#details").text


def test_a_lost_device_is_an_error_and_no_finding(tricot):
    arguments = ["compare", SCENE, "--backends", "cpu"]
    assert "lost" in tricot.error(*arguments, env=planted("lost-device"), status=3)


@pytest.mark.parametrize(
    ("fault", "check", "reason"),
    [("truncation", "rounding ties", "a + b gave"), ("wrong-sign", "solver self-test", "separate")],
)
def test_devices_says_why_a_device_cannot_be_strict(tricot, fault, check, reason):
    (device,) = tricot.json("devices", "--backend", "cpu", env=planted(fault), status=1)["devices"]
    failures = {entry["name"]: entry["detail"] for entry in device["probe"] if not entry["passed"]}
    assert not device["strict"]
    assert check in device["verdict"]
    assert reason in failures[check]


@pytest.mark.skipif(
    not FULL or "opencl" not in GPU_BACKENDS, reason="it runs on opencl with --full"
)
def test_the_probe_finds_a_compiler_that_contracts(tricot):
    fault = planted("opencl-contraction", "opencl")
    (device,) = tricot.json("devices", "--backend", "opencl", env=fault, status=1)["devices"]
    assert device["verdict"].endswith("contraction")
    assert not device["probe"][-1]["passed"]


def probe(tricot, fault, *options, backend="cpu"):
    arguments = ["devices", "--backend", backend, *options]
    (device,) = tricot.json(*arguments, env=planted(fault, backend), status=1)["devices"]
    return {check["name"]: check for check in device["probe"]}


def failed_requirements(checks):
    return [name for name, check in checks.items() if check["required"] and not check["passed"]]


@pytest.mark.parametrize("math", ["strict", "fast"])
@pytest.mark.parametrize("fault", ["idle-probe", "blank-probe"])
def test_no_check_passes_unless_the_probe_kernel_wrote_its_result(tricot, fault, math):
    checks = probe(tricot, fault, "--math", math)
    assert [name for name in checks if checks[name]["passed"] and "solver" not in name] == []
    assert failed_requirements(checks)[0] == "execution"
    assert ("gave nothing" in checks["contraction"]["detail"]) == (fault == "idle-probe")


def test_a_failed_check_gives_the_bits(tricot):
    detail = probe(tricot, "truncation")["rounding ties"]["detail"]
    assert "gave 1.00000012 (0x3f800001), not 1.00000024 (0x3f800002)" in detail


@pytest.mark.parametrize(
    ("fault", "failed"),
    [("one-bit", []), ("coarse-roots", ["roots"]), ("wrong-sign", ["solver rounding"])],
)
def test_fast_math_requires_accuracy_and_not_the_same_bits(tricot, fault, failed):
    assert failed_requirements(probe(tricot, fault, "--math", "fast")) == failed
    assert all(check["required"] for check in probe(tricot, fault).values())


def test_the_probe_measures_the_roots(tricot):
    """Dropping 12 bits loses up to 4,095 ULP."""
    roots = probe(tricot, "coarse-roots")["roots"]
    assert roots["reciprocal_root_ulp"] == pytest.approx(4095, abs=5)
    assert 0.5 < roots["reciprocal_ulp"] < 2
    assert f"1 / sqrt(a) by {roots['reciprocal_root_ulp']:.0f}" in roots["detail"]


def test_coarse_roots_are_blamed_in_every_report(tricot):
    fault, options = "coarse-roots-that-show", ["--math", "fast"]
    difference = compare(tricot, fault, *options)["first_difference"]
    assert difference["likely_cause"] == "roots"
    blame = f"reciprocals and roots, which are off by up to {difference['root_error_ulp']:.0f} ULP"
    options += ["--backends", "cpu", "--junit", "out.xml", "--report", "out.html"]
    assert blame in tricot("compare", SCENE, *options, env=planted(fault), status=1).stdout
    for name in ("out.xml", "out.html"):
        assert blame in (tricot.folder / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("fault", "math"), [("swapped-binding", "fast"), ("coarse-roots-that-show", "strict")]
)
def test_roots_are_not_blamed_if_they_are_sound_or_not_the_device_s(tricot, fault, math):
    difference = compare(tricot, fault, "--math", math)["first_difference"]
    assert (difference["likely_cause"], difference["root_error_ulp"]) == (None, None)
    assert "roots" not in difference["message"]


def test_opencl_s_kernels_call_no_function_of_undefined_accuracy():
    assert re.findall(r"\b(?:native|half)_\w+", (ROOT / "opencl/prelude.cl").read_text()) == []


@pytest.mark.skipif(
    not FULL or "opencl" not in GPU_BACKENDS, reason="it runs on opencl with --full"
)
def test_fast_math_fails_only_the_roots_that_opencl_forbids(tricot, write_scene):
    cloth = {"grid": {"columns": 6, "rows": 6}, "pins": {"preset": "top-corners"}}
    arguments = ["compare", write_scene({"steps": 2, "cloths": [cloth]}), "--backends", "opencl"]
    arguments += ["--math", "fast", "--launches", "plain"]
    (lawful,) = tricot.json(*arguments, env=planted("opencl-coarse-native", "opencl"))["results"]
    assert 0 < lawful["max_error_m"] <= lawful["tolerance"]
    fault = planted("opencl-coarse-roots", "opencl")
    (result,) = tricot.json(*arguments, env=fault, status=1)["results"]
    assert result["first_difference"]["root_error_ulp"] == pytest.approx(4095, abs=5)


def test_one_percent_of_stiffness_is_caught_in_a_bundled_scene(tricot):
    arguments = ["compare", "membrane", "--backends", "cpu", "--math", "fast", "--window", 1]
    (result,) = tricot.json(*arguments, env=planted("membrane-stiffness"), status=1)["results"]
    assert result["first_difference"]["pass"] == "membrane"


def test_a_quick_comparison_looks_at_a_pile_before_it_sleeps(tricot, write_scene):
    """The fault is not in `cpu`, which chooses the windows."""
    strip = {
        "grid": {"columns": 12, "rows": 24, "spacing": 0.03},
        "origin": [0, 0.95, 0],
        "rotation": [0.1, 0, 0, 1],
        "self_collision": "particles",
        "material": {"bending": 1e-3, "friction": 0.5},
    }
    scene = {
        "steps": 420,
        "solver": {"tolerance": 0.02, "damping": 3, "rest_speed": 0.01},
        "cloths": [strip],
        "colliders": [{"shape": "plane", "friction": 0.8}],
    }
    pile = [write_scene(scene), "--threads=1"]
    assert tricot.json("run", *pile, "--steps", 260)["resting_fraction"] == 1
    arguments = ["compare", *pile, "--backends", "cpu-scalar", "--reference", "cpu", "--quick"]
    fault = planted("lost-neighbour", "cpu-scalar")
    (result,) = tricot.json(*arguments, env=fault, status=1)["results"]
    assert result["first_difference"]["pass"] == "find_neighbours"


def test_the_sign_of_a_zero_is_no_difference(tricot):
    assert compare(tricot, "negative-zero", status=0)["identical"]
