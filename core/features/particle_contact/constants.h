/* What the host and the kernels share about particle contact. */
#ifndef TRICOT_PARTICLE_CONTACT_CONSTANTS_H
#define TRICOT_PARTICLE_CONTACT_CONSTANTS_H

/* Particles further apart in mid-step than this many collision distances are not paired. At the
 * default collision fraction it takes in particles that are two spacings apart. */
#define SEARCH_REACH 2.3f
/* In collision distances: particles this near by way of a seam are weave neighbours. */
#define SEAM_WEAVE 1.5f
/* The buckets in a chunk of the spatial hash, and the branches of its prefix sum above them. */
#define CHUNK_BUCKETS 16u
/* The spatial hash's last level takes all the cloths that are left. */
#define MOST_HASH_LEVELS 8u
/* COUNTER_WORST_MOTION of one collision distance. */
#define MOTION_UNIT 65536.0f

#endif
