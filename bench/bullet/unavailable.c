/* Stands in for the driver in a build without Bullet. Version 0 keeps callers from the rest. */
#include "bench/bullet/sheet.h"

int tc_bullet_version(void) {
    return 0;
}

BulletSheet *tc_bullet_create(const BulletModel *model) {
    (void)model;
    return NULL;
}

void tc_bullet_destroy(BulletSheet *sheet) {
    (void)sheet;
}

void tc_bullet_step(BulletSheet *sheet, uint64_t count) {
    (void)sheet;
    (void)count;
}

void tc_bullet_read_positions(const BulletSheet *sheet, float *positions) {
    (void)sheet;
    (void)positions;
}

void tc_bullet_mark(BulletSheet *sheet) {
    (void)sheet;
}

void tc_bullet_rewind(BulletSheet *sheet) {
    (void)sheet;
}
