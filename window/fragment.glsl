// Shades a matt surface by a sun that casts shadows, and by a soft light from the eye and above.
uniform sampler2DShadow shadows;

in Surface {
    vec3 position, normal, colour;
    vec2 pattern;
} surface;

out vec4 result;

// It is sampled from just off the surface, or thin cloth would shadow itself.
float sunlight(vec3 normal) {
    vec3 at = from_light(surface.position + 0.012 * radius * normal) * 0.5 + 0.5;
    vec2 texel = vec2(1.0 / float(textureSize(shadows, 0).x), 0.0);
    at.z = min(at.z, 1.0);
    float lit = texture(shadows, at + texel.xyy) + texture(shadows, at - texel.xyy) +
                texture(shadows, at + texel.yxy) + texture(shadows, at - texel.yxy);
    return 0.25 * lit * max(-dot(normal, light[2]), 0.0);
}

// From -1 to 1. It is 0 on a cell's edge, and where the cells are too small to see.
float chequer() {
    vec2 wave = 2.0 * abs(fract(0.5 * surface.pattern - 0.25) - 0.5) - 0.5;
    vec2 width = fwidth(surface.pattern) + 1e-3;
    vec2 sides = clamp(wave / width, -1.0, 1.0) * clamp(2.0 - 4.0 * width, 0.0, 1.0);
    return sides.x * sides.y;
}

vec3 lit_by(float brightness) {
    return surface.colour * pow(brightness, 1.0 / 2.2);
}

vec4 shade_mark() {
    float out_by = length(2.0 * gl_PointCoord - 1.0);
    return vec4(lit_by(out_by > 0.75 ? 0.15 : 1.0), float(out_by < 1.0));
}

vec4 shade_ground(vec3 normal) {
    float away = length(surface.position - dot(surface.position, normal) * normal) / radius;
    return vec4(lit_by((0.62 + 0.5 * sunlight(normal)) * (1.0 + 0.04 * chequer())),
                1.0 - smoothstep(1.5, 3.5, away));
}

// The back of a cloth is a little darker than its front.
vec4 shade_body(vec3 normal) {
    float facing = abs(dot(normal, normalize(eye - surface.position)));
    float soft = 0.16 + 0.3 * facing + 0.1 * dot(normal, camera[1]);
    float dye = (gl_FrontFacing ? 1.0 : 0.8) * (1.0 + 0.12 * chequer());
    return vec4(lit_by(dye * (soft + 0.7 * sunlight(normal))), 1.0);
}

void main() {
    vec3 normal = normalize(surface.normal) * (gl_FrontFacing ? 1.0 : -1.0);
    result = stage == MARKS ? shade_mark() : stage == GROUND ? shade_ground(normal) : shade_body(normal);
}
