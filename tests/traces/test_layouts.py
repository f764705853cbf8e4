"""Pass records are compared in today's buffer layout, and reported if they are in a later one."""

import h5py
import pytest
from tracing import BUSY, record_count


@pytest.fixture
def trace(tricot, tmp_path):
    tricot("run", BUSY, "--steps", 2, "--trace-passes", 2, "--trace", "a.vtkhdf")
    return tmp_path / "a.vtkhdf"


def test_records_that_name_no_layout_have_todays(tricot, trace):
    with h5py.File(trace, "r+") as file:
        del file["Tricot/Passes/2"].attrs["buffer_layout"]
    result = tricot.json("verify", trace)
    assert (result["pass_records"], result["left_out"]) == (record_count(trace), [])


def test_a_later_layout_is_reported_and_its_frames_verified(tricot, trace):
    with h5py.File(trace, "r+") as file:
        file["Tricot/Passes/2"].attrs["buffer_layout"] += 1
    for command in [("verify", trace), ("diff", trace, trace)]:
        result = tricot.json(*command)
        assert (result["frames"], result["pass_records"]) == (3, 0)
        (entry,) = result["left_out"]
        assert entry["reason"] == "later-layout"
        text = tricot(*command).stdout
        assert f"left out {entry['pass_records']} pass records" in text
        assert f"{entry['message']}: {' '.join(entry['buffers'])}\n" in text


def test_diff_follows_keyframes_that_change_the_dispatches(tricot, tmp_path):
    """The sheet's pins are released before step 18."""
    tricot("run", BUSY, "--trace-passes", 18, "--trace", "a.vtkhdf")
    result = tricot.json("diff", "a.vtkhdf", "a.vtkhdf")
    assert result["identical"] and result["pass_records"] == record_count(tmp_path / "a.vtkhdf")
