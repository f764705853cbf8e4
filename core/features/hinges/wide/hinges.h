/* Solves hinges in batches, stage by stage. A hinge is one long chain of Newton steps and series,
 * which by itself would leave most of the processor idle. */
#include "core/features/hinges/kernels/hinges.h"
#include "cpu_ref/wide/corners.h"

#define HINGE_BATCH 8u /* vectors */

/* What the stages hand on, for one vector of hinges. */
typedef struct {
    CornerPlaces at;
    Places faces[2];
    Wedge wedge;
    Bend bend;
    real angle;
    Wing c, d;
    HingeMasses masses;
    CornerVectors gradients;
    HingeStep step;
    real change;
} HingeWork;

FUNCTION void place_hinges(Launch launch, uint item, HingeWork *work) {
    set_corner_places(&work->at, &fetch(hinge_corners, item));
    set_places(&work->faces[0], load_word(wing_c, item) >> 2u);
    set_places(&work->faces[1], load_word(wing_d, item) >> 2u);
}

/* Hinges are read once a substep, and seldom stay in the near caches. */
FUNCTION void prefetch_hinges(Launch launch, uint item) {
    _Pragma("GCC unroll 4") for (uint line = 0; line < LANES; line += 4) {
        __builtin_prefetch(&fetch(hinge_corners, item + line));
        __builtin_prefetch(&fetch(hinge_masses, item + line));
        __builtin_prefetch(&fetch(coupling_c, item + line));
        __builtin_prefetch(&fetch(coupling_d, item + line));
    }
    __builtin_prefetch(&fetch(wing_c, item));
    __builtin_prefetch(&fetch(wing_d, item));
    __builtin_prefetch(&fetch(rest_angle, item));
}

#define HALF_ANGLES(lane) PLACED(BUFFER(half_angles), *faces, lane)

FUNCTION vec3 read_half_angles(Launch launch, const Places *faces) {
    STAY_IN_ORDER();
    return first_three(READ_ALL(HALF_ANGLES));
}

FUNCTION void weigh_hinges(Launch launch, uint item, HingeWork *work) {
    work->masses = as_hinge_masses(load4(hinge_masses, item));
    work->gradients = bend_gradients(work->wedge, work->bend);
    const real weight = hinge_weight(work->masses, work->bend, work->gradients);
    work->step = hinge_step(launch, item, work->angle, work->gradients, weight, work->c, work->d);
}

/* A wing's place counts single numbers, so the triangle's other half angles need no rewriting. */
FUNCTION void write_half_angles(Launch launch, const uint *places, real own) {
    _Pragma("GCC unroll 16") for (uint lane = 0; lane < LANES; lane++) {
        ((float *)BUFFER(half_angles))[places[lane]] = own[lane];
    }
}

FUNCTION void move_hinges(Launch launch, const HingeWork *work) {
    const CornerVectors moves = hinge_moves(work->masses, work->gradients, work->change);
    add_at_corner(BUFFER(displacement), &work->at, 0, moves.a);
    add_at_corner(BUFFER(displacement), &work->at, 1, moves.b);
    add_at_corner(BUFFER(displacement), &work->at, 2, moves.c);
    add_at_corner(BUFFER(displacement), &work->at, 3, moves.d);
}

FUNCTION void keep_half_angles(Launch launch, uint item, const HingeWork *work) {
    const real multiplier = advance_multiplier(launch, item, work->change);
    if (!has_flag(LAUNCH_GATED) || !cloth_sleeps(cloth_of(fetch(hinge_corners, item).x))) {
        write_half_angles(launch, &fetch(wing_c, item), half_angle(work->c, multiplier));
        write_half_angles(launch, &fetch(wing_d, item), half_angle(work->d, multiplier));
    }
}

FUNCTION void read_wings(Launch launch, uint item, HingeWork *work) {
    work->c = wing_of(read_half_angles(launch, &work->faces[0]), load4(coupling_c, item));
    work->d = wing_of(read_half_angles(launch, &work->faces[1]), load4(coupling_d, item));
}

/* The series is the longest chain, so two vectors go together. */
FUNCTION void find_angles(HingeWork *one, HingeWork *other) {
    const real first = bend_angle(one->bend);
    const real second = bend_angle(other->bend);
    one->angle = first;
    other->angle = second;
}

FUNCTION void solve_hinges(Launch launch, uint first, uint count) {
    HingeWork work[HINGE_BATCH];
    EACH_VECTOR(k, count) {
        place_hinges(launch, first + k * LANES, &work[k]);
    }
    EACH_VECTOR(k, count) {
        work[k].wedge = wedge_of(read_spans(BUFFER(position), BUFFER(displacement), &work[k].at));
    }
    EACH_VECTOR(k, count) {
        prefetch_hinges(launch, first + (count + k) * LANES);
        work[k].bend = bend_of(work[k].wedge);
    }
    for (uint k = 0; k < count; k += 2) {
        find_angles(&work[k], &work[k + 1 < count ? k + 1 : k]);
    }
    EACH_VECTOR(k, count) {
        read_wings(launch, first + k * LANES, &work[k]);
    }
    EACH_VECTOR(k, count) {
        weigh_hinges(launch, first + k * LANES, &work[k]);
    }
    EACH_VECTOR(k, count) {
        work[k].change = hinge_change(work[k].bend, work[k].step);
    }
    EACH_VECTOR(k, count) {
        keep_half_angles(launch, first + k * LANES, &work[k]);
    }
    EACH_VECTOR(k, count) {
        move_hinges(launch, &work[k]);
    }
}

FUNCTION void hinges_override(Launch launch, uint32_t first, uint32_t end) {
    if (has_flag(LAUNCH_JACOBI)) {
        for (uint item = first; item < end; item += LANES) {
            hinges_kernel(launch, item);
        }
    } else {
        for (uint item = first; item < end; item += HINGE_BATCH * LANES) {
            solve_hinges(launch, item, batch_size(item, end, HINGE_BATCH));
        }
    }
}
