// Describes the binding's structs and imports as headers.py describes C's.
using System.Reflection;
using System.Runtime.InteropServices;
using Tricot;

static class Reflection
{
    const BindingFlags Fields =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    public static object Describe()
    {
        var types = typeof(World).Assembly.GetTypes().Where(type => !type.IsNested).ToList();
        return new
        {
            structs = types.Where(type => type.IsValueType && !type.IsEnum && !type.IsByRefLike)
                .ToDictionary(type => type.Name, Layout),
            functions = types.Single(type => type.Name == "Native").GetMethods()
                .Where(method => method.IsStatic).ToDictionary(method => method.Name, Signature),
            vertex_contract = Library.VertexContract,
        };
    }

    static object Layout(Type type) => new
    {
        size = Marshal.SizeOf(type),
        fields = type.GetFields(Fields).Select(field =>
        {
            var stored = field.FieldType.IsEnum
                ? field.FieldType.GetEnumUnderlyingType()
                : field.FieldType;
            var offset = (int)Marshal.OffsetOf(type, field.Name);
            return new object[]
            {
                field.Name.ToLower(), offset, Marshal.SizeOf(stored), Code(stored).Replace('N', 'Q'),
            };
        }),
    };

    static string Signature(MethodInfo method) => Code(method.ReturnType) + ":" +
        string.Concat(method.GetParameters().Select(parameter => Code(parameter.ParameterType)));

    static string Code(Type type) => type.IsEnum ? "e" : type.Name switch
    {
        "Void" => "v",
        "UInt32" => "I",
        "UInt64" => "Q",
        "UIntPtr" => "N",
        "Double" => "d",
        "String" => "s",
        "Int32" or "Int64" or "Single" or "Boolean" => "?",
        _ => "p",
    };
}
