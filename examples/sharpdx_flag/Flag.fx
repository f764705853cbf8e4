// A striped flag, as a MonoGame effect. On DirectX it is drawn from the solver's own buffer. OpenGL's
// shader model 3 has no structured buffers, so a game there reads the vertices back and uploads them.
#if OPENGL
    #define SV_POSITION POSITION
    #define VS_SHADERMODEL vs_3_0
    #define PS_SHADERMODEL ps_3_0
#else
    #define VS_SHADERMODEL vs_5_0
    #define PS_SHADERMODEL ps_5_0
#endif

matrix WorldViewProjection;

struct VertexShaderOutput
{
    float4 Position : SV_POSITION;
    float3 Normal : TEXCOORD0;
    float Drop : TEXCOORD1; // 0 along the top edge, 1 along the bottom
};

VertexShaderOutput Project(float3 position, float3 normal, float drop)
{
    VertexShaderOutput output;
    output.Position = mul(float4(position, 1), WorldViewProjection);
    output.Normal = normal;
    output.Drop = drop;
    return output;
}

float4 MainPS(VertexShaderOutput input) : COLOR
{
    float3 red = float3(0.85, 0.1, 0.1);
    float3 gold = float3(1.0, 0.8, 0.2);
    float3 colour = abs(input.Drop - 0.5) < 1.0 / 6.0 ? gold : red;
    float light = abs(dot(normalize(input.Normal), float3(0.6, 0.48, 0.64)));
    return float4(colour * (0.3 + 0.7 * light), 1);
}

#if OPENGL

VertexShaderOutput MainVS(float3 position : POSITION0, float3 normal : NORMAL0, float2 uv : TEXCOORD0)
{
    return Project(position, normal, 1 - uv.y);
}

#else

#include "tricot/vertex.hlsli"

StructuredBuffer<float4> Vertices : register(t0);
int FirstVertex;
int Columns;
int Rows;

VertexShaderOutput MainVS(uint id : SV_VertexID)
{
    TricotVertex vertex = tricot_load_vertex(Vertices, (uint)FirstVertex + id);
    return Project(vertex.position, vertex.normal, (float)(id / (uint)Columns) / (Rows - 1));
}

#endif

technique Flag
{
    pass BothSides
    {
        CullMode = None;
        VertexShader = compile VS_SHADERMODEL MainVS();
        PixelShader = compile PS_SHADERMODEL MainPS();
    }
};
