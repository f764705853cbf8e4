"""A C program captures itself, and the command runs, compares, times, traces and shows that."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import numpy as np
import pytest
from browser import inspect_page

from conftest import FLOAT32_BACKENDS, GPU_BACKENDS, ROOT

FIXTURE = Path(__file__).parent / "format-1.capture"
STEPS = 34
MASK = 2**64 - 1
OPENING, HASH = 1, 4


@pytest.fixture
def play(tmp_path):
    """Runs the program, which writes game.capture, and gives the hash that it printed."""

    def run(backend="cpu", ending="hash"):
        command = [os.environ["TRICOT_CAPTURE_PROGRAM"], backend, "game.capture", ending]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == (3 if ending == "crash" else 0), done.stderr
        return done.stdout.strip()

    return run


def read_records(path):
    """Each record's number and words, by docs/captures.md."""
    words = np.fromfile(path, "<u8").tolist()
    records, at = [], 2
    while at < len(words):
        records.append((words[at] & 0xFFFFFFFF, words[at + 2 : at + 2 + words[at + 1]]))
        at += 3 + words[at + 1]
    return records


def mix(state, word):
    z = ((state ^ word) + 0x9E3779B97F4A7C15) & MASK
    z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & MASK
    z = ((z ^ z >> 27) * 0x94D049BB133111EB) & MASK
    return z ^ z >> 31


def write_records(path, records, version=1):
    words = [int.from_bytes(b"TRICOTCP", "little"), version]
    checksum = mix(mix(0, words[0]), words[1])
    for number, contents in records:
        for word in [(mix(number, len(contents)) << 32) & MASK | number, len(contents), *contents]:
            words.append(word)
            checksum = mix(checksum, word)
        words.append(checksum)
        checksum = mix(checksum, checksum)
    np.array(words, "<u8").tofile(path)


def test_a_program_replays_to_its_own_hash(tricot, play, backend):
    own = play("cpu-f64" if backend == "cpu-f64" else "cpu")
    result = tricot.json("run", "game.capture", "--backend", backend, "--threads", 1)
    assert (result["hash"], result["steps"], result["finite"]) == (own, STEPS, True)
    capture = result["capture"]
    assert capture["matches"] and capture["must_match"] and capture["complete"]
    assert capture["hash"] == own and capture["hashes_compared"] == capture["hashes"] > 1


@pytest.mark.parametrize("gpu", GPU_BACKENDS[:1])
def test_a_program_on_a_gpu_replays_on_the_cpu(tricot, play, gpu):
    own = play(gpu)
    text = tricot("run", "game.capture").stdout
    assert f"from {gpu}, strict math" in text and "matches the program" in text and own in text


def test_the_program_makes_every_edit(play, tmp_path):
    play()
    tables = [tomllib.loads(path.read_text()) for path in ROOT.glob("core/**/calls.toml")]
    edits = {name: number for table in tables for name, number in table.get("edits", {}).items()}
    made = {number for number, _ in read_records(tmp_path / "game.capture")}
    assert [name for name, number in edits.items() if number not in made] == []


def test_format_1_still_replays(tricot):
    result = tricot.json("run", FIXTURE)
    assert (result["steps"], result["particles"], result["finite"]) == (STEPS, 32, True)
    assert result["capture"]["hash"] == "daab33b2e1fdcf8e"
    assert result["capture"]["matches"] or result["solver_revision"] > 2


def test_another_hash_fails_the_run_unless_the_arithmetic_differs(tricot, play, tmp_path):
    play()
    assert (
        "as it may with another precision"
        in tricot("run", "game.capture", "--backend", "cpu-f64").stdout
    )
    records = read_records(tmp_path / "game.capture")
    next(words for number, words in records if number == HASH)[0] ^= 1
    write_records(tmp_path / "wrong.capture", records)
    done = tricot("run", "wrong.capture", status=1)
    assert "differs from the program after step 12" in done.stdout
    assert "after step 12 the hash is" in done.stderr
    assert records[0][0] == OPENING
    records[0][1][1] = 1
    write_records(tmp_path / "fast.capture", records)
    capture = tricot.json("run", "fast.capture")["capture"]
    assert (capture["math"], capture["matches"], capture["must_match"]) == ("fast", False, False)


def test_a_program_that_crashed_leaves_every_step(tricot, play):
    play()
    whole = tricot.json("run", "game.capture", "--steps", 16)
    play(ending="crash")
    assert "the capture stops after step 16" in tricot("run", "game.capture").stderr
    result = tricot.json("run", "game.capture")
    assert result["hash"] == whole["hash"] and not result["capture"]["complete"]


def test_a_program_that_tidies_up_is_held_to_its_last_step(tricot, play):
    assert play(ending="tidy") == ""
    result = tricot.json("run", "game.capture")
    assert (result["capture"]["step"], result["capture"]["hash"]) == (STEPS, result["hash"])
    assert len(result["cloths"]) == 2 and result["cloths"][0]["pin_force"] is not None


def test_what_cannot_be_done_is_refused(tricot, tmp_path):
    shutil.copy(FIXTURE, tmp_path / "a.capture")
    assert "has no keys to set" in tricot.error("run", "a.capture", "--set", "steps=3")
    assert "would overwrite" in tricot.error("run", "a.capture", "--obj", "a.capture")
    assert "is a capture, which" in tricot.error("view", "a.capture", "-o", "a.capture")
    assert "compares traces" in tricot.error("view", "a.capture", "-o", "a", "--against", "b")
    records = read_records(FIXTURE)
    write_records(tmp_path / "new.capture", records, version=2)
    assert "has format 2" in tricot.error("run", "new.capture")
    write_records(tmp_path / "new.capture", [records[0], (999, [])])
    assert "call numbered 999" in tricot.error("run", "new.capture")
    write_records(tmp_path / "new.capture", [records[0], (17, [60, *[0] * 60])])
    assert "tricot_air of 60 fields" in tricot.error("run", "new.capture")
    write_records(tmp_path / "bad.capture", [records[0], (26, [7])])
    message = tricot.error("run", "bad.capture")
    assert "replaying tricot_cloth_remove after step 0: this world has no cloth 7" in message


@pytest.mark.parametrize("options", [[], ["--window", 3], ["--mode", "free"]])
def test_compare_follows_cloths_that_come_and_go(tricot, options):
    backends = ["cpu-f64", *FLOAT32_BACKENDS[: 1 if options else None]]
    listed = ["--backends", ",".join(backends), "--threads", 1]
    findings = tricot.json("compare", FIXTURE, *listed, *options, "--report", "report.html")
    rounding, *exact = findings["results"]
    assert findings["passed"] and not rounding["identical"] and rounding["steps"] == STEPS
    assert exact and all(result["identical"] for result in exact)


def test_bench_repeats_a_window_of_it(tricot):
    options = ["--backend", "cpu", "--threads", 1, "--repeats", 2]
    (result,) = tricot.json("bench", FIXTURE, *options)["results"]
    assert result["repeatable"] and result["particles"] > 0 and result["steps"] == STEPS
    assert "has no cloth in the step" in tricot.error("bench", FIXTURE, *options, "--steps", 2)
    assert "has no cloth in the step" in tricot.error("bench", FIXTURE, "--cost", "--steps", 2)


LOOK = """
const seen = frames.map((_, index) => {
  show(index);
  return { parts: control("parts").textContent, corners: frames[index].triangles.length };
});
return { seen, last: [...unpackPositions(frames.at(-1).positions)] };
"""


def test_view_shows_cloths_and_colliders_that_come_and_go(tricot, play, tmp_path):
    play(ending="tidy")
    assert tricot.json("view", "game.capture", "-o", "game.html")["frames"] == STEPS + 1
    page = inspect_page(tmp_path / "game.html", LOOK)
    counts = [sum(map(int, re.findall(r"(\d+) particles", x["parts"]))) for x in page["seen"]]
    assert list(dict.fromkeys(counts)) == [0, 32, 68, 64, 60] and counts[-1] == 32
    assert {x["corners"] // 3 for x in page["seen"]} == {0, 36, 35, 83, 65, 59}  # one is cut
    assert "convex" in page["seen"][3]["parts"] and "convex" not in page["seen"][-1]["parts"]
    points = np.reshape(page["last"], (-1, 3)) + np.array([0, 0.125, 0])
    assert np.allclose(points, tricot.positions("game.capture"), atol=1e-4)


@pytest.mark.skipif(not os.environ.get("TRICOT_HAS_TRACES"), reason="this build has no traces")
@pytest.mark.parametrize(("first", "last", "frames"), [(0, 16, 14), (26, STEPS, 9)])
def test_a_stretch_of_it_is_traced_and_verified(tricot, first, last, frames):
    stretch = ["--trace-from", first, "--steps", last, "--trace-passes", last - 1]
    ran = tricot.json("run", FIXTURE, "--trace", "a.vtkhdf", *stretch)
    verdict = tricot.json("verify", "a.vtkhdf")
    assert verdict["identical"] and verdict["trace"]["frames"] == frames
    assert tricot.json("view", "a.vtkhdf", "-o", "a.html")["frames"] == frames
    resumed = tricot.json("run", FIXTURE, "--resume", "a.vtkhdf")
    assert resumed["hash"] == tricot.json("run", FIXTURE)["hash"] and ran["steps"] == last


@pytest.mark.skipif(not os.environ.get("TRICOT_HAS_TRACES"), reason="this build has no traces")
def test_a_trace_says_where_the_cloths_change(tricot):
    message = tricot.error("run", FIXTURE, "--trace", "a.vtkhdf")
    assert "changed by step 17" in message and "--trace-from" in message
    assert "no cloth to trace" in tricot.error("run", FIXTURE, "--trace", "a.vtkhdf", "--steps", 2)
