/* Orients each face's threads to agree with its neighbours'.
 *
 * A face's warp and weft may be reversed or exchanged from its neighbour's: at a seam of the UVs,
 * or round a tube that has none. A mean of such threads would cancel. So, breadth first, each face
 * reverses and exchanges its own until they best continue those of the face that reached it. */
#include "core/features/patches/combing.h"

typedef struct {
    const Cloth *cloth;
    const Buckets *fans;
    CombedFace *faces;
    uint32_t *queue;
    uint32_t queued;
} Combing;

static Vector rest_thread(const Cloth *cloth, uint32_t triangle, const double weights[3]) {
    const uint32_t *at = corners_of(cloth, triangle);
    return add(scale(subtract(cloth->rest[at[1]], cloth->rest[at[0]]), weights[1]),
               scale(subtract(cloth->rest[at[2]], cloth->rest[at[0]]), weights[2]));
}

static CombedFace continued(const Cloth *cloth, uint32_t triangle, Vector warp, Vector weft) {
    const Weave own = tc_weave(cloth, triangle);
    const Vector u = rest_thread(cloth, triangle, own.warp);
    const Vector v = rest_thread(cloth, triangle, own.weft);
    const bool swapped =
        fabs(dot(v, warp)) + fabs(dot(u, weft)) > fabs(dot(u, warp)) + fabs(dot(v, weft));
    const double warp_sign = dot(swapped ? v : u, warp) < 0 ? -1 : 1;
    const double weft_sign = dot(swapped ? u : v, weft) < 0 ? -1 : 1;
    CombedFace face = {.weave.area = own.area, .swapped = swapped, .reached = true};
    for (int i = 0; i < 3; i++) {
        face.weave.warp[i] = warp_sign * (swapped ? own.weft : own.warp)[i];
        face.weave.weft[i] = weft_sign * (swapped ? own.warp : own.weft)[i];
    }
    return face;
}

static void reach_neighbours(Combing *work, uint32_t from) {
    const Cloth *cloth = work->cloth;
    const Buckets *fans = work->fans;
    const Vector warp = rest_thread(cloth, from, work->faces[from].weave.warp);
    const Vector weft = rest_thread(cloth, from, work->faces[from].weave.weft);
    for (int corner = 0; corner < 3; corner++) {
        const uint32_t slot = corners_of(cloth, from)[corner];
        for (uint32_t entry = fans->start[slot]; entry < fans->start[slot + 1]; entry++) {
            const uint32_t triangle = fans->values[entry];
            if (!work->faces[triangle].reached && tc_is_face(cloth, triangle)) {
                work->faces[triangle] = continued(cloth, triangle, warp, weft);
                work->queue[work->queued++] = triangle;
            }
        }
    }
}

CombedFace *tc_comb_faces(Host *host, const Cloth *cloth, const Buckets *fans) {
    Combing work = {.cloth = cloth, .fans = fans};
    work.queue = tc_allocate(host, cloth->triangle_count, sizeof *work.queue);
    work.faces = work.queue ? tc_allocate(host, cloth->triangle_count, sizeof *work.faces) : NULL;
    for (uint32_t seed = 0, done = 0; work.faces && seed < cloth->triangle_count; seed++) {
        if (!work.faces[seed].reached && tc_is_face(cloth, seed)) {
            work.faces[seed] = (CombedFace){.weave = tc_weave(cloth, seed), .reached = true};
            work.queue[work.queued++] = seed;
        }
        while (done < work.queued) {
            reach_neighbours(&work, work.queue[done++]);
        }
    }
    tc_free(host, work.queue);
    return work.faces;
}
