"""Programs built against the headers of each release, in frozen/, still work."""

import headers
import pytest
from headers import CURRENT, RELEASES
from packaged import CONSUMER, MINIMAL, compile_against, install, minimal_hash, run


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return install(tmp_path_factory.mktemp("prefix"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def frozen(request):
    return request.param


def test_old_programs_get_the_hash_that_new_ones_get(prefix, tmp_path, frozen):
    def output(source, include, *arguments):
        return run(compile_against(prefix, source, tmp_path / "program", include), *arguments)

    assert output(MINIMAL / "minimal.c", frozen) == minimal_hash()
    assert output(CONSUMER / "scene_hash.c", frozen, MINIMAL / "minimal.json") == minimal_hash()
    every_struct = CONSUMER / "every_struct.c"
    assert output(every_struct, frozen) == output(every_struct, CURRENT)


def test_this_version_s_headers_are_frozen():
    assert headers.version().rpartition(".")[0] in [folder.name for folder in RELEASES]


def test_every_function_keeps_its_signature(frozen):
    assert headers.functions(frozen).items() <= headers.functions(CURRENT).items()


def test_every_enumerator_keeps_its_value(frozen):
    for name, members in headers.enumerations(frozen).items():
        assert members.items() <= headers.enumerations(CURRENT)[name].items()


def test_structs_grow_only_at_the_end_and_only_if_they_carry_their_size(frozen):
    for name, old in headers.structs(frozen).items():
        new = headers.structs(CURRENT)[name]
        assert new["fields"][: len(old["fields"])] == old["fields"], name
        assert old["fields"][0][0] == "size" or new == old, name


def test_no_struct_has_tail_padding_in_which_a_new_field_could_hide():
    for name, struct in headers.structs(CURRENT).items():
        _, offset, length, _ = struct["fields"][-1]
        assert offset + length == struct["size"], name
