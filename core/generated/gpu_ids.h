/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifndef TRICOT_CORE_GENERATED_GPU_IDS_H
#define TRICOT_CORE_GENERATED_GPU_IDS_H

#include "core/generated/ids.h"

enum {
    BUFFER_launch_table = BUFFER_COUNT,
    BUFFER_tile_lists,
    BUFFER_snapshot,
    BUFFER_model_real4_heap,
    BUFFER_model_real_heap,
    BUFFER_model_uint4_heap,
    BUFFER_model_uint_heap,
    BUFFER_written_real4_heap,
    BUFFER_written_real_heap,
    BUFFER_written_uint4_heap,
    BUFFER_written_uint_heap,
    GPU_BUFFER_COUNT
};

enum {
    PASS_take_snapshot = PASS_COUNT,
    PASS_load_window,
    PASS_window_links,
    PASS_store_window,
    ROUTINE_COUNT
};

enum {
    KERNEL_fused_chain = PASS_COUNT,
    KERNEL_fused_tiles,
    KERNEL_fused_neighbours,
    KERNEL_fused_pairs,
    KERNEL_fused_tree,
    KERNEL_fused_cloth,
    KERNEL_fused_swept_cloth,
    KERNEL_COUNT
};

enum {
    BASE_COUNT = 176
};

#endif
