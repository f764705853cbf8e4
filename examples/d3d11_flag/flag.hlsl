/* Draws a striped flag from the solver's vertex buffer, with no input layout. */
#include "tricot/vertex.hlsli"

StructuredBuffer<float4> vertices : register(t0);

cbuffer Flag : register(b0) {
    uint first_vertex;
    uint columns;
    uint rows;
};

struct Fragment {
    float4 place : SV_Position;
    float3 normal : NORMAL;
    float drop : TEXCOORD; /* 0 along the top edge, 1 along the bottom */
};

/* The camera looks down -Z at a window 2.4 m by 1.8 m, centred 0.2 m below the origin. */
Fragment place(uint id : SV_VertexID) {
    TricotVertex vertex = tricot_load_vertex(vertices, first_vertex + id);
    Fragment fragment;
    fragment.place = float4(vertex.position.x / 1.2, (vertex.position.y + 0.2) / 0.9,
                            0.5 - vertex.position.z / 4.0, 1.0);
    fragment.normal = vertex.normal;
    fragment.drop = (float)(id / columns) / (float)(rows - 1u);
    return fragment;
}

float4 shade(Fragment fragment) : SV_Target {
    float3 red = float3(0.85, 0.1, 0.1);
    float3 gold = float3(1.0, 0.8, 0.2);
    float3 colour = abs(fragment.drop - 0.5) < 1.0 / 6.0 ? gold : red;
    float light = abs(dot(normalize(fragment.normal), float3(0.6, 0.48, 0.64)));
    return float4(colour * (0.3 + 0.7 * light), 1.0);
}
