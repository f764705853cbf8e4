"""Two local MPI ranks share a sweep, and a launch that cannot be shared is refused."""

import os
import shutil
import signal
import subprocess

import pytest
from sweeping import (
    ENDLESS,
    GUSTY,
    VERSION_1,
    faulty,
    reproducible,
    results_of,
    save_plan,
    saved_report,
    wait_for_results,
)

from conftest import BACKENDS, VULKAN_IF_FULL, Tricot

LAUNCHERS = ["OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"]
# Containers run the tests as root, and may have one core.
FLAGS = [
    "--allow-run-as-root",
    "--oversubscribe",
    "--bind-to",
    "none",
    "--mca",
    "btl",
    "self,vader",
]
needs_mpi = pytest.mark.skipif(
    os.environ.get("TRICOT_HAS_MPI") == "0" or not shutil.which("mpirun"),
    reason="it needs a build with Open MPI (Debian: libopenmpi-dev openmpi-bin)",
)


class TwoRanks(Tricot):
    def command(self, *arguments):
        return ["mpirun", *FLAGS, "-np", "2", *super().command(*arguments)]


@pytest.fixture
def ranks(tricot):
    return TwoRanks(tricot.program, tricot.folder)


@needs_mpi
def test_two_ranks_do_each_run_once_and_merge_to_the_serial_report(tricot, ranks):
    shared = ranks.json("sweep", VERSION_1, "-o", "shared")
    assert {result["execution"]["rank"] for result in results_of(shared)} == {0, 1}
    assert (tricot.folder / "shared" / "journal.jsonl").read_text().count("\n") == 32
    assert reproducible(shared) == reproducible(tricot.json("sweep", VERSION_1))
    assert tricot.json("sweep", VERSION_1, "-o", "shared") == shared


@needs_mpi
def test_results_are_kept_while_the_first_rank_is_busy_and_survive_a_stop(tricot, ranks):
    plan = save_plan(tricot, {**ENDLESS, "settings": {"steps": [10**9, 1, 2, 3, 10**9 + 1]}})
    with subprocess.Popen(ranks.command("sweep", plan), cwd=tricot.folder) as process:
        try:
            wait_for_results(process, tricot.folder / "plan.sweep" / "journal.jsonl", 3)
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode != 0
    assert not saved_report(tricot)["complete"]
    save_plan(tricot, {**ENDLESS, "settings": {"steps": [1, 2, 3, 4, 5]}})
    assert "2 new, 3 reused" in ranks("sweep", plan).stdout


@needs_mpi
@pytest.mark.skipif("opencl" not in BACKENDS, reason="OpenCL is not under test")
def test_ranks_pick_devices_by_local_rank(tricot, ranks):
    """PoCL is made to offer two devices. A number in the plan holds for every rank."""
    two_devices = {"POCL_DEVICES": "basic basic", **VULKAN_IF_FULL}
    devices = tricot.json("devices", env=two_devices)["devices"]
    software = [d["software"] for d in devices if d["backend"].startswith("opencl:")]
    if software[:2] != [software[0]] * 2:
        pytest.skip("it needs two OpenCL devices of one kind")
    plan = {"scenes": [str(GUSTY)], "steps": 1, "seeds": [1, 2]}
    for backend, expected in [("opencl", ["opencl:0", "opencl:1"]), ("opencl:0", ["opencl:0"] * 2)]:
        name = save_plan(tricot, {**plan, "backends": [backend]})
        results = results_of(ranks.json("sweep", name, env=two_devices))
        assert [result["execution"]["backend"] for result in results] == expected


@needs_mpi
def test_a_bad_plan_is_reported_once_and_ends_every_rank(tricot, ranks):
    message = ranks.error("sweep", save_plan(tricot, {"scenes": []}), timeout=120)
    assert message.count("tricot: error: ") == 1


@needs_mpi
def test_only_a_launch_needs_the_mpi_library(tricot):
    assert b"libmpi" not in subprocess.check_output(["readelf", "--dynamic", tricot.program])
    absent = {"TRICOT_MPI_LIBRARY": str(tricot.folder / "libabsent.so")}
    plan = save_plan(tricot, {"scenes": [str(GUSTY)]})
    message = tricot.error("sweep", plan, env={**absent, LAUNCHERS[0]: "2"}, status=3)
    assert "Open MPI cannot be loaded" in message and "libabsent.so" in message
    assert tricot.json("sweep", plan, env={**absent, LAUNCHERS[0]: "1"})["passed"]


@needs_mpi
def test_a_launcher_of_another_mpi_is_refused(tricot):
    assert "alone" in tricot.error("sweep", VERSION_1, env={"PMI_SIZE": "2"}, status=3)
    assert not os.listdir(tricot.folder)


@pytest.mark.parametrize("variable", LAUNCHERS)
def test_a_build_without_mpi_refuses_to_run_everything_on_every_rank(tricot, variable):
    message = faulty(tricot).error("sweep", VERSION_1, env={variable: "2"}, status=3)
    assert f"{variable} says that 2 processes" in message and "this build has no MPI" in message
    assert not os.listdir(tricot.folder)
