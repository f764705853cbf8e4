/* The numbers that the host and the kernels share: launch flags and the layout of records.
 *
 * A record is a run of reals in a buffer, so that every language and precision lays it out alike.
 * Whole numbers in a record stay below 2^24, where float32 holds them exactly. These are macros
 * because HLSL has no enum. */
#ifndef TRICOT_CORE_RECORDS_H
#define TRICOT_CORE_RECORDS_H

/* A cloth's slots fill whole blocks, so that a vector of particles belongs to one cloth. */
#define BLOCK_SLOTS 16u
#define NO_INDEX 0xffffffffu
/* A length that is never reached, yet can be multiplied by any reciprocal root. */
#define ENDLESS 1e15f

/* Launch flags */
#define LAUNCH_GATED 1u   /* cloth can sleep, and the dispatch does nothing while all of it does */
#define LAUNCH_FIRST 2u   /* the step's first substep */
#define LAUNCH_LAST 4u    /* its last */
#define LAUNCH_RECALL 8u  /* an earlier iteration left multipliers */
#define LAUNCH_KEEP 16u   /* a later iteration wants them */
#define LAUNCH_JACOBI 32u /* corrections are listed, not applied */
#define LAUNCH_LIMITS 64u /* some link has slack or a length limit */
#define LAUNCH_SELF 128u  /* some cloth collides with itself */
#define LAUNCH_SEWN 256u  /* the world has seams, and so knots */

/* settings */
#define SETTING_FALL 0u  /* x, y, z: acceleration times h^2 */
#define SETTING_DECAY 3u /* what a substep leaves of velocity */
#define SETTING_SUBSTEP_FRACTION 4u
#define SETTING_HALF_SUBSTEPS 5u
#define SETTING_CLOTHS 6u
#define SETTING_COLLIDERS 7u
#define SETTING_COLLIDERS_MOVE 8u
#define SETTING_WIND 9u        /* x, y, z: wind times h */
#define SETTING_GUST 12u       /* amplitude times h */
#define SETTING_GUST_SCALE 13u /* lattice cells in a metre */
#define SETTING_GUST_DRIFT 14u /* x, y, z, in lattice cells */
#define SETTING_GUST_SEED 17u
#define SETTING_CELL_SCALE 18u /* hash cells in a metre */
#define SETTING_BUCKET_BITS 19u
#define SETTING_MAX_NEIGHBOURS 20u
#define SETTING_CALM_TRAVEL 21u /* squared: the most that a calm particle moves in a step */
#define SETTING_CALM_STEPS 22u  /* how many calm steps make a particle rest */
#define SETTING_BLEND 23u       /* 0 draws the step's start, 1 its end */
#define SETTING_STICKING 24u    /* the sticking speed times h */
#define SETTING_FIELDS 25u

/* cloths */
#define CLOTH_TETHERS 0u /* how many a particle can have: 0, 1 (pins alone) or 2 */
#define CLOTH_FRICTION 1u
#define CLOTH_SURFACE 2u
#define CLOTH_DRAG 3u /* air density * coefficient / 2, for a third of a triangle */
#define CLOTH_LIFT 4u /* likewise */
#define CLOTH_SKIN 5u
#define CLOTH_YIELD 6u
#define CLOTH_FLOW 7u           /* the fraction of the angle past yield that sets in a step */
#define CLOTH_CONTACT_RADIUS 8u /* half the collision distance; 0 without self-collision */
#define CLOTH_WEAVE 9u          /* squared: weave neighbours are nearer than this at rest */
#define CLOTH_HELD 10u    /* 1 if it has a pin or feels no force: it needs nothing to lie on */
#define CLOTH_STIRRED 11u /* 1 if the host changed something that acts on it */
#define CLOTH_BLOCKS 12u  /* whole blocks of particles, and the particles past them */
#define CLOTH_REMAINDER 13u
#define CLOTH_LAYER 14u /* squared: from this at rest, only a triangle's corners are weave */
#define CLOTH_CONTACT_STIFFNESS 15u
#define CLOTH_LIGHTNESS 16u    /* h^2 over the areal density */
#define CLOTH_LONGEST_EDGE 17u /* at rest */
#define CLOTH_FIELDS 18u

/* colliders; the shapes are those of tricot_shape */
#define SHAPE_PLANE 0u
#define SHAPE_SPHERE 1u
#define SHAPE_CAPSULE 2u
#define SHAPE_BOX 3u
#define SHAPE_CONVEX 4u
#define SHAPE_MESH 5u
#define COLLIDER_SHAPE 0u
#define COLLIDER_FRICTION 1u
#define COLLIDER_SURFACE 2u
#define COLLIDER_SWEEP 3u /* the furthest that its surface moves in this step */
#define COLLIDER_RADIUS 4u
#define COLLIDER_LENGTH 5u  /* capsule */
#define COLLIDER_TAPER 6u   /* capsule: radius gained along a metre of axis */
#define COLLIDER_LEAN 7u    /* capsule: taper / sqrt(1 - taper^2) */
#define COLLIDER_EXTENTS 8u /* box: x, y, z */
#define COLLIDER_FIRST_PLANE 11u
#define COLLIDER_PLANES 12u
#define COLLIDER_MESH_ROOT 13u
#define COLLIDER_DEPTH 14u /* mesh */
#define COLLIDER_FLOW 15u  /* mesh: the furthest that deforming moves a vertex in a substep */
#define COLLIDER_SWEPT 16u /* 1 or 0 */
#define COLLIDER_FIELDS 17u
#define SURFACES 64u

/* mesh_nodes: a leaf's bits. Those of the rim are for its first corner, and shift left for each
 * next. */
#define RIM_EDGE 1u   /* no other triangle has the edge opposite */
#define RIM_CORNER 8u /* such an edge ends here */
#define MESH_LEAF 64u

/* poses: a collider at the end of a substep. A plane's normal and a capsule's axis are its Y. */
#define POSE_CENTRE 0u
#define POSE_X 3u
#define POSE_Y 6u
#define POSE_Z 9u
#define POSE_TRAVEL 12u /* of the centre, in the substep */
#define POSE_TURN 15u   /* the substep's rotation, a quaternion */
#define POSE_FIELDS 19u

/* Particles further apart in mid-step than this many collision distances are not paired. At the
 * default collision fraction it takes in particles that are two spacings apart. */
#define SEARCH_REACH 2.3f
/* The spatial hash is scanned in chunks of buckets. */
#define CHUNK_BUCKETS 64u

/* bones: the three rows of a matrix at the start of the step, and at its end */
#define BONE_FROM 0u
#define BONE_TO 3u
#define BONE_ROWS 6u

/* frame: what it adds to a displacement. The first two are matrices, by columns. */
#define FRAME_BY_PLACE 0u
#define FRAME_BY_TRAVEL 9u
#define FRAME_SHIFT 18u
#define FRAME_FIELDS 21u

/* tear_counts */
#define TEARS_FRESH 0u /* how many triangles fresh_tears lists; 0 between steps */
#define TEARS_TOTAL 1u
#define TEARS_FIELDS 2u

/* tree_size */
#define TREE_LEAVES 0u
#define TREE_ROOT 1u
#define TREE_CAPACITY 2u /* of a leaf's list of pairs */
#define TREE_FIELDS 3u

#define PAIR_CODES 16u
#define QUEUE_LENGTH 32u /* of the partners that wait for a leaf */
/* Pairs of features are listed out to this multiple of the distance where their contact begins. */
#define LISTED_RANGE 1.25f
/* Motions are cut short of this fraction of the thickness. */
#define LEAST_GAP 0.1f
/* The rounds of cutting in a substep. A round's stamp is CUT_ROUNDS (substep + 1) + round. */
#define CUT_ROUNDS 5u
#define WHOLE_CUT 256u

/* cloth_sleep */
#define SLEEP_ASLEEP 1u
#define SLEEP_SUPPORTED 2u /* something held it up in the last step */
#define SLEEP_STIRRED 4u   /* its particles start counting their calm steps again */

/* signals: what a cloth's particles report */
#define SIGNAL_DISTURBED 0u
#define SIGNAL_SUPPORTED 1u
#define SIGNAL_RESTING 2u
#define SIGNAL_FIELDS 3u

/* counters; a 64-bit count takes two words, the low one first */
#define COUNTER_RESTING 0u
#define COUNTER_WORST_MOTION 1u
#define COUNTER_PEAK_OCCUPANCY 2u
#define COUNTER_FAST_STEPS 3u
#define COUNTER_DROPPED 5u
#define COUNTER_SHORTENED 7u
#define COUNTER_FIELDS 9u
#define MOTION_UNIT 65536.0f /* COUNTER_WORST_MOTION of one collision distance */

#endif
