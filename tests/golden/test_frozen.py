"""What a release wrote or shipped stays as it is: later versions must fit it, not edit it."""

import hashlib
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent.parent
LINES = (TESTS / "golden" / "frozen.sha256").read_text(encoding="utf-8").splitlines()
CHECKSUMS = {name: checksum for checksum, name in map(str.split, LINES)}


@pytest.mark.parametrize("name", CHECKSUMS)
def test_a_frozen_file_is_unchanged(name):
    checksum = hashlib.sha256((TESTS / name).read_bytes()).hexdigest()
    assert checksum == CHECKSUMS[name], "put what is new in another file"


def test_every_frozen_file_has_a_checksum():
    patterns = ["packages/frozen/**/*.h*", "**/version[0-9-]*", "*/fixtures/*", "*/layout-*/*"]
    found = {path for pattern in patterns for path in TESTS.glob(pattern)}
    assert found and found <= {TESTS / name for name in CHECKSUMS}
