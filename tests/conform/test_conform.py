"""The cases, folder, verdict and matrix of `tricot conform`, on the CPU."""

import json
import re
import resource
import signal
import subprocess
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from browser import assert_fits_a_phone, inspect_page

from conftest import PASSES, Tricot

STORED = Path(__file__).with_name("version1.json")
FEW = ["probe/", "kernel/pressure/", "answer/sleep", "specimen/jacobi", "scene/fall", "bench/"]


def filters(*patterns):
    return [word for pattern in patterns for word in ("--filter", pattern)]


def listed(tricot, *patterns):
    return tricot("conform", "--list", *filters(*patterns)).stdout.split()


@pytest.fixture(scope="module")
def finished(tricot_program, tmp_path_factory):
    tricot = Tricot(tricot_program, tmp_path_factory.mktemp("conform"))
    arguments = ["--backend", "cpu", "--quick", "--output", "my résults", *filters(*FEW)]
    return tricot("conform", *arguments).stdout, tricot.folder / "my résults"


def test_every_kernel_has_cases(tricot):
    names = listed(tricot)
    kernels = {name.split("/")[1] for name in names if name.startswith("kernel/")}
    assert kernels >= PASSES - {"probe"} | {"fused_cloth", "fused_tiles"}
    assert {"probe/arithmetic", "answer/mixed", "scene/garment", "bench/short"} <= set(names)
    assert len(set(names)) == len(names)


def test_filters_select_and_exclude(tricot):
    assert listed(tricot, "kernel/links/t") == ["kernel/links/tiny"]
    assert listed(tricot, "/links/*ed", "scene/hang", "!crumpled") == [
        "kernel/links/jostled",
        "kernel/links/stepped",
        "scene/hang",
    ]
    assert "selects no case" in tricot.error("conform", "--filter", "kernel/link/")
    assert not list(tricot.folder.iterdir())


def test_every_known_answer_is_the_reference_s(tricot):
    run = tricot.json("conform", "--backend", "cpu", "--filter", "answer/")
    assert [case["outcome"] for case in run["reference"]["cases"]] == ["passed"] * len(
        listed(tricot, "answer/")
    ), "run tests/golden/renew.py"


def test_the_folder_is_evidence(finished):
    text, folder = finished
    run = json.loads((folder / "conformance.json").read_text(encoding="utf-8"))
    (device,) = run["devices"]
    assert (run["format"], run["version"], run["passed"]) == ("tricot-conformance", 1, True)
    assert {"host", "system_release", "processor", "commit", "compiler"} <= set(run["machine"])
    assert {case["name"].split("/")[0] for case in device["cases"]} == {
        pattern.split("/")[0] for pattern in FEW
    }
    assert device["bench"][0]["ms_per_step"] > 0
    assert text.startswith((folder / "verdict.txt").read_text(encoding="utf-8"))
    assert "== tricot compare" in (folder / "messages.txt").read_text(encoding="utf-8")
    assert not [path for path in folder.iterdir() if path.stem in ("cache", "child")]
    suites = ElementTree.parse(folder / "conformance.xml").getroot()
    assert [case.get("name") for case in suites[0]] == [case["name"] for case in device["cases"]]
    assert not suites.findall(".//failure")


def test_a_filtered_run_does_not_claim_conformance(finished):
    text, _ = finished
    assert "Verdict: the selected cases pass, but no hardware GPU was found." in text
    assert f"cpu exercised 2 of its {len(PASSES)} kernels" in text


def test_a_gpu_can_be_required(tricot):
    arguments = ["--backend", "cpu", "--filter", "probe/", "--require-gpu", "-o", "out"]
    run = tricot.json("conform", *arguments, status=1)
    assert not run["passed"]
    assert run["devices"][0]["passed"]
    assert "no hardware GPU was tested" in run["verdict"]
    failures = ElementTree.parse(tricot.folder / "out/conformance.xml").findall(".//failure")
    assert [failure.get("message") for failure in failures] == [run["verdict"]]


def test_a_run_without_a_case_gives_no_verdict_and_neither_does_its_merge(tricot, finished):
    arguments = ["--backend", "cpu", "--filter", "kernel/fused_tiles/", "-o", "out"]
    assert "no device ran any case" in tricot.json("conform", *arguments, status=3)["verdict"]
    assert not tricot.json("conform", "--merge", "out", finished[1], status=3)["failed"]


def test_a_full_disk_is_not_the_device_s_fault(tricot):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (16384, 16384))

    arguments = ["--backend", "cpu", "--quick", "--filter", "scene/fall", "--output=-out"]
    run = tricot.json("conform", *arguments, status=3, preexec_fn=limit)
    assert not run["failed"]
    assert "cannot write" in run["devices"][0]["cases"][-1]["message"]


def test_a_device_that_is_not_there_gives_no_verdict(tricot):
    run = tricot.json("conform", "--backend", "cpu:3", "--filter", "probe/", status=3)
    assert (run["passed"], run["devices"]) == (False, [])
    assert "there is no device cpu:3" in run["unavailable"][0]["reason"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--backend", "opengl"], "unknown backend"),
        (["--backend", "cpu:x"], "unknown backend"),
        (["--backend", "cpu-f64"], "float64"),
        (["--simd", "mmx"], "mmx"),
        (["--timeout", "0"], "--timeout"),
        (["drape"], "no scene"),
        (["--filter", "probe/", "--filter", "kernel/presure"], "kernel/presure selects no case"),
        (["--in-process", "--require-gpu"], "does not go with"),
        (["--merge", STORED, "--require-gpu"], "does not go with"),
        (["--merge"], "--merge needs"),
        (["--merge", "absent"], "absent"),
    ],
)
def test_bad_usage_is_named_and_leaves_no_folder(tricot, arguments, words):
    assert words in tricot.error("conform", *arguments)
    assert not list(tricot.folder.iterdir())


def test_earlier_results_are_never_replaced(tricot, finished):
    before = (finished[1] / "conformance.json").read_bytes()
    assert "exists already" in tricot.error("conform", "--output", finished[1])
    assert "exists already" in tricot.error("conform", "--merge", STORED, "-o", finished[1])
    assert (finished[1] / "conformance.json").read_bytes() == before


def test_an_interrupt_leaves_results_without_a_verdict(tricot):
    command = tricot.command("conform", "--backend", "cpu", "--output", "out")
    with subprocess.Popen(command, cwd=tricot.folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not (tricot.folder / "out/child.log").exists():
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
    assert process.returncode == -signal.SIGINT
    run = json.loads((tricot.folder / "out/conformance.json").read_text(encoding="utf-8"))
    assert not run["passed"]
    assert run["verdict"] == "none, since the run was cut short."
    assert "FAILED" not in (tricot.folder / "out/verdict.txt").read_text(encoding="utf-8")


def test_results_of_many_machines_merge_into_one_matrix(tricot, finished):
    """The stored results are of version 1, from a device with one wrong kernel."""
    text = tricot("conform", "--merge", finished[1], STORED, "-o", "all", status=1).stdout
    assert re.search(r"résults +cpu +ok.*\n.*version1.json +opencl +FAILED", text)
    assert "In all: of 2 runs, 1 passed, 1 failed and 0 gave no verdict." in text
    assert "at fault: pressure" in text
    again = tricot.json("conform", "--merge", "all", finished[1], status=1)
    assert [run["passed"] for run in again["runs"]] == [True, False, True]
    assert ElementTree.parse(tricot.folder / "all/conformance.xml").findall(".//failure")
    seen = inspect_page(
        tricot.folder / "all/conformance.html",
        """const texts = (query) => [...document.querySelectorAll(query)].map((n) => n.textContent);
        return {rows: [...document.querySelectorAll("#matrix tr")].map((row) =>
                    [...row.cells].map((cell) => cell.textContent)),
                failures: texts("#failures details"), evidence: texts("#evidence").join()};""",
    )
    assert ["verdict", "passed", "FAILED"] in seen["rows"]
    assert ["pressure", "7/7", "0/7, 7 failed"] in seen["rows"]
    assert re.search(r"bits 0x\w{8}, got 0x\w{8}; 1 of \d+ values differ", seen["failures"][0])
    assert "-cl-std=CL1.2" in seen["evidence"]
    assert any(row[0].startswith("kernelEach kernel alone") for row in seen["rows"])
    assert_fits_a_phone(
        tricot.folder / "all/conformance.html", "h3, #matrix tbody tr:not(.subject) td"
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": "tricot-bench"}, "not a result of conform"),
        ({"version": 2}, "has version 2"),
        ({"devices": [3]}, "damaged"),
        ({"runs": []}, "damaged"),
        ({"machine": None}, "damaged"),
    ],
)
def test_damaged_results_are_refused(tricot, write_scene, change, words):
    path = write_scene(json.loads(STORED.read_text(encoding="utf-8")) | change)
    assert words in tricot.error("conform", "--merge", path)
