/* Closing seams before a world's time starts: docs/tailoring.md, Sewing a garment.
 *
 * It takes ordinary steps, under other settings, and then puts back all but the cloths' states. */
#include "core/features/air/air.h"
#include "core/features/colliders/roster.h"
#include "core/features/frame/frame.h"
#include "core/features/render/meshes.h"
#include "core/features/seams/gaps.h"
#include "core/features/skinning/skin.h"
#include "core/generated/edits.h"
#include "core/runtime/prepare.h"
#include "core/runtime/step.h"

/* 1/s. Panels then follow their seams, and do not fly on past each other. */
#define SEWING_DAMPING 20
/* s between two looks at the stitches. */
#define ROUND 0.25
/* A round makes progress if the gaps shrink to this part of the least so far. */
#define PROGRESS 0.995
/* A seam goes first if its gap is this part of the widest in its group. */
#define WIDE 0.9

enum {
    IDLE_ROUNDS = 4, /* without progress, after which it gives up */
    MOST_ROUNDS = 400
};

/* What a group had before. */
typedef struct {
    tricot_settings settings;
    FrameState frame;
    bool paused;
    bool resumed;
    bool frame_jumps;
    bool sewn; /* it has open seams */
} Kept;

static bool is_dressed(const Cloth *cloth) {
    return skin_of(cloth) || meshes_of(cloth)->driven > 0;
}

/* Whether the cloth's garment has a seam that is to be closed. */
static bool is_wanted(Cloth *cloth) {
    bool wanted = false;
    for (Seam *seam = NULL; tc_is_sewn(cloth) && (seam = tc_next_seam(cloth->group, seam));) {
        wanted |= seam->wanted && tc_garment_of(seam->cloths[0]) == tc_garment_of(cloth);
    }
    return wanted;
}

static tricot_status check_loose(const Cloth *cloth) {
    return skin_of(cloth)
               ? tc_fail(&cloth->world->host, TRICOT_ERROR_ARGUMENT,
                         "cloth %u has a skin, which would hold it as it is: sew it first",
                         cloth->id)
               : tc_check_unbound(cloth);
}

/* A garment that was sewn once and is now worn is left as it is. */
static tricot_status choose_group(const Group *group, Kept *kept) {
    *kept = (Kept){group->settings, frame_of(group)->state, group->paused,
                   group->resumed,  group->frame_jumps,     false};
    TRY(group->paused ? TRICOT_OK : tc_measure_gaps(group, &(Gaps){0}));
    for (Seam *seam = NULL; (seam = tc_next_seam(group, seam));) {
        const bool worn =
            seam->sewn && (is_dressed(seam->cloths[0]) || is_dressed(seam->cloths[1]));
        seam->wanted = !group->paused && seam->gap > 0 && !worn;
        kept->sewn |= seam->wanted;
    }
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        TRY(is_wanted(group->cloths[i]) ? check_loose(group->cloths[i]) : TRICOT_OK);
    }
    return TRICOT_OK;
}

static void set_slippery(Group *group, bool slippery) {
    group->slippery = slippery;
    group->woken = colliders_of(group)->streams = true;
}

static void begin_sewing(Group *group, const Kept *kept) {
    if (kept->sewn) {
        FrameState *frame = &frame_of(group)->state;
        *frame = (FrameState){.pose = frame->pose, .target = frame->pose};
        memset(group->settings.gravity, 0, sizeof group->settings.gravity);
        memset(group->settings.acceleration, 0, sizeof group->settings.acceleration);
        group->settings.damping = SEWING_DAMPING;
        set_slippery(group, true);
    }
    group->paused = !kept->sewn;
    tc_refill_group(group, 0);
}

static void end_sewing(Group *group, const Kept *kept) {
    if (kept->sewn) {
        frame_of(group)->state = kept->frame;
        group->settings = kept->settings;
        set_slippery(group, false);
    }
    group->paused = kept->paused;
    group->resumed = kept->resumed;
    group->frame_jumps = kept->frame_jumps;
    tc_refill_group(group, 0);
}

/* Whatever has been sent somewhere is never due, and so stays where it is. */
static tricot_status take_round(tricot_world *world, Gaps *gaps) {
    TRY(tc_prepare_as(world, false));
    for (uint32_t step = 0; step < ROUND * steps_per_second(world); step++) {
        TRY(tc_stream_step(world, INFINITY));
        TRY(tc_run(&world->storage, 0, step_dispatches(world), NULL));
        tc_finish_step(world, INFINITY);
    }
    *gaps = (Gaps){0};
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(world->groups[i]->paused ? TRICOT_OK : tc_measure_gaps(world->groups[i], gaps));
    }
    return TRICOT_OK;
}

/* The seams that go round a body have the widest gaps. Were sleeves set in before those had closed,
 * they would drag a bodice off the shoulders. Returns whether any seam waits. */
static bool hold_back_narrow_seams(tricot_world *world, bool hold) {
    bool any = false;
    for (uint32_t i = 0; i < world->group_count; i++) {
        Group *group = world->groups[i];
        double widest = 0;
        for (Seam *seam = NULL; (seam = tc_next_seam(group, seam));) {
            widest = fmax(widest, seam->gap);
        }
        for (Seam *seam = NULL; !group->paused && (seam = tc_next_seam(group, seam));) {
            seam->waits = hold && seam->gap > 0 && seam->gap < WIDE * widest;
            any |= seam->waits;
            tc_refill_group(group, FEATURE_BIT(FEATURE_seams));
        }
    }
    return any;
}

/* Goes on until the seams that do not wait have closed, or come no closer. */
static tricot_status take_rounds(tricot_world *world, Gaps *gaps) {
    double least = INFINITY;
    for (int round = 0, idle = 0; round < MOST_ROUNDS && idle < IDLE_ROUNDS && least > 0; round++) {
        TRY(take_round(world, gaps));
        idle = gaps->total < PROGRESS * least ? 0 : idle + 1;
        least = fmin(least, gaps->total);
    }
    return TRICOT_OK;
}

/* One more round at the end lets the cloth relax. */
static tricot_status close_seams(tricot_world *world, Gaps *gaps) {
    const tricot_status status =
        hold_back_narrow_seams(world, true) ? take_rounds(world, gaps) : TRICOT_OK;
    hold_back_narrow_seams(world, false);
    TRY(status);
    TRY(take_rounds(world, gaps));
    return take_round(world, gaps);
}

static tricot_status sew_groups(tricot_world *world, const Kept *kept, Gaps *gaps) {
    const tricot_air air = *air_of(world);
    const Clock clock = world->clock;
    const Playback playback = world->playback;
    memset(air_of(world)->wind, 0, sizeof air.wind);
    world->playback.steps_left = 0;
    for (uint32_t i = 0; i < world->group_count; i++) {
        begin_sewing(world->groups[i], &kept[i]);
    }
    const tricot_status status = close_seams(world, gaps);
    for (uint32_t i = 0; i < world->group_count; i++) {
        end_sewing(world->groups[i], &kept[i]);
    }
    *air_of(world) = air;
    world->clock = clock;
    world->playback = playback;
    return status;
}

/* What the gauges read while it was sewn says nothing of its substeps. */
static tricot_status settle(Cloth *cloth) {
    TRY(tc_stage(cloth->world, cloth));
    memset(displacements_in(&cloth->staged), 0, cloth->particles * sizeof(Vector));
    cloth->gauged = false;
    tc_refill(cloth->world, cloth, FEATURE_BIT(FEATURE_convergence));
    return is_wanted(cloth) ? tc_set_start(cloth, positions_in(&cloth->staged)) : TRICOT_OK;
}

/* Contact has the last word over a stitch, which must then be free to close again at once. */
static void tie_off(Group *group) {
    for (Seam *seam = NULL; !group->paused && (seam = tc_next_seam(group, seam));) {
        seam->sewn = true;
        if (seam->stiffness == TRICOT_RIGID && seam->gap == 0 && seam->closing_speed < INFINITY) {
            seam->closing_speed = INFINITY;
            tc_refill_group(group, FEATURE_BIT(FEATURE_seams));
        }
    }
}

static void warn_of_gaps(const Host *host, const Gaps *gaps) {
    const Seam *seam = gaps->widest;
    if (seam) {
        const uint32_t *pair = seam->pairs + 2 * (size_t)gaps->check.pair;
        tc_warn(host,
                "%llu of %llu stitches cannot close. The widest, from particle %u of cloths[%u] to "
                "particle %u of cloths[%u], stays %.3g m open",
                (unsigned long long)gaps->check.open_stitches,
                (unsigned long long)gaps->check.stitches, pair[0], seam->cloths[0]->index, pair[1],
                seam->cloths[1]->index, gaps->check.widest_gap);
    }
}

static tricot_status sew(tricot_world *world, Kept *kept) {
    bool any = false;
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(choose_group(world->groups[i], &kept[i]));
        any |= kept[i].sewn;
    }
    Gaps gaps = {0};
    TRY(any ? sew_groups(world, kept, &gaps) : TRICOT_OK);
    for (uint32_t i = 0; i < world->group_count; i++) {
        for (uint32_t place = 0; kept[i].sewn && place < world->groups[i]->cloth_count; place++) {
            TRY(settle(world->groups[i]->cloths[place]));
        }
        tie_off(world->groups[i]);
    }
    warn_of_gaps(&world->host, &gaps);
    return TRICOT_OK;
}

/* A capture has the first prepare, and then this as one edit. */
tricot_status tc_world_sew(tricot_world *world) {
    TRY(tc_ready(world));
    Kept *kept = tc_allocate(&world->host, world->group_count, sizeof *kept);
    TRY(allocated(kept));
    CaptureWriter *capture = world->capture;
    world->capture = NULL;
    const tricot_status status = sew(world, kept);
    world->capture = capture;
    tc_free(&world->host, kept);
    return status;
}
