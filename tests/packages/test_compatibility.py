"""Programs built against the headers of version 0.1, in frozen/, still work."""

import headers
import pytest
from headers import CURRENT, FROZEN
from packaged import CONSUMER, MINIMAL, compile_against, install, minimal_hash, run


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return install(tmp_path_factory.mktemp("prefix"))


def test_old_programs_get_the_hash_that_new_ones_get(prefix, tmp_path):
    def output(source, include, *arguments):
        return run(compile_against(prefix, source, tmp_path / "program", include), *arguments)

    assert output(MINIMAL / "minimal.c", FROZEN) == minimal_hash()
    assert output(CONSUMER / "scene_hash.c", FROZEN, MINIMAL / "minimal.json") == minimal_hash()
    every_struct = CONSUMER / "every_struct.c"
    assert output(every_struct, FROZEN) == output(every_struct, CURRENT)


def test_every_function_keeps_its_signature():
    assert headers.functions(FROZEN).items() <= headers.functions(CURRENT).items()


def test_every_enumerator_keeps_its_value():
    for name, members in headers.enumerations(FROZEN).items():
        assert members.items() <= headers.enumerations(CURRENT)[name].items()


def test_structs_grow_only_at_the_end_and_only_if_they_carry_their_size():
    for name, old in headers.structs(FROZEN).items():
        new = headers.structs(CURRENT)[name]
        assert new["fields"][: len(old["fields"])] == old["fields"], name
        assert old["fields"][0][0] == "size" or new == old, name


def test_no_struct_has_tail_padding_in_which_a_new_field_could_hide():
    for name, struct in headers.structs(CURRENT).items():
        _, offset, length, _ = struct["fields"][-1]
        assert offset + length == struct["size"], name
