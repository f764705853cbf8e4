/* Samples and blends a character's clips, and skins its mesh. */
#include "io/character/character.h"
#include "io/vectors.h"

void tc_character_sample(const Character *character, const Clip *clip, double time,
                         Transform *pose) {
    for (uint32_t i = 0; i < character->joint_count; i++) {
        pose[i] = character->joints[i].bind;
    }
    for (size_t i = 0; clip && i < clip->track_count; i++) {
        const JointTracks *tracks = &clip->tracks[i];
        Transform *joint = &pose[tracks->joint];
        if (tracks->positions.count > 0) {
            tc_track_vector(&tracks->positions, clip->first_time + time, joint->position);
        }
        if (tracks->rotations.count > 0) {
            tc_track_rotation(&tracks->rotations, clip->first_time + time, joint->rotation);
        }
        if (tracks->scales.count > 0) {
            tc_track_vector(&tracks->scales, clip->first_time + time, joint->scale);
        }
    }
}

void tc_character_blend(const Character *character, const Transform *other, double fraction,
                        Transform *pose) {
    for (uint32_t i = 0; i < character->joint_count; i++) {
        lerp_points(pose[i].position, other[i].position, fraction, pose[i].position);
        lerp_points(pose[i].scale, other[i].scale, fraction, pose[i].scale);
        tc_blend_rotations(pose[i].rotation, other[i].rotation, fraction);
    }
}

void tc_character_matrices(const Character *character, const Transform *pose, Affine *matrices) {
    for (uint32_t i = 0; i < character->joint_count; i++) {
        const uint32_t parent = character->joints[i].parent;
        const Affine local = tc_affine_from(&pose[i]);
        matrices[i] = tc_affine_product(
            parent == NO_JOINT ? &character->placement : &matrices[parent], &local);
    }
    for (uint32_t i = 0; i < character->joint_count; i++) {
        matrices[i] = tc_affine_product(&matrices[i], &character->joints[i].inverse_bind);
    }
}

/* It sums displacements, since weights in float32 do not add up to exactly 1. */