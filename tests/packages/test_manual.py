"""The manual: its tutorial and examples run as written, and its links and names exist."""

import json
import os
import re

import pytest
from packaged import compile_against, install, library_folder, run

from conftest import ROOT

README = ROOT / "README.md"
TUTORIAL = ROOT / "docs/tutorial.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return install(tmp_path_factory.mktemp("prefix"))


def blocks(page, language):
    return [text for kind, text in FENCED.findall(page.read_text()) if kind == language]


def prose(page):
    return FENCED.sub("", page.read_text())


def links(page):
    """Gives each link's file and anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub("`.*?`", "", prose(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall("^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_tutorial_does_what_it_says(prefix, tmp_path):
    (tmp_path / "table.json").write_text(*blocks(TUTORIAL, "json"))
    (tmp_path / "table.c").write_text("\n".join(blocks(TUTORIAL, "c")))
    environment = {
        "PATH": f"{prefix / 'bin'}:{os.environ['PATH']}",
        "PKG_CONFIG_PATH": library_folder(prefix) / "pkgconfig",
        "LD_LIBRARY_PATH": library_folder(prefix),
    }
    for commands in blocks(TUTORIAL, "sh"):
        output = run("sh", "-ec", commands, cwd=tmp_path, env=environment)
    scene = json.loads(run(prefix / "bin/tricot", "run", tmp_path / "table.json", "--json"))
    assert output == f"{blocks(TUTORIAL, 'text')[0]}hash on the table: {scene['hash']}"
    assert all((tmp_path / name).stat().st_size for name in ("table.html", "report.html"))


def test_the_readmes_example_hangs_a_sheet(prefix, tmp_path):
    source = tmp_path / "readme.c"
    source.write_text(
        "#include <stdio.h>\n#include <tricot/tricot.h>\n"
        "int main(void) { double frame_seconds = 0.05; float positions[3 * 32 * 32] = {0};\n"
        f"{blocks(README, 'c')[0]}"
        'printf("%f %f", positions[1], positions[3 * 16 + 1]); }'
    )
    corner, middle = map(float, run(compile_against(prefix, source, tmp_path / "readme")).split())
    assert 0.4 < middle < corner == 0.465


@each_page
def test_every_link_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), f"{target}#{anchor}"


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in links(README)}


@each_page
def test_every_function_that_is_named_is_declared(page):
    declared = set(re.findall(r"\w+", "".join(x.read_text() for x in ROOT.glob("include/*/*"))))
    named = set(re.findall(r"\btricot_[a-z]\w+\b(?!\*)", page.read_text()))
    assert not named - declared - {"tricot_check", "tricot_pytest"}  # CMake's functions
