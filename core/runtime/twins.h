/* Twins: cloths that differ only in where they are, and so have the same tables.
 *
 * A prepare gives each edited cloth a twin to copy from, if there is one. It is either not edited
 * or earlier in the world's order, so it has always done what the cloth is about to do. Features
 * share its arrays instead of building their own, and its ranges of the model buffers are copied
 * instead of filled. Either gives the bits that the cloth would have had alone. */
#ifndef TRICOT_CORE_RUNTIME_TWINS_H
#define TRICOT_CORE_RUNTIME_TWINS_H

#include "core/world/world.h"

/* Sets the `twin` of each edited cloth. */
void tc_match_twins(tricot_world *world);

/* The stale features whose fills a cloth can copy. Its twin must have done its own. */
FeatureSet tc_copied_features(const Cloth *cloth);
/* Notes what a feature's fill wrote, for later twins. The writer is closed. */
tricot_status tc_note_fill(Cloth *cloth, FeatureId feature, const Writer *out);
/* Makes those copies, for all edited cloths. Each twin's buffers are read only once. */
tricot_status tc_copy_fills(tricot_world *world);

#endif
