// Projects a vertex for the camera, which has no far plane, or for the light.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec2 pattern;

out Surface {
    vec3 position, normal, colour;
    vec2 pattern;
} surface;

void main() {
    surface.position = position;
    surface.normal = normal;
    surface.colour = colour;
    surface.pattern = pattern;
    // A dot comes a little nearer, so that its own cloth does not hide it.
    vec3 seen = (position - eye) * camera * (stage == MARKS ? 0.98 : 1.0);
    float near = 0.004 * radius;
    gl_Position = stage == SHADOW ? vec4(from_light(position), 1.0)
                                  : vec4(seen.xy / slopes, seen.z - 2.0 * near, seen.z);
}
