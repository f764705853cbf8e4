/* Keeps the Hessian's pattern, and adds blocks to it. */
#include "implicit/algebra/sparse.h"

#include <stdlib.h>
#include <string.h>

/* Assemblies after which an unused entry goes. Contacts that flicker then cost no new ordering. */
#define PATIENCE 64

static uint64_t key_of(uint32_t row, uint32_t column) {
    return (uint64_t)column << 32 | row;
}

bool tc_sparse_open(Sparse *matrix, const uint8_t *widths, uint32_t node_count) {
    *matrix = (Sparse){.node_count = node_count,
                       .first_unknown = calloc((size_t)node_count + 1, sizeof(int32_t)),
                       .first_entry = calloc((size_t)node_count + 1, sizeof(uint32_t))};
    if (!matrix->first_unknown || !matrix->first_entry) {
        return false;
    }
    for (uint32_t node = 0; node < node_count; node++) {
        matrix->first_unknown[node + 1] = matrix->first_unknown[node] + widths[node];
    }
    matrix->unknowns = matrix->first_unknown[node_count];
    matrix->column_starts = calloc((size_t)matrix->unknowns + 1, sizeof(int32_t));
    return matrix->column_starts && tc_sparse_grow(matrix);
}

static void free_pattern(Sparse *matrix) {
    free(matrix->entries);
    free(matrix->rows);
    free(matrix->parts[PART_DEFINITE]);
    free(matrix->parts[PART_INDEFINITE]);
    free(matrix->values);
}

void tc_sparse_close(Sparse *matrix) {
    free_pattern(matrix);
    free(matrix->first_unknown);
    free(matrix->first_entry);
    free(matrix->column_starts);
    free(matrix->missing.data);
    *matrix = (Sparse){0};
}

void tc_sparse_clear(Sparse *matrix) {
    for (Part part = 0; part < PART_COUNT; part++) {
        memset(matrix->parts[part], 0,
               (size_t)matrix->column_starts[matrix->unknowns] * sizeof(double));
    }
    matrix->assemblies++;
}

/* A column has a few dozen entries, and ends with its diagonal. */
static SparseEntry *find_entry(const Sparse *matrix, uint32_t row, uint32_t column) {
    SparseEntry *entry = matrix->entries + matrix->first_entry[column];
    for (uint32_t count = matrix->first_entry[column + 1] - matrix->first_entry[column]; count > 1;
         count -= count / 2) {
        entry += entry[count / 2].row <= row ? count / 2 : 0;
    }
    return entry->row == row ? entry : NULL;
}

void tc_sparse_add(Sparse *matrix, uint32_t row, uint32_t column, Block block, Part part) {
    const uint32_t upper = row < column ? row : column;
    const uint32_t right = row < column ? column : row;
    SparseEntry *entry = find_entry(matrix, upper, right);
    if (!entry) {
        const uint64_t key = key_of(upper, right);
        LIST_ADD(&matrix->missing, key);
        return;
    }
    entry->used = matrix->assemblies;
    const Block columns = row < column ? transposed(block) : block;
    const int32_t *starts = matrix->column_starts + matrix->first_unknown[right];
    const bool tall = width_of(matrix, upper) == 3;
    for (int32_t i = 0; i < width_of(matrix, right); i++) {
        double *values = matrix->parts[part] + starts[i] + entry->offset;
        values[0] += columns.rows[i].x;
        if (tall) {
            values[1] += columns.rows[i].y;
            values[2] += columns.rows[i].z;
        }
    }
}

static int compare_keys(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* The new pattern's blocks, by ascending key. */
typedef struct {
    uint64_t key;
    uint32_t used;
} Kept;

static void list_pattern(Sparse *matrix, GrowingBuffer *kept) {
    for (uint32_t node = 0; !matrix->entries && node < matrix->node_count; node++) {
        const uint64_t key = key_of(node, node);
        if (width_of(matrix, node) > 0) {
            LIST_ADD(&matrix->missing, key);
        }
    }
    const uint64_t end = UINT64_MAX;
    LIST_ADD(&matrix->missing, end);
    if (matrix->missing.failed) {
        kept->failed = true;
        return;
    }
    const uint64_t *next = matrix->missing.data;
    qsort(matrix->missing.data, LIST_COUNT(&matrix->missing, uint64_t), sizeof *next, compare_keys);
    for (uint32_t column = 0, i = 0; column < matrix->node_count;) {
        const bool old = i < matrix->first_entry[column + 1];
        const uint64_t key = old ? key_of(matrix->entries[i].row, column) : key_of(0, column + 1);
        for (; *next < key; next++) {
            const Kept block = {*next, matrix->assemblies};
            if (next[1] != *next) {
                LIST_ADD(kept, block);
            }
        }
        const Kept block = {key, old ? matrix->entries[i++].used : 0};
        if (old && (key == key_of(column, column) || matrix->assemblies - block.used < PATIENCE)) {
            LIST_ADD(kept, block);
        }
        column += !old;
    }
    matrix->missing.bytes = 0;
}

/* Fills `entries`, `first_entry` and `column_starts`. */
static bool lay_out(Sparse *matrix, const Kept *blocks, size_t count) {
    size_t i = 0;
    size_t values = 0;
    for (uint32_t column = 0; column < matrix->node_count; column++) {
        uint32_t height = 0;
        for (; i < count && blocks[i].key >> 32 == column; i++) {
            matrix->entries[i] = (SparseEntry){(uint32_t)blocks[i].key, height, blocks[i].used};
            height += (uint32_t)width_of(matrix, matrix->entries[i].row);
        }
        matrix->first_entry[column + 1] = (uint32_t)i;
        for (int32_t own = 0; own < width_of(matrix, column); own++) {
            values += height;
            matrix->column_starts[matrix->first_unknown[column] + own + 1] = (int32_t)values;
        }
    }
    return values < INT32_MAX;
}

static void list_rows(Sparse *matrix) {
    int32_t *row = matrix->rows;
    for (uint32_t column = 0; column < matrix->node_count; column++) {
        for (int32_t own = 0; own < width_of(matrix, column); own++) {
            for (uint32_t i = matrix->first_entry[column]; i < matrix->first_entry[column + 1];
                 i++) {
                const int32_t *first = matrix->first_unknown + matrix->entries[i].row;
                for (int32_t unknown = first[0]; unknown < first[1]; unknown++) {
                    *row++ = unknown;
                }
            }
        }
    }
}

bool tc_sparse_grow(Sparse *matrix) {
    GrowingBuffer kept = {0};
    list_pattern(matrix, &kept);
    free_pattern(matrix);
    matrix->entries = calloc(LIST_COUNT(&kept, Kept) + 1, sizeof *matrix->entries);
    const bool fits =
        !kept.failed && matrix->entries && lay_out(matrix, kept.data, LIST_COUNT(&kept, Kept));
    free(kept.data);
    const size_t count = fits ? (size_t)matrix->column_starts[matrix->unknowns] + 1 : 1;
    matrix->rows = calloc(count, sizeof *matrix->rows);
    matrix->parts[PART_DEFINITE] = calloc(count, sizeof(double));
    matrix->parts[PART_INDEFINITE] = calloc(count, sizeof(double));
    matrix->values = calloc(count, sizeof(double));
    if (!fits || !matrix->rows || !matrix->parts[PART_DEFINITE] ||
        !matrix->parts[PART_INDEFINITE] || !matrix->values) {
        return false;
    }
    list_rows(matrix);
    return true;
}

void tc_sparse_blend(Sparse *matrix, double share, double shift, const double *masses) {
    for (int32_t i = 0; i < matrix->column_starts[matrix->unknowns]; i++) {
        matrix->values[i] =
            matrix->parts[PART_DEFINITE][i] + share * matrix->parts[PART_INDEFINITE][i];
    }
    for (uint32_t node = 0; node < matrix->node_count; node++) {
        const int32_t width = width_of(matrix, node);
        for (int32_t own = 0; own < width; own++) {
            const int32_t end = matrix->column_starts[matrix->first_unknown[node] + own + 1];
            matrix->values[end - width + own] += shift * masses[node];
        }
    }
}

void tc_sparse_gather(const Sparse *matrix, const Vector *nodes, double *unknowns) {
    for (uint32_t node = 0; node < matrix->node_count; node++) {
        memcpy(unknowns + matrix->first_unknown[node], &nodes[node],
               (size_t)width_of(matrix, node) * sizeof *unknowns);
    }
}

void tc_sparse_scatter(const Sparse *matrix, const double *unknowns, Vector *nodes) {
    for (uint32_t node = 0; node < matrix->node_count; node++) {
        nodes[node] = (Vector){0, 0, 0};
        memcpy(&nodes[node], unknowns + matrix->first_unknown[node],
               (size_t)width_of(matrix, node) * sizeof *unknowns);
    }
}

static Block columns_at(const Sparse *matrix, Part part, uint32_t column, SparseEntry entry) {
    Block columns = diagonal(0);
    for (int32_t own = 0; own < width_of(matrix, column); own++) {
        const int32_t start = matrix->column_starts[matrix->first_unknown[column] + own];
        memcpy(&columns.rows[own], matrix->parts[part] + start + entry.offset,
               (size_t)width_of(matrix, entry.row) * sizeof(double));
    }
    return columns;
}

void tc_sparse_multiply(const Sparse *matrix, Part part, const Vector *x, Vector *product) {
    for (uint32_t column = 0; column < matrix->node_count; column++) {
        for (uint32_t i = matrix->first_entry[column]; i < matrix->first_entry[column + 1]; i++) {
            const uint32_t row = matrix->entries[i].row;
            const Block columns = columns_at(matrix, part, column, matrix->entries[i]);
            product[column] = add(product[column], apply(columns, x[row]));
            if (row != column) {
                product[row] = add(product[row], apply(transposed(columns), x[column]));
            }
        }
    }
}
