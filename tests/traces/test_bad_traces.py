"""A file that is truncated, damaged, malformed or no trace at all gets one clear error."""

import random
import shutil
import struct

import h5py
import numpy as np
import pytest
from fuzz_seeds import copy_plainly
from tracing import BUSY, HERE, edited

from conftest import FULL


@pytest.fixture
def good(tricot, tmp_path):
    tricot("run", BUSY, "--steps", 3, "--trace", "good.vtkhdf")
    return tmp_path / "good.vtkhdf"


@pytest.fixture
def refused(tricot, tmp_path, good):
    """Asserts that every reader refuses bad.vtkhdf in one line that names it and the cause."""

    def check(cause):
        for command in (
            ("verify", "bad.vtkhdf"),
            ("diff", good, "bad.vtkhdf"),
            ("view", "bad.vtkhdf", "-o", "a.html"),
            ("run", BUSY, "--resume", "bad.vtkhdf", "--trace", "new.vtkhdf"),
        ):
            errors = [line for line in tricot.error(*command).splitlines() if "warning" not in line]
            assert len(errors) == 1 and "bad.vtkhdf" in errors[0] and cause in errors[0], command
        assert not list(tmp_path.glob("a.html*")) + list(tmp_path.glob("new.*"))

    return check


@pytest.fixture
def known_leak(monkeypatch, tmp_path):
    """HDF5 1.10 leaks an object header that it finds damaged."""
    (tmp_path / "leaks.txt").write_text("leak:libhdf5\n")
    monkeypatch.setenv("LSAN_OPTIONS", "suppressions=leaks.txt:print_suppressions=0")


def test_files_of_other_kinds(refused, tmp_path):
    bad = tmp_path / "bad.vtkhdf"
    refused("No such file")
    bad.mkdir()
    refused("Is a directory")
    bad.rmdir()
    bad.write_bytes(b"")
    refused("empty")
    shutil.copy(BUSY, bad)
    refused("no HDF5 file")
    with h5py.File(bad, "w") as foreign:
        foreign["VTKHDF/Points"] = np.zeros((4, 3))
    refused("without the group /Tricot")


@pytest.mark.parametrize("kept", [20, 100, 10_000, -1000, -1])
def test_a_truncated_trace(refused, tmp_path, good, kept):
    (tmp_path / "bad.vtkhdf").write_bytes(good.read_bytes()[:kept])
    refused("truncated")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("format_version", 2, "format version 2"),
        ("format_version", "1", "not one integer"),
        ("format_version", [1, 1], "not one integer"),
        ("solver_revision", None, "lacks the attribute solver_revision"),
        ("solver_revision", -1, "solver_revision is -1"),
        ("math", "quick", "not strict or fast"),
        ("precision", 16, "not 32 or 64"),
        ("device", 3, "not one string"),
    ],
)
def test_a_bad_attribute(refused, tmp_path, good, name, value, cause):
    with edited(good, tmp_path / "bad.vtkhdf") as trace:
        del trace["Tricot"].attrs[name]
        if value is not None:
            trace["Tricot"].attrs[name] = value
    refused(cause)


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("VTKHDF/Points", lambda old: None, "lacks /VTKHDF/Points"),
        ("VTKHDF/Points", lambda old: old[:-1], "the trace's frames need"),
        ("VTKHDF/Points", lambda old: old[:, :2], "the trace's frames need"),
        ("VTKHDF/Points", lambda old: old.reshape(4, -1, 3), "not an array of rows"),
        ("VTKHDF/Points", lambda old: old.astype(int), "holds integers"),
        ("VTKHDF/Points", lambda old: old.astype("f2"), "float32 nor float64"),
        ("VTKHDF/Points", lambda old: h5py.ExternalLink("good.vtkhdf", "VTKHDF/Points"), "Points"),
        ("VTKHDF/NumberOfPoints", lambda old: [2**40], "must be from 1 to"),
        ("VTKHDF/Connectivity", lambda old: old[:-1], "three particles a triangle"),
        ("VTKHDF/NumberOfCells", lambda old: old + 1, "three particles a triangle"),
        ("VTKHDF/Steps/ConnectivityIdOffsets", lambda old: old - 3, "frame 0 lie outside"),
        ("Tricot/steps", lambda old: old[::-1], "must rise"),
        ("Tricot/steps", lambda old: old[:0], "no frames"),
        ("Tricot/state_offsets", lambda old: old * 2, "/Tricot/states has"),
        ("Tricot/scene", lambda old: "{}", "not an array of rows"),
    ],
)
def test_a_bad_table(refused, tmp_path, good, name, change, cause):
    with edited(good, tmp_path / "bad.vtkhdf") as trace:
        new = change(trace[name][:])
        del trace[name]
        if new is not None:
            trace[name] = new
    refused(cause)


def test_a_table_that_claims_terabytes(refused, tmp_path, good):
    with edited(good, tmp_path / "bad.vtkhdf") as trace:
        del trace["Tricot/scene"]
        trace.create_dataset("Tricot/scene", (2**42,), "u1", chunks=(1024,))
    refused("more rows than the file can hold")


@pytest.mark.parametrize(
    ("scene", "cause"),
    [(b"{", "scene is unreadable"), ((HERE / "tiny.json").read_bytes(), "scene has 4")],
)
def test_a_scene_that_does_not_fit_the_frames(tricot, tmp_path, good, scene, cause):
    with edited(good, tmp_path / "bad.vtkhdf") as trace:
        del trace["Tricot/scene"]
        trace["Tricot/scene"] = np.frombuffer(scene, "u1")
    assert cause in tricot.error("verify", "bad.vtkhdf")


def test_a_triangle_that_leaves_the_cloth(tricot, tmp_path, good):
    with edited(good, tmp_path / "bad.vtkhdf") as trace:
        trace["VTKHDF/Connectivity"][4] = 10**6
    assert "triangle 1 uses particle" in tricot.error("view", "bad.vtkhdf", "-o", "a.html")


@pytest.fixture
def unguarded(good, tmp_path):
    """The bytes of a trace as h5py writes it by default, with no checksums."""
    copy_plainly(good, tmp_path / "bad.vtkhdf", "earliest")
    return bytearray((tmp_path / "bad.vtkhdf").read_bytes())


def test_an_integer_type_that_claims_gigabytes(refused, tmp_path, unguarded):
    int64 = struct.pack("<4BI2H", 0x10, 8, 0, 0, 8, 0, 64)
    with h5py.File(tmp_path / "bad.vtkhdf") as trace:
        header = h5py.h5o.get_info(trace["Tricot/steps"].id).addr
    struct.pack_into("<I", unguarded, unguarded.index(int64, header) + 4, 2**29)
    (tmp_path / "bad.vtkhdf").write_bytes(unguarded)
    refused("/Tricot/steps holds neither")


def test_a_compact_table_that_lacks_its_values(refused, tmp_path, unguarded):
    with h5py.File(tmp_path / "bad.vtkhdf") as trace:
        contiguous = struct.pack("<2BQ", 3, 1, trace["VTKHDF/Points"].id.get_offset())
    struct.pack_into("<2BH", unguarded, unguarded.index(contiguous), 3, 0, 0)
    (tmp_path / "bad.vtkhdf").write_bytes(unguarded)
    refused("damaged")


def test_a_chunk_that_is_too_short(refused, tmp_path, good):
    path = tmp_path / "bad.vtkhdf"
    copy_plainly(good, path, "earliest", chunks=True)
    with h5py.File(path) as trace:
        chunk = trace["VTKHDF/Points"].id.get_chunk_info(0)
    entries = [struct.pack("<I28xQ", size, chunk.byte_offset) for size in (chunk.size, 4)]
    path.write_bytes(path.read_bytes().replace(*entries))
    refused("/VTKHDF/Points has a chunk of the wrong size")


@pytest.mark.usefixtures("known_leak")
def test_an_object_header_that_claims_gigabytes(refused, tmp_path, unguarded):
    with h5py.File(tmp_path / "bad.vtkhdf") as trace:
        header = h5py.h5o.get_info(trace["Tricot"].id).addr
    struct.pack_into("<I", unguarded, header + 8, 2**31)
    (tmp_path / "bad.vtkhdf").write_bytes(unguarded)
    refused("damaged")


def test_an_attribute_that_is_longer_than_its_header(refused, tmp_path, unguarded):
    """HDF5 1.10 copies as many bytes as the type claims, and crashes."""
    its_type = unguarded.index(b"format_version\0") + 16
    struct.pack_into("<I", unguarded, its_type + 4, 2**29)
    (tmp_path / "bad.vtkhdf").write_bytes(unguarded)
    refused("damaged")


def test_a_string_that_lies_outside_its_heap(refused, tmp_path, unguarded):
    """HDF5 1.10 follows the index and crashes. Whichever HDF5 is used, the trace is refused."""
    reference = struct.pack("<IQ", len("of variable length"), unguarded.index(b"GCOL"))
    struct.pack_into("<I", unguarded, unguarded.rindex(reference) + len(reference), 2**31)
    (tmp_path / "bad.vtkhdf").write_bytes(unguarded)
    refused("damaged")


@pytest.mark.skipif(not FULL, reason="it waits for the time limit, and runs with --full")
def test_a_heap_that_never_ends(tricot, tmp_path, unguarded):
    struct.pack_into("<16x", unguarded, unguarded.index(b"GCOL") + 16)
    (tmp_path / "bad.vtkhdf").write_bytes(unguarded)
    assert "damaged" in tricot.error("verify", "bad.vtkhdf")


@pytest.mark.usefixtures("known_leak")
def test_a_flipped_bit_is_never_taken_for_divergence(tricot, tmp_path, good):
    """It lies either in something that `verify` does not read, or under a checksum."""
    original = good.read_bytes()
    generator = random.Random(1)
    statuses = set()
    for _ in range(400 if FULL else 40):
        damaged = bytearray(original)
        damaged[generator.randrange(len(damaged))] ^= 1 << generator.randrange(8)
        (tmp_path / "bad.vtkhdf").write_bytes(damaged)
        statuses.add(tricot("verify", "bad.vtkhdf", status=None).returncode)
    assert statuses == {0, 2}
