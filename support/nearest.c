/* Ranks names by edit distance, ignoring case. A swap of neighbours is the likeliest slip. */
#include "support/nearest.h"

#include <string.h>

enum {
    MAX_COMPARED = 48,
    SWAP_COST = ONE_SLIP - 1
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
                cost[i][j] = ONE_SLIP * (i + j);
                continue;
            }
            const size_t replaced =
                cost[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1]) ? ONE_SLIP : 0);
            cost[i][j] = smaller(replaced, smaller(cost[i - 1][j], cost[i][j - 1]) + ONE_SLIP);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + SWAP_COST);
            }
        }
    }
    return cost[rows][columns];
}

void tc_nearest_offer(Nearest *nearest, const char *known) {
    size_t distance = edit_distance(nearest->typed, known);
    /* A shortened name, such as "collision" for "self_collision", ranks just behind one slip. */
    if (strlen(nearest->typed) > 3 && strstr(known, nearest->typed)) {
        distance = smaller(distance, ONE_SLIP + 1);
    }
    if (!nearest->name || distance < nearest->distance) {
        nearest->name = known;
        nearest->distance = distance;
    }
}
