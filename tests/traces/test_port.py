"""The example port, which writes its trace with h5py, is verified by step and by pass."""

import subprocess
import sys

import h5py
import pytest
from tracing import PLAIN


@pytest.fixture
def port(tricot, tmp_path):
    tricot("run", PLAIN, "--steps", 0, "--trace", "model.vtkhdf")

    def run(*options):
        command = [sys.executable, PLAIN.with_name("port.py"), "model.vtkhdf", "port.vtkhdf"]
        subprocess.run([*command, *options], cwd=tmp_path, check=True)
        return tmp_path / "port.vtkhdf"

    return run


def test_the_port_agrees_within_rounding_but_not_exactly(tricot, port):
    trace = port("--passes", "20")
    result = tricot.json("verify", trace, "--tolerance", 1e-5)
    assert (result["verdict"], result["frames"]) == ("within-tolerance", 31)
    assert result["pass_records"] >= 4 * 12 and result["trace"]["backend"] == "NumPy port"
    tricot("verify", trace, status=1)


def test_its_bug_is_found_by_step(tricot, port):
    result = tricot.json("verify", port("--bug"), "--tolerance", 1e-5, status=1)
    assert result["first_difference"]["step"] <= 2 and result["first_difference"]["pass"] is None


def test_its_bug_is_located_by_pass(tricot, port):
    step = tricot.json("verify", port("--bug"), "--tolerance", 1e-5, status=1)["first_difference"]
    trace = port("--bug", "--passes", str(step["step"]))
    difference = tricot.json("verify", trace, "--tolerance", 1e-5, status=1)["first_difference"]
    assert (difference["step"], difference["pass"]) == (step["step"], "links")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("5/1/displacment", "writes no such buffer"),
        ("5/9999/displacement", "dispatches"),
        ("5/1/displacement", "rows of 4"),
        ("0/1/displacement", "with steps from 1"),
        ("five/1/displacement", "STEP/DISPATCH/BUFFER"),
        ("5/displacement", "STEP/DISPATCH/BUFFER"),
    ],
)
def test_a_pass_record_that_fits_nothing_is_refused(tricot, port, name, cause):
    path = port("--steps", "6")
    with h5py.File(path, "r+") as trace:
        trace[f"Tricot/Passes/{name}"] = [[0.0] * 4] * 3
    assert cause in tricot.error("verify", path, "--tolerance", 1e-5)
