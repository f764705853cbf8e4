/* A host's shader: copies out its header's contract, then each vertex as that header reads it. */
#include "tricot/vertex.hlsli"

StructuredBuffer<float4> vertices : register(t0);
RWStructuredBuffer<uint4> copies : register(u0);

[numthreads(1, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID) {
    TricotVertex vertex = tricot_load_vertex(vertices, thread.x);
    copies[0] = uint4(TRICOT_VERTEX_CONTRACT, 0u, 0u, 0u);
    copies[2u * thread.x + 1u] = uint4(asuint(vertex.position), 0u);
    copies[2u * thread.x + 2u] = uint4(asuint(vertex.normal), 0u);
}
