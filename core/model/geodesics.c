/* Dijkstra's algorithm from many sources at once, refined by unfolding triangles. Paths along edges
 * alone overshoot by up to 23%, which doubles the strain that tethers allow. */
#include "core/model/geodesics.h"

#include "core/model/topology.h"

#include <string.h>

typedef struct {
    double length;
    uint32_t slot;
    uint32_t source;
} Arrival;

typedef struct {
    Host *host;
    const Cloth *cloth;
    Geodesic *nearest;
    uint32_t kept;
    Paths paths;
    Arrival *heap;
    size_t count;
    size_t capacity;
    bool failed;
} Front;

static void push(Front *front, Arrival arrival) {
    if (front->count == front->capacity) {
        Arrival *larger = tc_allocate(front->host, 2 * front->capacity, sizeof *larger);
        if (!larger) {
            front->failed = true;
            return;
        }
        memcpy(larger, front->heap, front->count * sizeof *larger);
        tc_free(front->host, front->heap);
        front->heap = larger;
        front->capacity *= 2;
    }
    size_t hole = front->count++;
    for (; hole > 0 && arrival.length < front->heap[(hole - 1) / 2].length; hole = (hole - 1) / 2) {
        front->heap[hole] = front->heap[(hole - 1) / 2];
    }
    front->heap[hole] = arrival;
}

static Arrival pop(Front *front) {
    Arrival *heap = front->heap;
    const Arrival first = heap[0];
    const Arrival last = heap[--front->count];
    size_t hole = 0;
    for (size_t child = 1; child < front->count; child = 2 * hole + 1) {
        child += child + 1 < front->count && heap[child + 1].length < heap[child].length;
        if (heap[child].length >= last.length) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return first;
}

/* Infinite if that source is not among the particle's nearest. */
static double known_length(const Front *front, uint32_t slot, uint32_t source) {
    const Geodesic *own = front->nearest + (size_t)slot * front->kept;
    for (uint32_t i = 0; i < front->kept; i++) {
        if (own[i].source == source) {
            return own[i].length;
        }
    }
    return INFINITY;
}

/* A path replaces the particle's path from the same source, or else its longest. It must be shorter
 * by more than rounding, or improvements would echo round the mesh. */
static void offer(Front *front, uint32_t slot, uint32_t source, double length) {
    Geodesic *own = front->nearest + (size_t)slot * front->kept;
    uint32_t place = 0;
    while (place + 1 < front->kept && own[place].source != source) {
        place++;
    }
    if (length < own[place].length * (1 - 1e-7)) {
        for (; place > 0 && length < own[place - 1].length; place--) {
            own[place] = own[place - 1];
        }
        own[place] = (Geodesic){source, length};
        push(front, (Arrival){length, slot, source});
    }
}

/* Lays the source flat behind edge a-b, from its distances to both ends, and measures straight to
 * `tip`. Infinite if that line misses the edge. */
static double unfolded(Vector a, double to_a, Vector b, double to_b, Vector tip) {
    const double edge = distance(a, b);
    if (edge == 0 || isinf(to_b)) {
        return INFINITY;
    }
    const Vector along = scale(subtract(b, a), 1 / edge);
    const double tip_x = dot(subtract(tip, a), along);
    const double tip_y = norm(cross(subtract(tip, a), along));
    const double source_x = (to_a * to_a - to_b * to_b + edge * edge) / (2 * edge);
    const double source_y = sqrt(fmax(to_a * to_a - source_x * source_x, 0));
    const double height = source_y + tip_y;
    const double crossing = source_x * height + (tip_x - source_x) * source_y;
    if (height == 0 || crossing < 0 || crossing > edge * height) {
        return INFINITY;
    }
    return sqrt((tip_x - source_x) * (tip_x - source_x) + height * height);
}

static void reach_across(Front *front, Arrival from, uint32_t beside, uint32_t tip) {
    const Vector *rest = front->cloth->rest;
    double length = distance(rest[tip], rest[from.source]);
    if (front->cloth->columns == 0) { /* A grid is flat and convex: the straight line is the way. */
        const double by_edge = from.length + distance(rest[from.slot], rest[tip]);
        const double by_face = unfolded(rest[from.slot], from.length, rest[beside],
                                        known_length(front, beside, from.source), rest[tip]);
        length = fmax(length, front->paths == PATHS_ALONG_EDGES ? by_edge : fmin(by_edge, by_face));
    }
    offer(front, tip, from.source, length);
}

static void spread(Front *front, const Buckets *fans, Arrival from) {
    for (uint32_t entry = fans->start[from.slot]; entry < fans->start[from.slot + 1]; entry++) {
        const uint32_t *at = corners_of(front->cloth, fans->values[entry]);
        const int own = corner_index(at, from.slot);
        reach_across(front, from, at[(own + 1) % 3], at[(own + 2) % 3]);
        reach_across(front, from, at[(own + 2) % 3], at[(own + 1) % 3]);
    }
}

tricot_status tc_nearest_sources(Host *host, const Cloth *cloth, const Buckets *fans, Paths paths,
                                 const uint32_t *sources, uint32_t source_count, uint32_t kept,
                                 Geodesic *nearest) {
    Front front = {host, cloth, nearest, kept, paths, .capacity = 1024};
    front.heap = tc_allocate(host, front.capacity, sizeof *front.heap);
    TRY(allocated(front.heap));
    for (size_t i = 0; i < (size_t)cloth->particles * kept; i++) {
        nearest[i] = (Geodesic){NO_INDEX, INFINITY};
    }
    for (uint32_t i = 0; i < source_count; i++) {
        offer(&front, sources[i], sources[i], 0);
    }
    while (front.count > 0 && !front.failed) {
        const Arrival arrival = pop(&front);
        if (arrival.length == known_length(&front, arrival.slot, arrival.source)) {
            spread(&front, fans, arrival);
        }
    }
    tc_free(host, front.heap);
    return allocated(!front.failed);
}
