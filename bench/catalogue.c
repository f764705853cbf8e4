/* Names the benchmark's scenes. They are generated as JSON, and so are checked and overridden like
 * any other. */
#include "bench/catalogue.h"

#include "bench/scenes/garments.h"
#include "bench/scenes/sheets.h"
#include "support/error.h"

#include <stdlib.h>
#include <string.h>

enum {
    SUBSTEPS = 10
};

typedef struct Family {
    const char *prefix;
    json_t *(*generate)(int size); /* NULL if memory ran out */
    int least;
    int most;
} Family;

static const char BULLET[] = "bullet-";

static const Family families[] = {
    {"hang-", tc_scene_hang, 2, 4096},
    {BULLET, tc_scene_hang, 2, 1024},
    {"mesh-", tc_scene_mesh, 2, 1024},
    {"cotton-", tc_scene_cotton, 2, 1024},
    {"drape-", tc_scene_drape, 2, 4096},
    {"pile-", tc_scene_pile, 2, 4096},
    {"self-drape-", tc_scene_self_drape, 2, 4096},
    {"rest-", tc_scene_rest, 2, 4096},
    {"capes-", tc_scene_capes, 1, 4096},
    {"skinned-capes-", tc_scene_skinned_capes, 1, 4096},
    {"crowd-", tc_scene_crowd, 1, TRICOT_MAX_COLLIDERS / LIMBS},
    {"skinned-crowd-", tc_scene_skinned_crowd, 1, TRICOT_MAX_COLLIDERS / LIMBS},
    {"dressed-", tc_scene_dressed, 1, 4096},
    {"crushed-", tc_scene_crushed, 2, 1024},
    {"scrap-", tc_scene_hang_with_scrap, 2, 4096},
    {"triangle-drape-", tc_scene_triangle_drape, 2, 1024}};

typedef struct Garment {
    const char *name;
    json_t *(*generate)(void); /* NULL if memory ran out */
} Garment;

static const Garment garments[] = {{"skirt", tc_scene_skirt},
                                   {"skirt-hinges", tc_scene_skirt_hinges},
                                   {"skirt-cotton", tc_scene_skirt_cotton},
                                   {"skirt-particles", tc_scene_skirt_particles},
                                   {"skirt-triangles", tc_scene_skirt_triangles},
                                   {"skirt-body", tc_scene_skirt_body},
                                   {"shirt", tc_scene_shirt},
                                   {"character", tc_scene_character}};

static const Garment *garment_of(const char *name) {
    for (size_t i = 0; i < sizeof garments / sizeof *garments; i++) {
        if (strcmp(name, garments[i].name) == 0) {
            return &garments[i];
        }
    }
    return NULL;
}

static const Family *family_of(const char *name) {
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        const size_t length = strlen(families[i].prefix);
        if (strncmp(name, families[i].prefix, length) == 0 && name[length] != '\0' &&
            name[length + strspn(name + length, "0123456789")] == '\0') {
            return &families[i];
        }
    }
    return NULL;
}

bool tc_catalogue_has(const char *name) {
    return family_of(name) || garment_of(name);
}

bool tc_catalogue_is_bullet(const char *name) {
    const Family *family = family_of(name);
    return family && family->prefix == BULLET;
}

/* Releases the description. */
static tricot_status parse(json_t *description, const char *name,
                           const tricot_scene_options *options, tricot_scene **scene,
                           tricot_error *error) {
    json_t *fixed = json_pack("{s{si}}", "solver", "substeps", SUBSTEPS);
    char *text = json_object_update_recursive(description, fixed) == 0
                     ? json_dumps(description, JSON_COMPACT)
                     : NULL;
    json_decref(fixed);
    json_decref(description);
    if (!text) {
        return tc_error_no_memory(error);
    }
    const tricot_status status =
        tricot_scene_parse(text, strlen(text), name, options, scene, error);
    free(text);
    return status;
}

tricot_status tc_catalogue_scene(const char *name, const tricot_scene_options *options,
                                 tricot_scene **scene, tricot_error *error) {
    const Garment *garment = garment_of(name);
    if (garment) {
        return parse(garment->generate(), name, options, scene, error);
    }
    const Family *family = family_of(name);
    const long size = strtol(name + strlen(family->prefix), NULL, 10);
    if (size < family->least || size > family->most) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "%s: N in %sN must be from %d to %d",
                            name, family->prefix, family->least, family->most);
    }
    char scene_name[32];
    snprintf(scene_name, sizeof scene_name, "%s%ld",
             family->prefix == BULLET ? "hang-" : family->prefix, size);
    return parse(family->generate((int)size), scene_name, options, scene, error);
}
