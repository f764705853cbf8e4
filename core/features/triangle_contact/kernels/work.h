/* The bound on a step's work (docs/contact.md, Cost).
 *
 * A list that fits bounds its leaf's work already. What has no bound is the work of crushed cloth:
 * its overflowed lists, and its searches in CCD. Each cloth counts that through the step. While it
 * is ahead of its budget, the leaves that did more than their share when they last ran are held
 * still, all together, for a substep. Such a leaf does no work: its pairs with other held leaves
 * cannot change, and the rest are tested from their other side. Its particles get their velocities
 * back afterwards, so time only runs slower for them. Every step's first substep runs whole. */
#ifndef TRICOT_TRIANGLE_CONTACT_WORK_H
#define TRICOT_TRIANGLE_CONTACT_WORK_H

#include "core/features/triangle_contact/kernels/bvh.h"

/* What things cost, in tests of one pair. An overflowed list stands for those round it too, which
 * are nearly full. */
#define WORK_OF_LISTED 4u
#define WORK_OF_OVERFLOW 512u
#define WORK_OF_PARTNER 6u
/* A cloth's work is counted in these, so that it fits a word. */
#define WORK_UNIT 16u

/* Whether a particle is held in this substep. `held_in` is the last substep that held it, and the
 * first never does. */
#define is_held(item)                                                                              \
    ((load_word(held_in, item) == ARGUMENT_SUBSTEP) & (load_word(held_in, item) != 0u))
/* How many listed pairs a leaf works on in this substep. */
#define active_pairs(item)                                                                         \
    choose_word(load_word(leaf_held, item) != 0u, splat_word(0u), load_word(pair_count, item))
#define add_work(item, amount) store_word(leaf_work, item, load_word(leaf_work, item) + (amount))

#endif
