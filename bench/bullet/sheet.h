/* Particles and rigid links, solved by Bullet's btSoftBody. */
#ifndef TRICOT_BENCH_BULLET_SHEET_H
#define TRICOT_BENCH_BULLET_SHEET_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BulletSheet BulletSheet;

typedef struct BulletModel {
    const float *positions; /* 3 a particle */
    const float *masses;    /* 0 for a pin */
    const uint32_t *links;  /* 2 particles each, in the order of solving */
    size_t particle_count;
    size_t link_count;
    double gravity[3];
    double steps_per_second;
    uint32_t substeps;
    uint32_t iterations;
} BulletModel;

/* Such as 324 for 3.24. In a build without Bullet it is 0, and no sheet can be created. */
int tc_bullet_version(void);

/* NULL if memory ran out. */
BulletSheet *tc_bullet_create(const BulletModel *model);
void tc_bullet_destroy(BulletSheet *sheet);

void tc_bullet_step(BulletSheet *sheet, uint64_t count);
void tc_bullet_read_positions(const BulletSheet *sheet, float *positions);

/* Remembers the state, and returns to it. */
void tc_bullet_mark(BulletSheet *sheet);
void tc_bullet_rewind(BulletSheet *sheet);

#ifdef __cplusplus
}
#endif

#endif
