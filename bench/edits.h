/* Times an edit, with the prepare that follows it, in two worlds that take turns. */
#ifndef TRICOT_BENCH_EDITS_H
#define TRICOT_BENCH_EDITS_H

#include "bench/trial.h"

enum {
    EDITS_IN_A_TURN = 8
};

typedef enum Edit {
    EDIT_PIN,
    EDIT_MATERIAL,
    EDIT_ADD_COLLIDER,
    EDIT_ADD_CAPE,
    EDIT_REMOVE_CAPE,
    EDIT_PAUSE_GROUP,
    EDIT_TELEPORT_GROUP,
    EDIT_COPY_GROUP,
    EDIT_REMOVE_GROUP
} Edit;

/* Gives the first world's time over the second's. Both are of the scene "skinned-capes-N", or for
 * an edit of a group "dressed-N". They end with as much in them as they began with, but their
 * scenes no longer fit them. */
tricot_status tc_time_edit(Edit edit, tricot_world *const worlds[2], const Method *method,
                           Spread *ratio, tricot_error *error);

#endif
