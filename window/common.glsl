#version 330 core
// What starts each of the window's shaders. Positions are from the middle of the scene.

// A Layer of interface.h, or the pass that fills the shadow map.
const int SHADOW = -1, BODIES = 0, GROUND = 1, MARKS = 2;
uniform int stage;

uniform vec3 eye;
uniform mat3 camera, light; // columns: right, up and ahead
uniform vec2 slopes;        // of half the field of view
uniform float radius;

// From -1 to 1 within the shadow map.
vec3 from_light(vec3 point) {
    return point * light / (vec3(1.3, 1.3, 8.0) * radius);
}
