"""`tricot bench --cost` counts what can be worked out by hand, and holds the shapes to targets."""

import pytest

from conftest import FULL, FUSING_BACKENDS, GPU_BACKENDS


def count(tricot, scene, *options):
    return tricot.json("bench", "--cost", scene, "--steps", 4, *options)["costs"]


def test_a_small_cloth_takes_one_launch_with_a_barrier_for_each_dispatch(tricot):
    fused, plain = count(tricot, "hang-32")
    assert (fused["shape"], plain["shape"], fused["step"]) == ("fused", "plain", 3)
    assert (fused["launches"], fused["barriers"]) == (1, plain["dispatches"])
    assert (plain["launches"], plain["barriers"]) == (plain["dispatches"], 0)
    assert fused["longest_thread"] == fused["critical_path"] > plain["critical_path"]
    assert plain["longest_thread"] == plain["longest_item"] == fused["longest_item"]
    # One launch can read and write no more than the whole of memory.
    assert fused["bytes"] <= 2 * 1024 * fused["bytes_per_particle"] < plain["bytes"]


def test_a_further_iteration_moves_the_bytes_that_its_links_touch(tricot):
    """Each of 6 links a particle has two ends, three constants and a multiplier, which it reads and
    writes. In each of 12 colours a particle's position and displacement are read, and one written.
    """
    options = ["hang-64", "--launches", "plain", "--set"]
    (three,), (four,) = (count(tricot, *options, f"solver.iterations={n}") for n in (3, 4))
    further = four["bytes_per_particle_substep"] - three["bytes_per_particle_substep"]
    assert further == pytest.approx(6 * 7 * 4 + 12 * 3 * 16, rel=0.03)
    assert four["launches"] - three["launches"] == 10 * 12


def test_sorting_by_weight_keeps_more_lanes_busy_in_contact(tricot):
    fused, plain = tricot.json("bench", "--cost", "pile-32")["costs"]
    assert 0 < plain["busy_contact_lanes"] < fused["busy_contact_lanes"] < 1
    assert count(tricot, "hang-8")[0]["busy_contact_lanes"] is None


@pytest.mark.parametrize("device", FUSING_BACKENDS)
@pytest.mark.parametrize("shape", ["fused", "plain"])
def test_a_device_makes_the_launches_that_are_counted(tricot, device, shape):
    (cost,) = count(tricot, "hang", "--launches", shape)
    result = tricot.json("run", "hang", "--steps", 3, "--launches", shape, "--backend", device)
    assert result["launches_per_step"] == cost["launches"]


@pytest.mark.parametrize("device", GPU_BACKENDS)
def test_only_a_software_rasteriser_takes_plain_launches_unasked(tricot, device):
    (found,) = tricot.json("bench", "hang-8", "--backend", device, "--steps", 2)["results"]
    plain = found["software"] and not device.startswith("opencl")
    assert found["launches_per_step"] == (found["dispatches_per_step"] if plain else 1)


def test_a_time_is_called_a_prediction(tricot):
    assert "prediction" in tricot("bench", "--cost", "hang-8").stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--cost", "hang-8", "--repeats", 2], "times nothing"),
        (["--cost", "--set", "solver.substeps=3"], "fixes the work"),
        (["--cost", "bullet-8"], "bullet-8"),
        (["--cost", "hang-8", "--backend", "cpu-f64"], "float32"),
        (["hang-8", "--launches", "tiled"], "fused"),
    ],
)
def test_what_cannot_be_counted_is_refused(tricot, arguments, complaint):
    assert complaint in tricot("bench", *arguments, status=None).stderr


@pytest.mark.parametrize(
    ("scene", "settings", "launches", "traffic"),
    [
        ("capes-256", [], 4, None),
        ("garment", [], 4, None),
        ("garment", ['cloths.0.material="cotton"'], 50, None),
        ("skinned-crowd-50", [], 4, None),
        ("hang-320", [], 25, 250),
        ("self-drape-320", [], 50, 450),
        ("hang-256", ["solver.coarse_levels=true"], 80, None),
    ],
)
def test_an_early_step_meets_its_target(tricot, scene, settings, launches, traffic):
    options = [f"--set={setting}" for setting in ["solver.substeps=10", *settings]]
    (cost,) = count(tricot, scene, "--launches", "fused", *options)
    assert cost["launches"] <= launches
    assert traffic is None or cost["bytes_per_particle_substep"] <= traffic


def test_a_dressed_crowd_takes_the_launches_of_a_few(tricot):
    (few,), (crowd,) = (count(tricot, f"dressed-{n}", "--launches", "fused") for n in (2, 12))
    assert crowd["particles"] == 6 * few["particles"]
    assert crowd["launches"] == few["launches"]


@pytest.mark.skipif(not FULL, reason="it counts a million particles")
def test_the_counts_meet_their_targets(tricot):
    """docs/gpu.md says why triangle contact does not."""
    targets = tricot.json("bench", "--cost", "--steps", 4, "--launches", "fused")["targets"]
    missed = {target["name"]: target["measured"] for target in targets if not target["met"]}
    assert missed.keys() == {"triangle-drape-128"}
    assert missed["triangle-drape-128"] <= 330
