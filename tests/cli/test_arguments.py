"""The command line that every subcommand shares."""

import re
import shutil

import pytest

from conftest import ROOT, SCENES, Tricot

COMMANDS = sorted(path.stem for path in (ROOT / "cli" / "commands").glob("*.c"))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(tricot, command):
    assert f"\n  {command} " in tricot("--help").stdout
    assert tricot(command, "--help").stdout.startswith(f"Usage: tricot {command} ")
    assert tricot("help", command).stdout == tricot(command, "-h").stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_a_commands_page_has_every_option(tricot, command):
    """The table in command.md names the page. The common options are in command.md itself."""
    overview = (ROOT / "docs" / "command.md").read_text(encoding="utf-8")
    page = re.search(rf"^\|[^|]*`{command}\b.*\]\((.*)\) \|$", overview, re.M)[1]
    manual = overview.partition("## Common options")[2].partition("## Exit status")[0]
    manual += overview if page == "#run" else (ROOT / "docs" / page).read_text(encoding="utf-8")
    options = re.findall(r"^  (?:-\w, )?(--[a-z-]+)", tricot(command, "--help").stdout, re.M)
    assert "--json" in options
    assert [option for option in options if not re.search(rf"{option}\b", manual)] == []


def test_the_version_is_printed(tricot):
    assert re.match(r"tricot \d+\.\d+\.\d+ ", tricot("--version").stdout)


def test_no_command_is_bad_usage(tricot):
    assert tricot(status=2).stderr.startswith("Usage:")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rnu", "the nearest is run"),
        ("--json run", "a command comes before --json"),
        ("run", "run needs SCENE"),
        ("run banner flag", 'unexpected argument "flag"'),
        ("run banner --setps 1", "the nearest is --steps"),
        ("run banner --steps", "--steps needs a value"),
        ("run banner --obj --json", "--obj needs a value"),
        ("run banner --json=1", "--json takes no value"),
        ("run banner --steps -1", 'whole number from 0 to 4294967295, not "-1"'),
        ("run banner --steps 1x", 'not "1x"'),
        ("run banner --threads 99999999999999999999", "--threads must be a whole number"),
        ("run banner --math quick", 'must be strict or fast, not "quick"'),
        ("run banner --group-size 48", "32, 64, 128 or 256"),
        ("run banner --backend cuda", "cuda"),
        ("run banner --simd mmx", "mmx"),
        ("run banner --every 2", "--every needs --trace or --gltf"),
        ("run banner --trace t --every 0", "--every must be a whole number from 1"),
        ("run banner --trace t --trace-passes 121", "--trace-passes 121 is not a step"),
        ("run gone.json", "cannot read gone.json: No such file"),
        ("run .", "it is a folder"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(tricot, arguments, message):
    assert message in tricot.error(*arguments.split())


def test_options_go_anywhere_in_either_form(tricot, write_scene):
    write_scene({"cloths": [{"grid": {"columns": 2, "rows": 2}}]}, "-odd.json")
    assert tricot.json("run", "--steps=9", "banner", "--steps", 3)["steps"] == 3
    assert "4 particles" in tricot("run", "--steps=1", "--", "-odd.json").stdout


def test_a_file_wins_over_a_bundled_scene_of_its_name(tricot, write_scene):
    write_scene({"cloths": [{"grid": {"columns": 2, "rows": 2}}]}, "banner")
    assert tricot.json("run", "banner")["particles"] == 4


def test_an_installed_program_uses_the_scenes_beside_it(tricot, tmp_path, write_scene):
    (tmp_path / "bin").mkdir()
    program = shutil.copy(tricot.program, tmp_path / "bin")
    with open(program, "rb") as file:
        if file.read(2) == b"#!":
            pytest.skip("TRICOT is a launcher, which cannot be moved")
    shutil.copytree(SCENES, tmp_path / "share" / "tricot" / "scenes")
    write_scene({"cloths": [{"grid": {"columns": 2}}]}, "share/tricot/scenes/local.json")
    assert Tricot(program, tmp_path).json("run", "local")["particles"] == 64


@pytest.mark.parametrize(
    "arguments",
    [
        "run scene.json --obj ./scene.json",
        "run scene.json --trace ./scene.json",
        "run scene.json --trace out --obj out",
        "compare banner scene.json --report ./scene.json",
        "compare scene.json --junit ./scene.json",
        "compare scene.json --report out --junit out",
        "bench scene.json --report ./scene.json",
    ],
)
def test_no_output_replaces_an_input_or_another_output(tricot, write_scene, tmp_path, arguments):
    scene = write_scene({"steps": 2, "cloths": [{"grid": {"columns": 2, "rows": 2}}]})
    before = scene.read_text()
    assert "would overwrite" in tricot.error(*arguments.split())
    assert (list(tmp_path.iterdir()), scene.read_text()) == ([scene], before)


def test_a_full_standard_output_exits_3(tricot):
    with open("/dev/full", "w") as full:
        assert "standard output" in tricot.error("--help", status=3, stdout=full)
