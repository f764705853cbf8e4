/* Range checks with their messages, and size-prefixed structs. */
#include "core/base/arguments.h"

#include <string.h>

bool tc_within(Host *host, const char *name, double value, double low, double high) {
    if (value >= low && value <= high) {
        return true;
    }
    if (isinf(high)) {
        tc_explain(host, "%s is %.10g; it must be at least %.10g", name, value, low);
    } else {
        tc_explain(host, "%s is %.10g; it must be from %.10g to %.10g", name, value, low, high);
    }
    return false;
}

bool tc_above(Host *host, const char *name, double value, double low, double high) {
    if (value > low && value <= high) {
        return true;
    }
    tc_explain(host, "%s is %.10g; it must be above %.10g and at most %.10g", name, value, low,
               high);
    return false;
}

bool tc_bounded(Host *host, const char *name, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!(fabs(values[i]) <= LARGEST)) {
            tc_explain(host, "%s[%zu] is %g; it must be finite and at most %g in size", name, i,
                       values[i], LARGEST);
            return false;
        }
    }
    return true;
}

bool tc_directed(Host *host, const char *name, const double *values, size_t count) {
    if (!tc_bounded(host, name, values, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (fabs(values[i]) > 1e-30) {
            return true;
        }
    }
    tc_explain(host, "%s is all zeros, so it cannot be normalised", name);
    return false;
}

bool tc_all_within(Host *host, const char *name, const void *values, size_t real_size, size_t count,
                   double low, double high) {
    for (size_t i = 0; values && i < count; i++) {
        const double value = real_at(values, real_size, i);
        if (!(value >= low && value <= high)) {
            tc_explain(host, "%s[%zu] is %g; it must be from %g to %g", name, i, value, low, high);
            return false;
        }
    }
    return true;
}

bool tc_is_pose(Host *host, const double position[3], const double rotation[4]) {
    return (!position || tc_bounded(host, "position", position, 3)) &&
           (!rotation || tc_directed(host, "rotation", rotation, 4));
}

bool tc_indices_below(Host *host, const char *name, const uint32_t *indices, size_t count,
                      uint32_t limit) {
    if (count > 0 && !tc_given(host, name, indices)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (indices[i] >= limit) {
            tc_explain(host, "%s[%zu] is %u, but the cloth's %u particles are numbered from 0",
                       name, i, indices[i], limit);
            return false;
        }
    }
    return true;
}

bool tc_array_fits(Host *host, const void *values, size_t count, size_t expected) {
    if (count != expected) {
        tc_explain(host, "count is %zu, but there are %zu values", count, expected);
        return false;
    }
    return count == 0 || tc_given(host, "the array", values);
}

bool tc_take(Host *host, const char *type, const void *given, void *own, size_t own_size) {
    if (!given) {
        return true;
    }
    size_t size;
    memcpy(&size, given, sizeof size);
    if (size <= sizeof size || size > own_size || size % 4 != 0) {
        tc_explain(host,
                   "%s.size is %zu, where this library expects %zu: fill the struct with "
                   "%s_default, and use a library no older than the header",
                   type, size, own_size, type);
        return false;
    }
    memcpy((char *)own + sizeof size, (const char *)given + sizeof size, size - sizeof size);
    return true;
}

void tc_fill(void *theirs, size_t size, const void *own, size_t own_size) {
    if (theirs && size >= sizeof size) {
        memset(theirs, 0, size);
        memcpy(theirs, own, size < own_size ? size : own_size);
        memcpy(theirs, &size, sizeof size);
    }
}

tricot_status tc_give(Host *host, void *theirs, size_t size, const void *own, size_t own_size) {
    REQUIRE(tc_given(host, "the struct to fill", theirs));
    if (size <= sizeof size) {
        return tc_fail(host, TRICOT_ERROR_ARGUMENT, "size is %zu; pass the struct's sizeof", size);
    }
    tc_fill(theirs, size, own, own_size);
    return TRICOT_OK;
}
