/* The compound values of the kernel language, built from the prelude's `real` and `word`. */
#ifndef TRICOT_LANG_TYPES_H
#define TRICOT_LANG_TYPES_H

typedef struct {
    real x, y, z;
} vec3;

typedef struct {
    real x, y, z, w;
} vec4;

typedef struct {
    word a, b, c, d;
} Corners;

FUNCTION vec3 make3(real x, real y, real z) {
    vec3 v;
    v.x = x;
    v.y = y;
    v.z = z;
    return v;
}

FUNCTION vec4 make4(real x, real y, real z, real w) {
    vec4 v;
    v.x = x;
    v.y = y;
    v.z = z;
    v.w = w;
    return v;
}

FUNCTION Corners make_corners(word a, word b, word c, word d) {
    Corners corners;
    corners.a = a;
    corners.b = b;
    corners.c = c;
    corners.d = d;
    return corners;
}

#endif
