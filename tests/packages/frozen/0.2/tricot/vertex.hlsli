/* The layout of a world's vertex buffers, for a host's vertex shader.
 *
 *     #include "tricot/vertex.hlsli"
 *     StructuredBuffer<float4> vertices : register(t0);
 *     ...
 *     TricotVertex vertex = tricot_load_vertex(vertices, first_vertex + id);
 *
 * `id` is SV_VertexID, and `first_vertex` comes from tricot_cloth_info. C reads the macros of this
 * file through d3d11.h, opencl.h or vulkan.h, so the contract that a program hands to the library
 * describes the very text that its shaders include. */
#ifndef TRICOT_VERTEX_HLSLI
#define TRICOT_VERTEX_HLSLI

/* Rises when a field changes its meaning. */
#define TRICOT_VERTEX_VERSION 1u

/* A vertex is so many float4 elements, with its fields at these places. Each w is 0. */
#define TRICOT_VERTEX_ELEMENTS 2u
#define TRICOT_VERTEX_POSITION 0u
#define TRICOT_VERTEX_NORMAL 1u

/* All of the above in one number, which the library compares with its own. */
#define TRICOT_VERTEX_CONTRACT                                                                     \
    ((TRICOT_VERTEX_VERSION << 24u) | (TRICOT_VERTEX_ELEMENTS << 16u) |                            \
     (TRICOT_VERTEX_POSITION << 8u) | TRICOT_VERTEX_NORMAL)

/* A render mesh's vertex has a tangent too, whose w is its handedness. It is in a buffer of its own,
 * from first_vertex of tricot_render_mesh_info. */
#define TRICOT_RENDER_VERTEX_ELEMENTS 3u
#define TRICOT_VERTEX_TANGENT 2u

#define TRICOT_RENDER_VERTEX_CONTRACT                                                              \
    ((TRICOT_VERTEX_VERSION << 24u) | (TRICOT_RENDER_VERTEX_ELEMENTS << 16u) |                     \
     (TRICOT_VERTEX_POSITION << 8u) | (TRICOT_VERTEX_TANGENT << 4u) | TRICOT_VERTEX_NORMAL)

#ifndef TRICOT_TRICOT_H
struct TricotVertex {
    float3 position; /* m from the world's origin */
    float3 normal;   /* of unit length */
};

TricotVertex tricot_load_vertex(StructuredBuffer<float4> vertices, uint index) {
    uint record = index * TRICOT_VERTEX_ELEMENTS;
    TricotVertex loaded;
    loaded.position = vertices[record + TRICOT_VERTEX_POSITION].xyz;
    loaded.normal = vertices[record + TRICOT_VERTEX_NORMAL].xyz;
    return loaded;
}

struct TricotRenderVertex {
    float3 position; /* m from the world's origin */
    float3 normal;   /* of unit length */
    float4 tangent;  /* the bitangent is cross(normal, tangent.xyz) * tangent.w */
};

TricotRenderVertex tricot_load_render_vertex(StructuredBuffer<float4> vertices, uint index) {
    uint record = index * TRICOT_RENDER_VERTEX_ELEMENTS;
    TricotRenderVertex loaded;
    loaded.position = vertices[record + TRICOT_VERTEX_POSITION].xyz;
    loaded.normal = vertices[record + TRICOT_VERTEX_NORMAL].xyz;
    loaded.tangent = vertices[record + TRICOT_VERTEX_TANGENT];
    return loaded;
}
#endif

#endif
