"""The SPIR-V that a driver gets is valid, and in strict math leaves it no freedom in arithmetic."""

import os
import re
import subprocess

import pytest

from conftest import FULL, PASSES

ROUNDED = {"OpFAdd", "OpFSub", "OpFMul", "OpFNegate", "OpVectorTimesScalar"}
# All else that may give a float. Each moves bits or is correctly rounded.
EXACT = {"OpConstant", "OpConstantComposite", "OpLoad", "OpSelect", "OpBitcast", "OpConvertSToF"}
EXACT |= {"OpFunction", "OpFunctionCall", "OpFunctionParameter", "OpVectorShuffle", "FAbs"}
EXACT |= {"OpCompositeConstruct", "OpCompositeExtract", "OpTypeVector", "OpTypeArray"}
EXACT |= {"OpTypeRuntimeArray", "OpTypeStruct", "OpTypeFunction"}
MODES = {"rounds": "RoundingModeRTE", "preserves": "SignedZeroInfNanPreserve"}


def write_modules(folder, threads=64, fast=False, rounds=True, preserves=True):
    flags = [str(int(flag)) for flag in (fast, rounds, preserves)]
    subprocess.run([os.environ["TRICOT_WRITE_SPIRV"], str(threads), *flags], cwd=folder, check=True)
    modules = {path.stem: path for path in folder.glob("*.spv")}
    assert PASSES | {"fused_cloth", "fused_tiles"} <= modules.keys()
    return modules


def validated_text(path):
    subprocess.run(["spirv-val", "--target-env", "vulkan1.1", path], check=True)
    return subprocess.check_output(["spirv-dis", "--raw-id", path], text=True)


def float_results(text):
    """Maps the id of each result that is a float, or a vector of them, to its operation."""
    (scalar,) = re.findall(r"(%\d+) = OpTypeFloat 32", text)
    types = "|".join([scalar, *re.findall(rf"(%\d+) = OpTypeVector {scalar} ", text)])
    found = re.findall(rf"(%\d+) = (Op\w+) (?:{types})\b(?: %\d+ ([A-Z]\w+))?", text)
    return {result: name if op == "OpExtInst" else op for result, op, name in found}


def uncontracted(text):
    return set(re.findall(r"OpDecorate (%\d+) NoContraction", text))


def modes_of(text):
    return set(re.findall(r"OpExecutionMode %\d+ (.*)", text))


def test_strict_math_marks_every_rounding_and_has_no_inexact_operation(tmp_path):
    marked = 0
    for name, path in write_modules(tmp_path).items():
        text = validated_text(path)
        results = float_results(text)
        assert set(results.values()) <= ROUNDED | EXACT, name
        assert {id_ for id_, op in results.items() if op in ROUNDED} == uncontracted(text), name
        assert modes_of(text) == {"LocalSize 64 1 1", *(f"{m} 32" for m in MODES.values())}, name
        marked += len(uncontracted(text))
    assert marked > 1000


def test_fast_math_leaves_the_driver_free(tmp_path):
    modules = write_modules(tmp_path, fast=True)
    operations = set()
    for name in modules if FULL else ["links", "fused_tiles", "fused_swept_cloth"]:
        text = validated_text(modules[name])
        assert not uncontracted(text), name
        assert modes_of(text) == {"LocalSize 64 1 1"}, name
        operations |= set(float_results(text).values())
    assert {"InverseSqrt", "OpFDiv"} <= operations


@pytest.mark.parametrize("offered", [[], ["rounds"], ["preserves"]])
def test_only_the_modes_that_a_device_offers_are_asked_for(tmp_path, offered):
    modules = write_modules(tmp_path, 256, **{mode: mode in offered for mode in MODES})
    text = validated_text(modules["links"])
    assert modes_of(text) == {"LocalSize 256 1 1", *(f"{MODES[mode]} 32" for mode in offered)}
    assert ("SPV_KHR_float_controls" in text) == bool(offered)
    assert uncontracted(text)
