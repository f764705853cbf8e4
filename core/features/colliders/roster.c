/* Adds, replaces and removes colliders, and notes what that makes stale. */
#include "core/features/colliders/roster.h"

#include "core/features/colliders/edges.h"
#include "core/features/colliders/hull.h"

#include <stdlib.h>

/* A Collider and a ColliderEntry both start with their id. */
static int compare_to_id(const void *key, const void *entry) {
    const tricot_collider wanted = *(const tricot_collider *)key;
    const tricot_collider id = *(const tricot_collider *)entry;
    return (wanted > id) - (wanted < id);
}

static ColliderEntry *entry_of(const tricot_world *world, tricot_collider id) {
    const ColliderList *list = collider_list(world);
    return list->count == 0
               ? NULL
               : bsearch(&id, list->entries, list->count, sizeof(ColliderEntry), compare_to_id);
}

static Collider *collider_of(const ColliderEntry *entry) {
    const Colliders *all = colliders_of(entry->group);
    return bsearch(&entry->id, all->items, all->count, sizeof(Collider), compare_to_id);
}

tricot_status tc_find_collider(tricot_world *world, tricot_status entered, tricot_collider id,
                               Collider **collider) {
    TRY(entered);
    const ColliderEntry *entry = entry_of(world, id);
    *collider = entry ? collider_of(entry) : NULL;
    return *collider
               ? TRICOT_OK
               : tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "this world has no collider %u", id);
}

Collider *tc_collider_at(const tricot_world *world, uint32_t index) {
    return collider_of(&collider_list(world)->entries[index]);
}

uint32_t tc_collider_index(const Collider *collider) {
    const tricot_world *world = collider->group->world;
    return (uint32_t)(entry_of(world, collider->id) - collider_list(world)->entries);
}

void tc_follow_mirror(Collider *collider) {
    if (tc_is_inside_out(collider->mesh)) {
        tc_reverse_winding(collider->mesh);
        tc_refill_group(collider->group, FEATURE_BIT(FEATURE_colliders));
    }
}

void tc_reset_collider(Collider *collider) {
    const tricot_collider_options *options = &collider->options;
    collider->pose =
        (Pose){subtract(vector_from(options->position), collider->group->world->origin),
               tc_rotation_from(options->rotation)};
    collider->target = collider->pose;
    if (collider->mesh) {
        tc_place_mesh(collider->mesh, collider->mesh->home, collider->mesh->home);
        tc_straighten_skin(collider->mesh->skin);
        tc_follow_mirror(collider);
    }
    colliders_of(collider->group)->streams = true;
}

void tc_land_collider(Collider *collider) {
    collider->group->woken |= collider_moves(collider);
    collider->pose = collider->target;
    if (collider->mesh) {
        tc_place_mesh(collider->mesh, collider->mesh->targets, collider->mesh->targets);
        tc_advance_skin(collider->mesh->skin, 1);
    }
    colliders_of(collider->group)->streams = true;
}

static void free_collider(Host *host, Collider *collider) {
    tc_free(host, (void *)collider->options.planes);
    tc_destroy_collider_mesh(host, collider->mesh);
    tc_destroy_collider_mesh(host, collider->hull);
}

/* `replaced` is the collider that makes way for this mesh, or NULL. */
static tricot_status take_mesh(tricot_world *world, const Collider *replaced, Collider *collider) {
    tricot_collider_options *own = &collider->options;
    const ColliderList *list = collider_list(world);
    const uint64_t triangles =
        list->triangles + own->triangle_count - (replaced ? replaced->options.triangle_count : 0);
    if (triangles > TRICOT_MAX_COLLIDER_TRIANGLES) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                       "the world's mesh colliders would have %llu triangles, past the limit of %d",
                       (unsigned long long)triangles, TRICOT_MAX_COLLIDER_TRIANGLES);
    }
    TRY(tc_create_collider_mesh(&world->host, own, &collider->mesh));
    own->vertices = collider->mesh->places;
    own->triangles = collider->mesh->triangles;
    return tc_inspect_edges(&world->host, own, replaced ? tc_collider_index(replaced) : list->count,
                            collider->mesh);
}

/* A box needs its edges only to be swept. A convex solid also takes its bounds from them. */
static tricot_status take_solid(Host *host, const double *planes, Collider *collider) {
    tricot_collider_options *own = &collider->options;
    own->vertices = NULL;
    own->triangles = NULL;
    own->vertex_count = own->triangle_count = own->two_sided = 0;
    if (own->shape == TRICOT_SHAPE_CONVEX) {
        own->planes = tc_duplicate(host, planes, own->plane_count, 4 * sizeof(double));
        TRY(allocated(own->planes));
    }
    const bool swept_box = own->shape == TRICOT_SHAPE_BOX && (own->swept || own->auto_swept);
    return own->planes || swept_box ? tc_create_hull(host, own, &collider->hull) : TRICOT_OK;
}

/* On success `collider` has its own copy of the arrays, and no id or pose yet. */
static tricot_status make_collider(Group *group, const tricot_collider_options *options,
                                   const Collider *replaced, Collider *collider) {
    Host *host = &group->world->host;
    *collider = (Collider){.group = group, .options = *options};
    tricot_collider_options *own = &collider->options;
    own->group = group == own_group(group->world) ? 0 : group->id;
    own->planes = NULL;
    own->plane_count = own->shape == TRICOT_SHAPE_CONVEX ? own->plane_count : 0;
    const tricot_status status = own->shape == TRICOT_SHAPE_MESH
                                     ? take_mesh(group->world, replaced, collider)
                                     : take_solid(host, options->planes, collider);
    if (status != TRICOT_OK) {
        free_collider(host, collider);
    }
    return status;
}

static void count_mesh(const Collider *collider, int sign) {
    Group *group = collider->group;
    ColliderList *list = collider_list(group->world);
    if (collider->mesh) {
        colliders_of(group)->meshes += (uint32_t)sign;
        list->meshes += (uint32_t)sign;
        list->triangles += (uint64_t)sign * collider->options.triangle_count;
        tc_refill_world(group->world, FEATURE_BIT(FEATURE_colliders));
    }
}

/* Notes a collider that comes, with 1, or goes, with -1. One without arrays is only streamed, and
 * needs no prepare. */
static void note_change(const Collider *collider, int sign) {
    Group *group = collider->group;
    if (collider->options.planes || triangles_of(collider)) {
        tc_refill_group(group,
                        FEATURE_BIT(FEATURE_colliders) | FEATURE_BIT(FEATURE_skinned_colliders));
    }
    count_mesh(collider, sign);
    if (collider_skin(collider)) {
        colliders_of(group)->skinned += (uint32_t)sign;
        tc_touch_all(group, 0);
    }
    colliders_of(group)->streams = group->woken = true;
}

tricot_status tc_skin_collider(Collider *collider, Skin *skin) {
    note_change(collider, -1);
    const tricot_status status = tc_skin_mesh(&collider->group->world->host, collider->mesh, skin);
    note_change(collider, 1);
    tc_follow_mirror(collider);
    return status;
}

static double sharpest_of(const Colliders *all) {
    double sharpest = ENDLESS;
    for (uint32_t i = 0; i < all->count; i++) {
        sharpest = fmin(sharpest, tc_sharpness(&all->items[i]));
    }
    return sharpest;
}

/* The plan knows whether a group has any colliders, and for which cloths any is swept. */
static void note_counts(Group *group, const Colliders *before) {
    Colliders *all = colliders_of(group);
    if ((all->count > 0) != (before->count > 0) || all->capacity != before->capacity) {
        tc_refill_group(group, FEATURE_BIT(FEATURE_colliders));
    }
    all->sharpest = sharpest_of(all);
    for (uint32_t i = 0; all->sharpest != before->sharpest && i < group->cloth_count; i++) {
        const double radius = swept_radius(group->cloths[i]);
        if ((all->sharpest < radius) != (before->sharpest < radius)) {
            tc_refill(group->world, group->cloths[i], 0);
        }
    }
}

static tricot_status make_room(Group *group) {
    Host *host = &group->world->host;
    ColliderList *list = collider_list(group->world);
    Colliders *all = colliders_of(group);
    ColliderEntry *entries =
        tc_make_room(host, list->entries, list->count, &list->capacity, sizeof *entries);
    TRY(allocated(entries));
    list->entries = entries;
    Collider *items = tc_make_room(host, all->items, all->count, &all->capacity, sizeof *items);
    all->items = items ? items : all->items;
    return allocated(items);
}

tricot_status tc_add_collider(Group *group, const tricot_collider_options *options) {
    tricot_world *world = group->world;
    Colliders *all = colliders_of(group);
    const Colliders before = *all;
    if (all->count == TRICOT_MAX_COLLIDERS) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT, "a group holds at most %d colliders",
                       TRICOT_MAX_COLLIDERS);
    }
    Collider added;
    TRY(make_collider(group, options, NULL, &added));
    if (make_room(group) != TRICOT_OK) {
        free_collider(&world->host, &added);
        return TRICOT_ERROR_MEMORY;
    }
    added.id = ++world->last.collider;
    tc_reset_collider(&added);
    all->items[all->count++] = added;
    collider_list(world)->entries[collider_list(world)->count++] = (ColliderEntry){added.id, group};
    note_change(&added, 1);
    note_counts(group, &before);
    return TRICOT_OK;
}

tricot_status tc_replace_collider(Collider *collider, const tricot_collider_options *options) {
    Group *group = collider->group;
    const Colliders before = *colliders_of(group);
    Collider next;
    TRY(make_collider(group, options, collider, &next));
    note_change(collider, -1);
    note_change(&next, 1);
    free_collider(&group->world->host, collider);
    next.id = collider->id;
    *collider = next;
    tc_reset_collider(collider);
    note_counts(group, &before);
    return TRICOT_OK;
}

void tc_remove_collider(Collider *collider) {
    Group *group = collider->group;
    Colliders *all = colliders_of(group);
    ColliderList *list = collider_list(group->world);
    const Colliders before = *all;
    ColliderEntry *entry = entry_of(group->world, collider->id);
    memmove(entry, entry + 1, (size_t)(list->entries + --list->count - entry) * sizeof *entry);
    note_change(collider, -1);
    free_collider(&group->world->host, collider);
    memmove(collider, collider + 1,
            (size_t)(all->items + --all->count - collider) * sizeof *collider);
    note_counts(group, &before);
}

tricot_status tc_copy_colliders(const Group *from, Group *to) {
    for (uint32_t i = 0; i < colliders_of(from)->count; i++) {
        const Collider *model = &colliders_of(from)->items[i];
        tricot_collider_options options = model->options;
        options.vertices = model->mesh ? model->mesh->home : NULL;
        TRY(tc_add_collider(to, &options));
        Collider *copy = &colliders_of(to)->items[i];
        copy->pose = model->pose;
        copy->target = model->target;
        if (collider_skin(model)) {
            TRY(tc_skin_collider(copy, tc_copy_skin(&to->world->host, collider_skin(model))));
        } else if (model->mesh) {
            tc_place_mesh(copy->mesh, model->mesh->places, model->mesh->targets);
        }
    }
    return TRICOT_OK;
}

void tc_close_colliders(Group *group) {
    Colliders *all = colliders_of(group);
    ColliderList *list = collider_list(group->world);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        list->entries[kept] = list->entries[i];
        kept += list->entries[i].group != group;
    }
    list->count = kept;
    for (uint32_t i = 0; i < all->count; i++) {
        count_mesh(&all->items[i], -1);
        free_collider(&group->world->host, &all->items[i]);
    }
    tc_free(&group->world->host, all->items);
}
