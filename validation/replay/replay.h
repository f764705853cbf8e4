/* A world of a trace's own scene, which follows the trace from frame to frame. */
#ifndef TRICOT_VALIDATION_REPLAY_REPLAY_H
#define TRICOT_VALIDATION_REPLAY_REPLAY_H

#include "validation/replay/recording.h"

typedef struct Replay {
    const Recording *recording;
    tricot_scene *scene;
    tricot_world_options options;
    Run run;
    Snapshot result; /* what tc_replay_take has read from the world */
} Replay;

/* Without a backend in the options it takes the CPU, in the trace's precision. Close the replay
 * even if this returns false. */
bool tc_replay_open(Replay *replay, const Recording *recording,
                    const tricot_world_options *options);
void tc_replay_close(Replay *replay);

/* Whether the frames hold states that this solver can restore. */
bool tc_replay_has_state(const Replay *replay);

void tc_replay_step_to(Replay *replay, uint64_t step);
void tc_replay_take(Replay *replay, tricot_trace_field field);

/* Steps to the recording's frame, and takes the positions, the velocities and the state there. */
bool tc_replay_reach_frame(Replay *replay);

/* Gives the world the frame that it has just reached. Without an exact state that means the
 * positions and velocities, and the rest of the state stays as the replay made it. */
void tc_replay_adopt_frame(Replay *replay);

#endif
