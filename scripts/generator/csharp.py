"""Generates the C# package's enumerations, structs and imports from tricot.h and d3d11.h."""

import html
from pathlib import Path

from . import headers, options
from .headers import Function, Header, Struct, Variable, class_name
from .options import Option
from .text import join, notice

SCALARS = {"uint32_t": "uint", "uint64_t": "ulong", "size_t": "nuint", "char": "byte"}
ARRAYS = {("double", 3): "Vector3d", ("double", 4): "Quaterniond", ("uint", 2): "Pair"}
# The public types of these names hold spans, and fill a Native struct for the length of a call.
SPANNED = {"mesh", "skin"}
SEQUENTIAL = "[StructLayout(LayoutKind.Sequential)]"


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def summary(comment: str, indent: str = "    ") -> list[str]:
    return [f"{indent}/// <summary>{html.escape(comment, False)}</summary>"] if comment else []


def value_type(api: Header, variable: Variable) -> str:
    """The type without its stars."""
    name = api.enum_of(variable) or variable.type.removeprefix("tricot_")
    if name in api.structs or name in api.enums:
        return ("Native" if name in SPANNED else "") + class_name(name)
    scalar = "uint" if variable.type.startswith("tricot_") else SCALARS.get(name, name)
    return ARRAYS.get((scalar, variable.length), scalar)


def field_type(api: Header, field: Variable) -> str:
    if field.is_pointer and field.type not in ("double", "float", "uint32_t"):
        return "nint"
    return value_type(api, field) + "*" * field.pointers


def parameter_type(api: Header, name: str, function: Function, parameter: Variable) -> str:
    by_value = {x.name.split("_")[-1] for x in function.parameters if not x.pointers}
    value = value_type(api, parameter)
    out = "out " if parameter.pointers == 2 else ""
    if parameter.type == "tricot_world":
        return "nint" if name == "world_destroy" else out + "WorldHandle"
    if parameter.type.startswith("ID3D11"):
        return out + "nint"
    if not parameter.pointers:
        return value + "*" if parameter.length else value
    if parameter.type == "char":
        return "[MarshalAs(UnmanagedType.LPUTF8Str)] string"
    if parameter.type.removeprefix("tricot_") in api.structs:
        filled = "size" in by_value or value == "Error"
        return ("in " if parameter.const else "out " if filled else "ref ") + value
    is_array = parameter.const or by_value & {"count", "bytes"}
    return value.replace("void", "byte") + "*" if is_array else "out " + value


def imports(api: Header) -> list[str]:
    lines = ["", "internal static unsafe class Native", "{", '    const string Name = "libtricot";']
    for name, function in api.functions.items():
        listed = ", ".join(
            f"{parameter_type(api, name, function, x)} {camel(x.name)}" for x in function.parameters
        )
        lines += ["", *summary(function.result.comment), "    [DllImport(Name)]"]
        result = field_type(api, function.result)
        lines += [f"    public static extern {result} tricot_{name}({listed});"]
    return [*lines, "}"]


def enums(api: Header) -> list[str]:
    lines = ["", "public static partial class Library", "{"]
    lines += [f"    public const uint {pascal(x)} = {value};" for x, value in api.limits.items()]
    for name, members in api.enums.items():
        lines += ["}", "", f"public enum {class_name(name)} : uint", "{"]
        for member in members:
            lines += [*summary(member.comment), f"    {pascal(member.name)} = {member.value},"]
    return [*lines, "}"]


def report_field(api: Header, field: Variable) -> list[str]:
    hidden, shown, kind = camel(field.name), pascal(field.name), field_type(api, field)
    stored, line = [], f"{kind} {shown};"
    if field.type == "char":
        stored = [f"    private fixed byte {hidden}[{field.length}];"]
        getter = f"fixed (byte* text = {hidden}) {{ return Library.Text((nint)text); }}"
        line = f"string {shown} {{ get {{ {getter} }} }}"
    elif field.is_flag:
        stored, line = [f"    private readonly {kind} {hidden};"], f"bool {shown} => {hidden} != 0;"
    return [*stored, *summary(field.comment), f"    public readonly {line}"]


def report(api: Header, name: str, struct: Struct) -> list[str]:
    kind = "unsafe" if any(field.type == "char" for field in struct.fields) else "readonly"
    lines = ["", *summary(struct.comment, ""), SEQUENTIAL]
    lines += [f"public {kind} struct {class_name(name)}", "{", "    private readonly nuint size;"]
    return [*lines, *(line for x in struct.fields[1:] for line in report_field(api, x)), "}"]


def option_field(api: Header, option: Option, public: bool) -> list[str]:
    field = option.field
    hidden, shown, kind = camel(field.name), pascal(field.name), field_type(api, field)
    if not isinstance(option.default, bool):
        return [
            *summary(field.comment),
            f"    {'public' if public else 'internal'} {kind} {shown};",
        ]
    accessors = f"readonly get => {hidden} != 0; set => {hidden} = value ? 1u : 0u;"
    lines = [f"    private {kind} {hidden};", *summary(field.comment)]
    return [*lines, f"    public bool {shown} {{ {accessors} }}"]


def is_public(option: Option) -> bool:
    """The wrappers' arguments take the place of arrays, text, required values and the log."""
    field = option.field
    return not (
        (field.pointers and field.const) or "required" in option.entry or field.name == "log"
    )


def spanned(api: Header, name: str, public: list[Option]) -> list[str]:
    """The plain options of a struct in SPANNED, and a Native struct that holds them."""
    lines = [
        "",
        "[StructLayout(LayoutKind.Auto)]",
        f"public readonly ref partial struct {name}",
        "{",
    ]
    for option in public:
        shown = pascal(option.field.name)
        kind = "bool" if isinstance(option.default, bool) else field_type(api, option.field)
        lines += summary(option.field.comment)
        lines += [f"    public {kind} {shown} {{ get; init; }} = new Native{name}().{shown};"]
    copies = ", ".join(f"{pascal(x.field.name)} = {pascal(x.field.name)}" for x in public)
    return [*lines, f"    private Native{name} Options => new() {{ {copies} }};", "}"]


def option_struct(api: Header, name: str, declared: list[Option]) -> list[str]:
    public = [option for option in options.bound(declared) if is_public(option)]
    access, own = ("internal", "Native") if name in SPANNED else ("public", "")
    own += class_name(name)
    lines = ["", *summary(api.structs[name].comment, ""), SEQUENTIAL]
    lines += [f"{access} unsafe partial struct {own}", "{", "    private readonly nuint size;"]
    lines += [line for option in declared for line in option_field(api, option, option in public)]
    lines += [
        "",
        f"    public {own}() => Native.tricot_{name}_default(out this, (nuint)sizeof({own}));",
    ]
    return [*lines, "}", *(spanned(api, class_name(name), public) if name in SPANNED else [])]


def outputs(root: Path) -> dict[Path, str]:
    api = headers.merge(headers.read(root), headers.read(root, "d3d11.h"))
    declared, reports = options.read(root, api), api.reports()
    files = {
        "Enums.cs": enums(api),
        "Native.cs": imports(api),
        "Options.cs": [x for name in declared for x in option_struct(api, name, declared[name])],
        "Reports.cs": [x for name in reports for x in report(api, name, reports[name])],
    }
    opening = [f"// {notice('the public headers and the options.toml files')}"]
    opening += ["using System.Runtime.InteropServices;", "", "namespace Tricot;"]
    folder = Path("bindings/csharp/generated")
    return {folder / name: join([*opening, *lines]) for name, lines in files.items()}
