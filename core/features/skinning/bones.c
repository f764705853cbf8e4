/* Checks, makes, poses, streams and saves a skin's bones. */
#include "core/features/skinning/bones.h"

#include "core/generated/options.h"

static const Affine identity = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};

Affine tc_interpolate_affine(const Affine *from, const Affine *to, double t) {
    return (Affine){interpolate(from->x, to->x, t), interpolate(from->y, to->y, t),
                    interpolate(from->z, to->z, t), interpolate(from->shift, to->shift, t)};
}

static bool check_floats(Host *host, const char *name, const float *values, size_t count,
                         double high) {
    return tc_all_within(host, name, values, sizeof *values, count, 0, high);
}

static bool check_bones(Host *host, const tricot_skin *skin) {
    for (size_t i = 0; i < INFLUENCES * (size_t)skin->particle_count; i++) {
        if (skin->bones[i] >= skin->bone_count) {
            tc_explain(host, "skin.bones[%zu] is %u, but the skin's %u bones are numbered from 0",
                       i, skin->bones[i], skin->bone_count);
            return false;
        }
    }
    return true;
}

static bool check_weights(Host *host, const float *weights, size_t particles) {
    for (size_t i = 0; i < particles; i++) {
        const float *own = weights + INFLUENCES * i;
        if (own[0] == 0 && own[1] == 0 && own[2] == 0 && own[3] == 0) {
            tc_explain(host, "skin.weights are all 0 for particle %zu; one must be above 0", i);
            return false;
        }
    }
    return true;
}

bool tc_take_skin_for(Host *host, const tricot_skin *given, const char *owner, size_t count,
                      tricot_skin *skin) {
    if (!tc_given(host, "skin", given) || !tc_take_skin(host, given, skin)) {
        return false;
    }
    if (skin->particle_count != count) {
        tc_explain(host, "skin.particle_count is %u, and the %s has %zu %s", skin->particle_count,
                   owner, count, strcmp(owner, "cloth") == 0 ? "particles" : "vertices");
        return false;
    }
    return tc_given(host, "skin.bones", skin->bones) &&
           tc_given(host, "skin.weights", skin->weights) && check_bones(host, skin) &&
           check_floats(host, "skin.weights", skin->weights, INFLUENCES * count, LARGEST) &&
           check_weights(host, skin->weights, count) &&
           check_floats(host, "skin.max_distances", skin->max_distances, count, INFINITY) &&
           check_floats(host, "skin.backstop_distances", skin->backstop_distances, count,
                        INFINITY) &&
           check_floats(host, "skin.pulls", skin->pulls, count, 1e6);
}

static Binding binding_of(const tricot_skin *given, size_t vertex) {
    const float *weights = given->weights + INFLUENCES * vertex;
    Binding binding = {.max_distance =
                           given->max_distances ? given->max_distances[vertex] : INFINITY,
                       .backstop_distance =
                           given->backstop_distances ? given->backstop_distances[vertex] : INFINITY,
                       .pull = given->pulls ? given->pulls[vertex] : 0};
    double total = 0;
    for (int i = 0; i < INFLUENCES; i++) {
        total += weights[i];
    }
    for (int i = 0; i < INFLUENCES; i++) {
        binding.bones[i] = given->bones[INFLUENCES * vertex + i];
        binding.weights[i] = weights[i] / total;
    }
    return binding;
}

void tc_straighten_skin(Skin *skin) {
    for (uint32_t bone = 0; skin && bone < skin->bone_count; bone++) {
        skin->bones[bone] = (Bone){identity, identity};
    }
}

static void note_binding(Skin *skin, const Binding *binding, uint32_t count) {
    skin->has_backstop |= binding->backstop_distance < INFINITY;
    skin->holds |= binding->max_distance < INFINITY;
    skin->pulls |= binding->pull > 0;
    for (int i = 0; i < INFLUENCES; i++) {
        skin->shares[binding->bones[i]] += binding->weights[i] / count;
    }
}

bool tc_can_keep_pose(Host *host, const tricot_skin *taken, const Skin *last) {
    const bool can = !taken->keep_pose || !last || last->bone_count == taken->bone_count;
    if (!can) {
        tc_explain(host, "skin.keep_pose needs the %u bones of the last skin, not %u",
                   last->bone_count, taken->bone_count);
    }
    return can;
}

Skin *tc_make_skin(Host *host, const tricot_skin *taken, const uint32_t *order, const Skin *last) {
    Skin *skin = tc_allocate(host, 1, sizeof *skin);
    if (!skin) {
        return NULL;
    }
    *skin = (Skin){.bindings = tc_allocate(host, taken->particle_count, sizeof *skin->bindings),
                   .bones = tc_allocate(host, taken->bone_count, sizeof *skin->bones),
                   .shares = tc_allocate(host, taken->bone_count, sizeof *skin->shares),
                   .bone_count = taken->bone_count,
                   .backstop_radius = taken->backstop_radius,
                   .distance_scale = 1,
                   .pull_scale = 1,
                   .fixed_size = taken->fixed_size};
    if (!skin->bindings || !skin->bones || !skin->shares) {
        tc_free_skin(host, skin);
        return NULL;
    }
    for (uint32_t point = 0; point < taken->particle_count; point++) {
        skin->bindings[point] = binding_of(taken, order ? order[point] : point);
        note_binding(skin, &skin->bindings[point], taken->particle_count);
    }
    tc_straighten_skin(skin);
    if (taken->keep_pose && last) {
        memcpy(skin->bones, last->bones, skin->bone_count * sizeof *skin->bones);
        skin->distance_scale = last->distance_scale;
        skin->pull_scale = last->pull_scale;
    }
    return skin;
}

Skin *tc_copy_skin(Host *host, const Skin *skin) {
    Bone *bones = tc_duplicate(host, skin->bones, skin->bone_count, sizeof *bones);
    Skin *copy = bones ? tc_duplicate(host, skin, 1, sizeof *skin) : NULL;
    if (!copy) {
        tc_free(host, bones);
        return NULL;
    }
    tc_share(copy->bindings);
    tc_share(copy->shares);
    copy->bones = bones;
    return copy;
}

void tc_free_skin(Host *host, Skin *skin) {
    if (skin) {
        tc_free(host, skin->bindings);
        tc_free(host, skin->bones);
        tc_free(host, skin->shares);
        tc_free(host, skin);
    }
}

Affine tc_blend(const Skin *skin, uint32_t point, bool of_targets) {
    const Binding *binding = &skin->bindings[point];
    Affine sum = {0};
    for (int i = 0; i < INFLUENCES; i++) {
        const Bone *bone = &skin->bones[binding->bones[i]];
        const Affine *map = of_targets ? &bone->target : &bone->pose;
        const double weight = binding->weights[i];
        sum =
            (Affine){add(sum.x, scale(map->x, weight)), add(sum.y, scale(map->y, weight)),
                     add(sum.z, scale(map->z, weight)), add(sum.shift, scale(map->shift, weight))};
    }
    return sum;
}

bool tc_check_matrices(Host *host, const Skin *skin, const double *matrices, uint32_t bone_count) {
    if (bone_count != skin->bone_count) {
        tc_explain(host, "bone_count is %u, and the skin has %u bones", bone_count,
                   skin->bone_count);
        return false;
    }
    if (!tc_given(host, "matrices", matrices) ||
        !tc_bounded(host, "matrices", matrices, 12 * (size_t)bone_count)) {
        return false;
    }
    for (size_t i = 0; i < 12 * (size_t)bone_count; i++) {
        if (i % 4 < 3 && fabs(matrices[i]) > 1000) {
            tc_explain(host, "matrices[%zu] is %g; a bone may scale by at most 1000", i,
                       matrices[i]);
            return false;
        }
    }
    return true;
}

static Affine bone_from(const double *matrices, uint32_t bone, Vector origin) {
    const double *m = matrices + 12 * (size_t)bone;
    Affine map = {{m[0], m[4], m[8]}, {m[1], m[5], m[9]}, {m[2], m[6], m[10]}, {0, 0, 0}};
    map.shift = add(subtract(mapped_direction(&map, origin), origin), (Vector){m[3], m[7], m[11]});
    return map;
}

void tc_aim_bones(Skin *skin, const double *matrices, Vector origin) {
    for (uint32_t i = 0; i < skin->bone_count; i++) {
        skin->bones[i].target = bone_from(matrices, i, origin);
    }
}

static double angle_between(Vector a, Vector b) {
    return tc_angle(norm(cross(a, b)), dot(a, b));
}

Stride tc_stride_of(const Skin *skin, uint32_t point, Vector place, const double *matrices,
                    Vector origin) {
    const Binding *binding = &skin->bindings[point];
    int heaviest = 0;
    for (int i = 1; i < INFLUENCES; i++) {
        heaviest = binding->weights[i] > binding->weights[heaviest] ? i : heaviest;
    }
    const Affine *from = &skin->bones[binding->bones[heaviest]].target;
    const Affine to = bone_from(matrices, binding->bones[heaviest], origin);
    return (Stride){distance(mapped(from, place), mapped(&to, place)),
                    fmax(angle_between(from->x, to.x),
                         fmax(angle_between(from->y, to.y), angle_between(from->z, to.z)))};
}

static bool same_affine(const Affine *a, const Affine *b) {
    return same_vector(a->x, b->x) && same_vector(a->y, b->y) && same_vector(a->z, b->z) &&
           same_vector(a->shift, b->shift);
}

bool tc_skin_moves(const Skin *skin) {
    for (uint32_t i = 0; skin && i < skin->bone_count; i++) {
        if (!same_affine(&skin->bones[i].pose, &skin->bones[i].target)) {
            return true;
        }
    }
    return false;
}

bool tc_advance_skin(Skin *skin, double portion) {
    const bool moving = tc_skin_moves(skin);
    for (uint32_t i = 0; moving && i < skin->bone_count; i++) {
        Bone *bone = &skin->bones[i];
        bone->pose = tc_interpolate_affine(&bone->pose, &bone->target, portion);
    }
    return moving;
}

static void put_rows(Writer *out, const Affine *map, Vector shift) {
    const Vector last = add(map->shift, shift);
    const double rows[] = {map->x.x, map->y.x, map->z.x, last.x,   map->x.y, map->y.y,
                           map->z.y, last.y,   map->x.z, map->y.z, map->z.z, last.z};
    tc_put_all(out, BUFFER_bones, rows, sizeof rows / sizeof rows[0]);
}

void tc_put_bones(Writer *out, const Skin *skin, double portion, Vector shift) {
    for (const Bone *bone = skin->bones; bone < skin->bones + skin->bone_count; bone++) {
        const Affine end = tc_interpolate_affine(&bone->pose, &bone->target, portion);
        put_rows(out, &bone->pose, shift);
        put_rows(out, &end, shift);
    }
}

void tc_put_binding(Writer *out, const Binding *binding, uint32_t first_bone) {
    for (int i = 0; i < INFLUENCES; i++) {
        tc_put(out, BUFFER_skin_bones, first_bone + binding->bones[i]);
    }
    tc_put_all(out, BUFFER_skin_weights, binding->weights, INFLUENCES);
}

static void walk_affine(Walk *walk, Affine *map) {
    tc_walk_vector(walk, &map->x);
    tc_walk_vector(walk, &map->y);
    tc_walk_vector(walk, &map->z);
    tc_walk_point(walk, &map->shift);
    if (walk->loads) {
        map->shift = subtract(map->shift, mapped_direction(map, walk->shift));
    }
}

void tc_walk_bones(Walk *walk, const char *count_name, Skin *skin) {
    walk->unused = !skin;
    tc_walk_fact(walk, count_name, skin ? skin->bone_count : 0);
    walk->unused = false;
    for (uint32_t i = 0; skin && i < skin->bone_count; i++) {
        walk_affine(walk, &skin->bones[i].pose);
        walk_affine(walk, &skin->bones[i].target);
    }
}
