/* Ranks names by edit distance, which counts a swap of neighbours as one edit and ignores case. */
#include "support/nearest.h"

#include <string.h>

enum {
    MAX_COMPARED = 48,
    EDIT_COST = 2
};

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static size_t edit_distance(const char *a, const char *b) {
    const size_t rows = smaller(strlen(a), MAX_COMPARED);
    const size_t columns = smaller(strlen(b), MAX_COMPARED);
    size_t cost[MAX_COMPARED + 1][MAX_COMPARED + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t replaced = cost[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
            cost[i][j] = smaller(replaced, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

void tc_nearest_offer(Nearest *nearest, const char *known) {
    size_t distance = EDIT_COST * edit_distance(nearest->typed, known);
    /* A shortened name, such as "collision" for "self_collision", ranks just behind one slip. */
    if (strlen(nearest->typed) > 3 && strstr(known, nearest->typed)) {
        distance = smaller(distance, EDIT_COST + 1);
    }
    if (!nearest->name || distance < nearest->distance) {
        nearest->name = known;
        nearest->distance = distance;
    }
}
