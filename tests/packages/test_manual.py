"""The manual: its tutorial and examples run as written, and its links and names exist."""

import json
import os
import re
import shutil

import pytest
from packaged import MINIMAL, compile_against, install, library_folder, run

from conftest import ROOT, VULKAN_IF_FULL

README = ROOT / "README.md"
INDEX = ROOT / "docs/README.md"
TUTORIAL = ROOT / "docs/tutorial.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))

BY_PASS = """
#include <stdio.h>
#include <stdlib.h>
#include <tricot/inspect.h>
EXAMPLE
static void show(const char *pass, const tricot_buffer_info *buffer, const double *values) {
    printf("%s %s\\n", pass, buffer->name);
}
int main(void) {
    uint64_t hashes[2] = {0, 1};
    for (int i = 0; i < 2; i++) {
        tricot_world *world;
        tricot_world_create(NULL, &world, NULL);
        tricot_world_add_grid(world, NULL, NULL, NULL, NULL);
        i ? step_by_pass(world, show) : (void)tricot_world_step(world, 1);
        tricot_world_hash(world, &hashes[i]);
    }
    puts(hashes[0] == hashes[1] ? "same" : "different");
}
"""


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
        **VULKAN_IF_FULL,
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


def test_the_api_page_runs_a_scene(prefix, tmp_path):
    source = tmp_path / "scene.c"
    example = blocks(ROOT / "docs/api.md", "c")[-1]
    source.write_text(f"#include <stdio.h>\n#include <tricot/io.h>\nint main(void) {{{example}}}")
    program = compile_against(prefix, source, tmp_path / "scene")
    assert "cannot read flag.json" in run(program, cwd=tmp_path)
    shutil.copy(MINIMAL / "minimal.json", tmp_path / "flag.json")
    assert run(program, cwd=tmp_path) == ""
    expected = run(prefix / "bin/tricot", "run", tmp_path / "flag.json", "--obj", "/dev/stdout")
    assert (tmp_path / "flag.obj").read_text().strip() == expected


def test_stepping_by_pass_equals_a_step(prefix, tmp_path):
    source = tmp_path / "passes.c"
    source.write_text(BY_PASS.replace("EXAMPLE", *blocks(ROOT / "docs/porting.md", "c")))
    *written, verdict = run(compile_against(prefix, source, tmp_path / "passes")).splitlines()
    assert {"links displacement", "commit position"} <= set(written)
    assert verdict == "same"


@each_page
def test_every_link_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), f"{target}#{anchor}"


def test_the_index_leads_to_every_page():
    assert set(PAGES) - {target for target, _ in links(INDEX)} <= {README, INDEX}


@each_page
def test_every_function_that_is_named_is_declared(page):
    headers = "".join(path.read_text() for path in ROOT.glob("include/**/*.*"))
    declared = set(re.findall(r"\w+", headers))
    named = set(re.findall(r"\btricot_[a-z]\w+\b(?!\*)", page.read_text()))
    assert not named - declared - {"tricot_check", "tricot_pytest", "tricot_slow"}  # CMake's
