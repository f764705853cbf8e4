// Draws a vertex as a point in its own row: its position on the left, and its normal on the right.
#version 450

layout(constant_id = 0) const int rows = 1;
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
layout(location = 0) flat out vec4 colour;

void main() {
    colour = gl_InstanceIndex == 0 ? position : normal;
    gl_Position = vec4(gl_InstanceIndex - 0.5, (2.0 * gl_VertexIndex + 1.0) / rows - 1.0, 0.5, 1.0);
    gl_PointSize = 1.0;
}
