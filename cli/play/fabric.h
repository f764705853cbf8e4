/* The cloths' materials as the user sets them: by dials, switches and presets. */
#ifndef TRICOT_CLI_PLAY_FABRIC_H
#define TRICOT_CLI_PLAY_FABRIC_H

#include "cli/play/session.h"

typedef enum Switch {
    SWITCH_STRETCH, /* off, the threads are rigid */
    SWITCH_SHEAR,
    SWITCH_BENDING,
    SWITCH_LIMITS, /* max_stretch for links, and strain_limit for a membrane */
    SWITCH_COUNT
} Switch;

typedef struct Fabric {
    tricot_material scenes_own;
    tricot_material dialled; /* with a value for every term, even one that is switched off */
    bool on[SWITCH_COUNT];
    const char *name; /* of its preset, or SCENES_OWN, or "changed" */
} Fabric;

#define SCENES_OWN "the scene's own"
static const uint32_t EVERY_CLOTH = UINT32_MAX;

typedef struct Fabrics {
    Fabric *items; /* one for each cloth */
    uint32_t count;
    uint32_t chosen; /* the place of the cloth that edits apply to, or EVERY_CLOTH */
} Fabrics;

/* The caller frees `items`. */
tricot_status read_fabrics(tricot_world *world, Fabrics *fabrics, tricot_error *error);

/* That of the chosen cloth, or of the first. */
const Fabric *shown_fabric(const Fabrics *fabrics);

/* A dial is the offset of a double in a tricot_material. */
double dial_of(const Fabric *fabric, size_t dial);

/* A cloth that refuses an edit stays as it was. */
void set_dial(Fabrics *fabrics, Session *session, size_t dial, double value);
void set_switch(Fabrics *fabrics, Session *session, Switch which, bool on);
/* `name` is a preset's, or SCENES_OWN, and must last. */
void set_preset(Fabrics *fabrics, Session *session, const char *name);

#endif
