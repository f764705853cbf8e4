"""Generates the C# package's enumerations, structs, imports and plain methods."""

import html
import math
import re
from pathlib import Path

from . import headers, methods, options
from .headers import Function, Header, Struct, Variable, class_name, pascal
from .methods import Method, Parameter, Role
from .options import Option
from .text import DeclarationError, join, notice

SCALARS = {"uint32_t": "uint", "uint64_t": "ulong", "size_t": "nuint", "char": "byte"}
ARRAYS = {("double", 3): "Vector3d", ("double", 4): "Quaterniond", ("uint", 2): "Pair"}
# The public types of these names hold spans, and fill a Native struct for the length of a call.
SPANNED = {"mesh", "skin"}
HAND_WRITTEN = "bindings/csharp/*.cs"
SEQUENTIAL = "[StructLayout(LayoutKind.Sequential)]"


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def summary(comment: str, indent: str = "    ") -> list[str]:
    return [f"{indent}/// <summary>{html.escape(comment, False)}</summary>"] if comment else []


def value_type(api: Header, variable: Variable) -> str:
    """The type without its stars."""
    if name := api.named_type(variable):
        return ("Native" if name in SPANNED else "") + class_name(name)
    name = "char" if variable.type == "void" and variable.pointers else variable.type
    scalar = "uint" if name.startswith("tricot_") else SCALARS.get(name, name)
    return ARRAYS.get((scalar, variable.length), scalar)


def field_type(api: Header, field: Variable) -> str:
    if field.is_pointer and field.type not in ("double", "float", "uint32_t"):
        return "nint"
    return value_type(api, field) + "*" * field.pointers


def is_opaque(api: Header, variable: Variable) -> bool:
    stem = variable.type.removeprefix("tricot_")
    described = stem in api.structs or stem in api.enums or stem in api.handles
    return variable.type.startswith(("tricot_", "ID3D11")) and not described


def is_text(variable: Variable) -> bool:
    return variable.type == "char" and variable.const and variable.pointers == 1


def parameter_type(api: Header, name: str, parameter: Variable, sources: str) -> str:
    """An opaque type is a SafeHandle if the hand-written `sources` have one for it."""
    function = api.functions[name]
    value = value_type(api, parameter)
    stem = parameter.type.removeprefix("tricot_")
    if is_opaque(api, parameter):
        owned = f"class {pascal(stem)}Handle" in sources and name != f"{stem}_destroy"
        kind = f"{pascal(stem)}Handle" if owned else "nint"
        return f"out {kind}" if parameter.pointers == 2 else kind
    if is_text(parameter):
        return "[MarshalAs(UnmanagedType.LPUTF8Str)] string"
    if parameter.type == "char" or parameter.pointers == 2:
        return value + "*" * parameter.pointers
    filled = value == "Error" or any(x.name == "size" for x in function.parameters)
    return {
        Role.VECTOR: f"{value}*",
        Role.ARRAY: f"{value}*",
        Role.OPTIONS: f"in {value}",
        Role.STRUCT: f"out {value}" if filled else f"ref {value}",
        Role.RESULT: f"out {value}",
    }.get(methods.role(api, function, parameter), value)


def imports(api: Header, solver: Header, sources: str) -> list[str]:
    lines = ["", "internal static unsafe partial class Native", "{"]
    lines += ['    const string Name = "libtricot";', '    const string IoName = "libtricot-io";']
    for name, function in api.functions.items():
        listed = ", ".join(
            f"{parameter_type(api, name, x, sources)} {camel(x.name)}" for x in function.parameters
        )
        library = "Name" if name in solver.functions else "IoName"
        lines += ["", *summary(function.result.comment), f"    [DllImport({library})]"]
        result = field_type(api, function.result)
        lines += [f"    public static extern {result} tricot_{name}({listed});"]
    return [*lines, "}"]


def enums(api: Header) -> list[str]:
    lines = ["", "public static partial class Library", "{"]
    lines += [f"    public const uint {pascal(x)} = {value};" for x, value in api.limits.items()]
    fields = [field for struct in api.structs.values() for field in struct.fields]
    wide = {api.enum_of(field) for field in fields if field.type == "uint64_t"}
    for name, members in api.enums.items():
        stored = "ulong" if name in wide else "uint"
        lines += ["}", "", f"public enum {class_name(name)} : {stored}", "{"]
        for member in members:
            lines += [*summary(member.comment), f"    {pascal(member.name)} = {member.value},"]
    return [*lines, "}"]


def report_field(api: Header, field: Variable) -> list[str]:
    hidden, shown, kind = camel(field.name), pascal(field.name), field_type(api, field)
    stored, line = [], f"{kind} {shown};"
    if is_text(field):
        stored = [f"    private readonly nint {hidden};"]
        line = f"string {shown} => Library.Text({hidden});"
    elif field.type == "char":
        stored = [f"    private fixed byte {hidden}[{field.length}];"]
        getter = f"fixed (byte* text = {hidden}) {{ return Library.Text((nint)text); }}"
        line = f"string {shown} {{ get {{ {getter} }} }}"
    elif field.is_flag:
        stored, line = [f"    private readonly {kind} {hidden};"], f"bool {shown} => {hidden} != 0;"
    return [*stored, *summary(field.comment), f"    public readonly {line}"]


def report(api: Header, name: str, struct: Struct) -> list[str]:
    is_unsafe = any(field.type == "char" or field.pointers for field in struct.fields)
    kind = "unsafe" if is_unsafe else "readonly"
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


def member_name(option: Option) -> str:
    """In a struct in SPANNED, a constructor's parameter is a field, and the rest are properties."""
    is_parameter = option.entry.get("required") or not option.entry.get("binding", True)
    return camel(option.field.name) if is_parameter else pascal(option.field.name)


def spanned(api: Header, name: str, declared: list[Option]) -> list[str]:
    """The public form of a struct in SPANNED. Hand-written constructors set what is required."""
    lines, copies = ["", f"public readonly ref partial struct {name}", "{"], []
    for option in options.without_counts(declared):
        field, shown = option.field, member_name(option)
        kind = "bool" if isinstance(option.default, bool) else value_type(api, field)
        kind = f"ReadOnlySpan<{kind}>" if field.pointers else kind
        default = "" if field.pointers else f" = new Native{name}().{shown};"
        member = f"public {kind} {shown} {{ get; init; }}{default}"
        member = member if shown[0].isupper() else f"internal readonly {kind} {shown};"
        lines += [*summary(field.comment), f"    {member}"]
        copies += [] if field.pointers else [f"{pascal(field.name)} = {shown}"]
    return [*lines, f"    internal Native{name} Options => new() {{ {', '.join(copies)} }};", "}"]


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
    return [*lines, "}", *(spanned(api, class_name(name), declared) if name in SPANNED else [])]


def bare_struct(api: Header, name: str) -> list[str]:
    """An options struct of tricot-io, which hand-written code fills."""
    own = class_name(name)
    lines = [
        "",
        SEQUENTIAL,
        f"internal unsafe struct {own}",
        "{",
        "    private readonly nuint size;",
    ]
    lines += [
        f"    public {field_type(api, x)} {pascal(x.name)};" for x in api.structs[name].fields[1:]
    ]
    default = f"Native.tricot_{name}_default(out this, (nuint)sizeof({own}))"
    return [*lines, "", f"    public {own}() => {default};", "}"]


class Call:
    """The parts of a method that calls one function, gathered from that function's parameters."""

    def __init__(self, api: Header, declared: dict[str, list[Option]], method: Method) -> None:
        self.api, self.declared, self.method = api, declared, method
        self.world = "this" if method.function.startswith("world_") else "World"
        self.parameters: list[str] = []
        self.spans: list[str] = []  # further parameters, for the arrays of options structs
        self.preparations: list[str] = []
        self.pins: list[str] = []
        self.counts: set[str] = set()
        self.result, self.returned = "void", ""
        self.arguments = [self.argument(x) for x in method.parameters]

    def count(self, name: str, length: str, width: int, count: str, check: str = "Require") -> None:
        """The first array with that count sets it, and the others must agree."""
        if count in self.counts:
            self.preparations += [f'Lengths.{check}("{name}", {length}, {width}L * {count});']
        else:
            self.preparations += [f'var {count} = Lengths.Rows("{name}", {length}, {width});']
        self.counts.add(count)

    def pin(self, array: Variable, span: str) -> str:
        pointer = camel(array.name) + "Start"
        self.pins += [f"fixed ({value_type(self.api, array)}* {pointer} = {span})"]
        return pointer

    def with_arrays(self, struct: str, name: str, value: str) -> str:
        """Gives the options struct `value` with its pointers and counts set."""
        fields = {option.field.name: option for option in self.declared[struct]}
        settings: dict[str, str] = {}
        for option in (x for x in options.bound(self.declared[struct]) if "row" in x.entry):
            field, count = option.field, option.entry["count"]
            if struct in SPANNED:
                # The caller gives either `positions` or `positions_f64`.
                twins = [fields[x] for x in sorted({field.name.removesuffix("_f64"), field.name})]
                spans = {x.field: f"{name}.{member_name(x)}" for x in twins}
                label = member_name(twins[0])
            else:
                label = camel(field.name)
                spans = {field: label}
                self.spans += [f"ReadOnlySpan<{value_type(self.api, field)}> {label} = default"]
            length = " + ".join(f"{span}.Length" for span in spans.values())
            check = "Require" if option.entry.get("required") else "RequireIfGiven"
            self.count(label, length, math.prod(option.entry["row"]), camel(count), check)
            settings |= {pascal(x.name): self.pin(x, span) for x, span in spans.items()}
            settings[pascal(count)] = camel(count)
        listed = ", ".join(f"{member} = {x}" for member, x in settings.items())
        return f"{value} with {{ {listed} }}" if settings else value

    def declare(self, parameter: Parameter, kind: str) -> None:
        name = camel(parameter.variable.name)
        usual = f"{kind}? {name} = null" if parameter.optional else f"{kind} {name}"
        self.parameters += [parameter.declaration or usual]

    def argument(self, parameter: Parameter) -> str:
        variable = parameter.variable
        name, kind = camel(variable.name), value_type(self.api, variable)
        stem = variable.type.removeprefix("tricot_")
        match parameter.role:
            case Role.VALUE:
                self.declare(parameter, "string" if variable.type == "char" else kind)
            case Role.VECTOR:
                self.declare(parameter, kind)
                self.preparations += [f"var {name}Value = (({kind}?){name}).GetValueOrDefault();"]
                return f"({kind}?){name} is null ? null : &{name}Value"
            case Role.ARRAY:
                self.declare(parameter, f"{'ReadOnly' if variable.const else ''}Span<{kind}>")
                (count,) = self.method.having(Role.COUNT)
                width = 1 if count.type == "size_t" else math.prod(parameter.row)
                self.count(name, f"{name}.Length", width, camel(count.name))
                return self.pin(variable, name)
            case Role.OPTIONS:
                self.declare(parameter, class_name(stem))
                value = f"({name} ?? new())" if parameter.optional else name
                return self.with_arrays(stem, name, f"{name}.Options" if stem in SPANNED else value)
            case Role.STRUCT | Role.RESULT:
                is_handle = stem in self.api.handles
                self.result = class_name(stem) if is_handle else kind
                self.returned = f"new({self.world}, {name})" if is_handle else name
                return f"out var {name}"
            case Role.SIZE:
                return f"(nuint)sizeof({self.result})"
        return name

    def statements(self) -> list[str]:
        handles = ["Handle"] if self.world == "this" else ["World.Handle", "Handle"]
        listed = ", ".join(handles + self.arguments)
        return [f"Native.tricot_{self.method.function}({listed}).Check({handles[0]});"]

    def body(self) -> list[str]:
        lines = self.statements() + ([f"return {self.returned};"] if self.returned else [])
        return block([*self.preparations, *([*self.pins, *block(lines)] if self.pins else lines)])


class SceneCall(Call):
    """A scene's function may take a world, and gives either a status with an error, or a value."""

    def __init__(self, api: Header, method: Method) -> None:
        super().__init__(api, {}, method)
        self.value = api.functions[method.function].result
        if self.value.type not in ("tricot_status", "void"):
            self.result = "string" if is_text(self.value) else value_type(api, self.value)
            self.returned = "returned"

    def argument(self, parameter: Parameter) -> str:
        if parameter.variable.type != "tricot_world":
            return super().argument(parameter)
        self.declare(parameter, "World")
        return f"{camel(parameter.variable.name)}.Handle"

    def statements(self) -> list[str]:
        call = f"Native.tricot_{self.method.function}({', '.join(['Handle', *self.arguments])}"
        if self.value.type == "tricot_status":
            return [f"{call}, out var error).Check(error);"]
        if is_text(self.value):
            return [f"var returned = Library.Text({call}));", "GC.KeepAlive(this);"]
        return [f"{call});" if self.value.type == "void" else f"var returned = {call});"]


def block(lines: list[str]) -> list[str]:
    return ["{", *(f"    {line}" if line else "" for line in lines), "}"]


def is_property(method: Method) -> bool:
    roles = [parameter.role for parameter in method.parameters]
    return method.verb.startswith("get_") and roles == [Role.STRUCT, Role.SIZE] and not method.name


def members(api: Header, declared: dict[str, list[Option]], owned: list[Method]) -> list[str]:
    """A method for each function, except that a getter and its setter are one property."""
    lines: list[str] = []
    calls = {method.verb: Call(api, declared, method) for method in owned}
    setters = {f"set_{x.verb[4:]}" for x in owned if is_property(x)}
    for method in (x for x in owned if x.verb not in setters):
        call, doc = calls[method.verb], method.doc or html.escape(method.comment, False)
        lines += ["", f"/// <summary>{doc}</summary>"] if doc else [""]
        if is_property(method):
            accessors = ["get", *call.body()]
            if setter := calls.get(f"set_{method.verb[4:]}"):
                accessors += ["set", *block([f"{setter.parameters[0]} = value;", *setter.body()])]
            lines += [f"public {call.result} {pascal(method.verb[4:])}", *block(accessors)]
        else:
            name, listed = method.name or pascal(method.verb), call.parameters + call.spans
            lines += [f"public {call.result} {name}({', '.join(listed)})", *call.body()]
    return lines


def is_simple(api: Header, function: Function, parameter: Variable) -> bool:
    """Whether a scene's generated method can pass it. Nothing tells the width of an array's rows,
    so the count must be of its values."""
    role = methods.role(api, function, parameter)
    if parameter.type == "tricot_world" or is_text(parameter):
        return parameter.pointers == 1
    if role is Role.VECTOR:
        return parameter.const and (parameter.type, parameter.length) in ARRAYS
    if role is Role.COUNT:
        return parameter.type == "size_t"
    is_handle = parameter.type.removeprefix("tricot_") in api.handles
    special = is_handle or is_opaque(api, parameter) or parameter.type in ("char", "tricot_error")
    return not special and parameter.pointers < 2 and role is not Role.OPTIONS


def scene_method(api: Header, name: str) -> Method | None:
    """Gives None for a function that is not plain. It is imported all the same."""
    function = api.functions[name]
    result, listed = function.result, function.parameters[1:]
    has_status = result.type == "tricot_status"
    if has_status and [x.type for x in listed[-1:]] != ["tricot_error"]:
        return None
    listed = listed[:-1] if has_status else listed
    roles = [methods.role(api, function, x) for x in listed]
    parameters = [
        Parameter(x, role, [], False, None) for x, role in zip(listed, roles, strict=True)
    ]
    method = Method(name, name.removeprefix("scene_"), parameters, result.comment, None, None)
    try:
        methods.check_plain(method)
    except DeclarationError:
        return None
    gives_two = result.type not in ("tricot_status", "void") and method.having(
        Role.STRUCT, Role.RESULT
    )
    simple = all(is_simple(api, function, x) for x in listed)
    return method if simple and not gives_two and (is_text(result) or not result.pointers) else None


def scene_class(api: Header, sources: str) -> list[str]:
    """Has the plain functions of a scene that no hand-written code calls. One that only gives a
    value is a property."""
    by_hand = re.findall(r"\btricot_(\w+)", sources)
    lines: list[str] = []
    for name, function in api.functions.items():
        of_scene = [x.type for x in function.parameters[:1]] == ["tricot_scene"]
        if not of_scene or name in by_hand or not (method := scene_method(api, name)):
            continue
        call = SceneCall(api, method)
        opening = f"public {call.result} {pascal(method.verb)}"
        lines += ["", *summary(method.comment, "")]
        if call.returned == "returned" and not call.parameters:
            lines += [opening, *block(["get", *call.body()])]
        else:
            lines += [f"{opening}({', '.join(call.parameters)})", *call.body()]
    return ["", "public sealed unsafe partial class Scene", *block(lines[1:])]


def partial_types(root: Path, api: Header, declared: dict[str, list[Option]]) -> list[str]:
    lines: list[str] = []
    for owner, owned in methods.read(root, api, "csharp", HAND_WRITTEN).items():
        kind = "class" if owner == "world" else "record"
        lines += ["", f"public sealed unsafe partial {kind} {class_name(owner)}"]
        lines += block(members(api, declared, owned)[1:])
    return lines


def outputs(root: Path) -> dict[Path, str]:
    solver, api = headers.read(root, "d3d11.h"), headers.read(root, "d3d11.h", "io.h", "gltf.h")
    declared, reports = options.read(root, solver), api.reports()
    bare = [x for x in api.structs if f"{x}_default" in api.functions and x not in declared]
    sources = "".join(path.read_text("utf-8") for path in root.glob(HAND_WRITTEN))
    files = {
        "Enums.cs": enums(api),
        "Methods.cs": partial_types(root, solver, declared) + scene_class(api, sources),
        "Native.cs": imports(api, solver, sources),
        "Options.cs": [x for name in declared for x in option_struct(api, name, declared[name])]
        + [x for name in bare for x in bare_struct(api, name)],
        "Reports.cs": [x for name in reports for x in report(api, name, reports[name])],
    }
    opening = [f"// {notice(methods.SOURCES)}"]
    opening += ["using System.Runtime.InteropServices;", "", "namespace Tricot;"]
    folder = Path("bindings/csharp/generated")
    return {folder / name: join([*opening, *lines]) for name, lines in files.items()}
