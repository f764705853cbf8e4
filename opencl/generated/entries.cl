/* Made by scripts/generate from the feature.toml files. Do not edit. */

#ifdef KERNEL_predict
kernel void predict_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict written_real_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        predict_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_commit
kernel void commit_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        commit_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_gusts
kernel void gusts_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        gusts_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_air_faces
kernel void air_faces_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        air_faces_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_air
kernel void air_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict fan_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.fan_bound = fan_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        air_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clear_bounds
kernel void clear_bounds_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_bounds_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_bound_cloths
kernel void bound_cloths_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        bound_cloths_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_mark_colliders
kernel void mark_colliders_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global real *restrict colliders_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        mark_colliders_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_list_colliders
kernel void list_colliders_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        list_colliders_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_contact
kernel void contact_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict colliders_bound,
    global real *restrict poses_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        contact_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_mesh_contact
kernel void mesh_contact_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict colliders_bound,
    global real *restrict poses_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict mesh_boxes_bound,
    global real4 *restrict mesh_start_bound,
    global real4 *restrict mesh_travel_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    bindings.mesh_start_bound = mesh_start_bound;
    bindings.mesh_travel_bound = mesh_travel_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        mesh_contact_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_count_emerging
kernel void count_emerging_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        count_emerging_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_still_emerging
kernel void still_emerging_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        still_emerging_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_strain_gauges
kernel void strain_gauges_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        strain_gauges_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_patch_gauges
kernel void patch_gauges_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_gauges_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_bend_gauges
kernel void bend_gauges_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        bend_gauges_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_sum_gauges
kernel void sum_gauges_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real *restrict written_real_heap_bound,
    global real *restrict model_real_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        sum_gauges_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_read_gauges
kernel void read_gauges_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        read_gauges_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_damp
kernel void damp_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        damp_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clear_sums
kernel void clear_sums_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_sums_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clear_pin_sums
kernel void clear_pin_sums_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_pin_sums_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_open_books
kernel void open_books_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        open_books_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_book
kernel void book_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        book_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_sum_pins
kernel void sum_pins_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        sum_pins_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_sum_stress
kernel void sum_stress_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict written_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        sum_stress_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_frame_wind
kernel void frame_wind_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict frame_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.frame_bound = frame_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        frame_wind_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_frame_inertia
kernel void frame_inertia_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict frame_bound,
    global real *restrict model_real_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.frame_bound = frame_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        frame_inertia_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hinges
kernel void hinges_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hinges_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_tear_hinges
kernel void tear_hinges_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict tear_counts_bound,
    global uint *restrict torn_bound,
    global uint4 *restrict hinge_supports_bound,
    global uint *restrict written_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.tear_counts_bound = tear_counts_bound;
    bindings.torn_bound = torn_bound;
    bindings.hinge_supports_bound = hinge_supports_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_hinges_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_creases
kernel void creases_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        creases_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_jacobi_average
kernel void jacobi_average_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        jacobi_average_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_links
kernel void links_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict link_a_bound,
    global uint *restrict link_b_bound,
    global real *restrict link_rest_bound,
    global real *restrict link_stiffness_bound,
    global real *restrict link_share_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.link_a_bound = link_a_bound;
    bindings.link_b_bound = link_b_bound;
    bindings.link_rest_bound = link_rest_bound;
    bindings.link_stiffness_bound = link_stiffness_bound;
    bindings.link_share_bound = link_share_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        links_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_tear_links
kernel void tear_links_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict tear_counts_bound,
    global uint *restrict torn_bound,
    global uint4 *restrict link_supports_bound,
    global uint *restrict link_a_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict link_b_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.tear_counts_bound = tear_counts_bound;
    bindings.torn_bound = torn_bound;
    bindings.link_supports_bound = link_supports_bound;
    bindings.link_a_bound = link_a_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.link_b_bound = link_b_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_links_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_tear_faces
kernel void tear_faces_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict tear_counts_bound,
    global uint *restrict torn_bound,
    global uint4 *restrict face_supports_bound,
    global uint *restrict written_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.tear_counts_bound = tear_counts_bound;
    bindings.torn_bound = torn_bound;
    bindings.face_supports_bound = face_supports_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_faces_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_membrane
kernel void membrane_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        membrane_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_membrane_pulls
kernel void membrane_pulls_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict written_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        membrane_pulls_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_membrane_step
kernel void membrane_step_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        membrane_step_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_coarse_nodes
kernel void coarse_nodes_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        coarse_nodes_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_coarse_links
kernel void coarse_links_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        coarse_links_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_coarse_prolong
kernel void coarse_prolong_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        coarse_prolong_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hash_clear
kernel void hash_clear_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict bucket_size_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.bucket_size_bound = bucket_size_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_clear_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clear_levels
kernel void clear_levels_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict level_cells_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.level_cells_bound = level_cells_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_levels_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hash_count
kernel void hash_count_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict model_real_heap_bound,
    global real4 *restrict hash_levels_bound,
    global uint *restrict bucket_of_bound,
    global uint *restrict bucket_size_bound,
    global uint *restrict ticket_bound,
    global uint *restrict level_cells_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.hash_levels_bound = hash_levels_bound;
    bindings.bucket_of_bound = bucket_of_bound;
    bindings.bucket_size_bound = bucket_size_bound;
    bindings.ticket_bound = ticket_bound;
    bindings.level_cells_bound = level_cells_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_count_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hash_sum
kernel void hash_sum_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict bucket_size_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.bucket_size_bound = bucket_size_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_sum_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hash_gather
kernel void hash_gather_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_gather_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hash_scan
kernel void hash_scan_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_scan_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hash_spread
kernel void hash_spread_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict bucket_size_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict bucket_start_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.bucket_size_bound = bucket_size_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.bucket_start_bound = bucket_start_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_spread_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hash_fill
kernel void hash_fill_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict bucket_of_bound,
    global uint *restrict bucket_start_bound,
    global uint *restrict ticket_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict arrivals_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.bucket_of_bound = bucket_of_bound;
    bindings.bucket_start_bound = bucket_start_bound;
    bindings.ticket_bound = ticket_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.arrivals_bound = arrivals_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_fill_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hash_order
kernel void hash_order_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict bucket_of_bound,
    global uint *restrict bucket_start_bound,
    global uint *restrict arrivals_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict members_bound,
    global real4 *restrict member_points_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.bucket_of_bound = bucket_of_bound;
    bindings.bucket_start_bound = bucket_start_bound;
    bindings.arrivals_bound = arrivals_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.members_bound = members_bound;
    bindings.member_points_bound = member_points_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hash_order_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_surface_normals
kernel void surface_normals_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict fan_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict surface_normal_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.fan_bound = fan_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.surface_normal_bound = surface_normal_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        surface_normals_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_search_levels
kernel void search_levels_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict cloth_order_bound,
    global real4 *restrict written_real4_heap_bound,
    global real4 *restrict rest_position_bound,
    global real4 *restrict hash_levels_bound,
    global uint *restrict level_cells_bound,
    global uint *restrict bucket_of_bound,
    global uint *restrict bucket_start_bound,
    global uint *restrict members_bound,
    global real4 *restrict member_points_bound,
    global uint *restrict fan_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict weld_bound,
    global uint *restrict seam_anchor_bound,
    global uint *restrict next_in_weld_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict neighbours_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.cloth_order_bound = cloth_order_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.rest_position_bound = rest_position_bound;
    bindings.hash_levels_bound = hash_levels_bound;
    bindings.level_cells_bound = level_cells_bound;
    bindings.bucket_of_bound = bucket_of_bound;
    bindings.bucket_start_bound = bucket_start_bound;
    bindings.members_bound = members_bound;
    bindings.member_points_bound = member_points_bound;
    bindings.fan_bound = fan_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.weld_bound = weld_bound;
    bindings.seam_anchor_bound = seam_anchor_bound;
    bindings.next_in_weld_bound = next_in_weld_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.neighbours_bound = neighbours_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        search_levels_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_find_neighbours
kernel void find_neighbours_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict cloth_order_bound,
    global real4 *restrict written_real4_heap_bound,
    global real4 *restrict rest_position_bound,
    global uint *restrict bucket_of_bound,
    global uint *restrict bucket_start_bound,
    global uint *restrict members_bound,
    global real4 *restrict member_points_bound,
    global uint *restrict fan_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict weld_bound,
    global uint *restrict seam_anchor_bound,
    global uint *restrict next_in_weld_bound,
    global real4 *restrict hash_levels_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict neighbours_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.cloth_order_bound = cloth_order_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.rest_position_bound = rest_position_bound;
    bindings.bucket_of_bound = bucket_of_bound;
    bindings.bucket_start_bound = bucket_start_bound;
    bindings.members_bound = members_bound;
    bindings.member_points_bound = member_points_bound;
    bindings.fan_bound = fan_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.weld_bound = weld_bound;
    bindings.seam_anchor_bound = seam_anchor_bound;
    bindings.next_in_weld_bound = next_in_weld_bound;
    bindings.hash_levels_bound = hash_levels_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.neighbours_bound = neighbours_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        find_neighbours_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_close_lists
kernel void close_lists_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global real4 *restrict surface_normal_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict neighbours_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict clearance_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.surface_normal_bound = surface_normal_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.neighbours_bound = neighbours_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.clearance_bound = clearance_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        close_lists_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_self_contact
kernel void self_contact_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict neighbours_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.neighbours_bound = neighbours_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        self_contact_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_separate
kernel void separate_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        separate_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_measure_motion
kernel void measure_motion_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict written_real_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        measure_motion_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_patch_threads
kernel void patch_threads_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_threads_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_patch_restrict
kernel void patch_restrict_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_restrict_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_patch_stress
kernel void patch_stress_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_stress_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_patch_pull
kernel void patch_pull_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        patch_pull_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_anchors
kernel void anchors_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real4 *restrict pin_from_bound,
    global real4 *restrict pin_to_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.pin_from_bound = pin_from_bound;
    bindings.pin_to_bound = pin_to_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        anchors_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_soft_pins
kernel void soft_pins_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        soft_pins_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_pressure
kernel void pressure_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict fan_bound,
    global real *restrict pressures_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.fan_bound = fan_bound;
    bindings.pressures_bound = pressures_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        pressure_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_probe
kernel void probe_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict probe_inputs_bound,
    global real *restrict probe_results_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.probe_inputs_bound = probe_inputs_bound;
    bindings.probe_results_bound = probe_results_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        probe_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_render_meshes
kernel void render_meshes_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real4 *restrict vertices_bound,
    global uint *restrict first_vertex_bound,
    global real4 *restrict bones_bound,
    global uint4 *restrict guide_particle_bound,
    global uint4 *restrict guide_chords_bound,
    global real4 *restrict guide_start_bound,
    global real4 *restrict guide_tangent_bound,
    global real4 *restrict guide_normal_bound,
    global real4 *restrict guide_twist_bound,
    global uint4 *restrict drawn_guides_bound,
    global real4 *restrict drawn_weights_bound,
    global real4 *restrict drawn_place_bound,
    global real4 *restrict drawn_normal_bound,
    global real4 *restrict drawn_tangent_bound,
    global uint4 *restrict drawn_bones_bound,
    global real4 *restrict drawn_bone_weights_bound,
    global real4 *restrict render_vertices_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.vertices_bound = vertices_bound;
    bindings.first_vertex_bound = first_vertex_bound;
    bindings.bones_bound = bones_bound;
    bindings.guide_particle_bound = guide_particle_bound;
    bindings.guide_chords_bound = guide_chords_bound;
    bindings.guide_start_bound = guide_start_bound;
    bindings.guide_tangent_bound = guide_tangent_bound;
    bindings.guide_normal_bound = guide_normal_bound;
    bindings.guide_twist_bound = guide_twist_bound;
    bindings.drawn_guides_bound = drawn_guides_bound;
    bindings.drawn_weights_bound = drawn_weights_bound;
    bindings.drawn_place_bound = drawn_place_bound;
    bindings.drawn_normal_bound = drawn_normal_bound;
    bindings.drawn_tangent_bound = drawn_tangent_bound;
    bindings.drawn_bones_bound = drawn_bones_bound;
    bindings.drawn_bone_weights_bound = drawn_bone_weights_bound;
    bindings.render_vertices_bound = render_vertices_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        render_meshes_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_stitches
kernel void stitches_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict stitch_a_bound,
    global uint *restrict stitch_b_bound,
    global real4 *restrict stitch_traits_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict stitch_multiplier_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.stitch_a_bound = stitch_a_bound;
    bindings.stitch_b_bound = stitch_b_bound;
    bindings.stitch_traits_bound = stitch_traits_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.stitch_multiplier_bound = stitch_multiplier_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        stitches_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_skin_meshes
kernel void skin_meshes_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict bones_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict skinned_vertex_bound,
    global real4 *restrict mesh_start_bound,
    global real4 *restrict mesh_travel_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.bones_bound = bones_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.skinned_vertex_bound = skinned_vertex_bound;
    bindings.mesh_start_bound = mesh_start_bound;
    bindings.mesh_travel_bound = mesh_travel_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        skin_meshes_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_bound_mesh_leaves
kernel void bound_mesh_leaves_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict mesh_start_bound,
    global real4 *restrict mesh_travel_bound,
    global real4 *restrict mesh_boxes_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.mesh_start_bound = mesh_start_bound;
    bindings.mesh_travel_bound = mesh_travel_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        bound_mesh_leaves_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_refit_meshes
kernel void refit_meshes_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict mesh_boxes_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        refit_meshes_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_skin_targets
kernel void skin_targets_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict bones_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.bones_bound = bones_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        skin_targets_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_max_distance
kernel void max_distance_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global real *restrict settings_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.settings_bound = settings_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        max_distance_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_pose_pull
kernel void pose_pull_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        pose_pull_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_wake_by_colliders
kernel void wake_by_colliders_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict colliders_bound,
    global real *restrict poses_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict mesh_boxes_bound,
    global real4 *restrict mesh_start_bound,
    global real4 *restrict mesh_travel_bound,
    global uint *restrict signals_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    bindings.mesh_start_bound = mesh_start_bound;
    bindings.mesh_travel_bound = mesh_travel_bound;
    bindings.signals_bound = signals_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        wake_by_colliders_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clear_sleep
kernel void clear_sleep_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        clear_sleep_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_wake
kernel void wake_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict signals_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.signals_bound = signals_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        wake_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_sleep_by_garment
kernel void sleep_by_garment_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint4 *restrict garment_links_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.garment_links_bound = garment_links_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        sleep_by_garment_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_pair_sleep
kernel void pair_sleep_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict pair_entries_bound,
    global real *restrict pair_scales_bound,
    global uint *restrict signals_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.pair_scales_bound = pair_scales_bound;
    bindings.signals_bound = signals_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        pair_sleep_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_count_calm
kernel void count_calm_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict colliders_bound,
    global real *restrict poses_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict mesh_boxes_bound,
    global real4 *restrict mesh_start_bound,
    global real4 *restrict mesh_travel_bound,
    global uint *restrict neighbours_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict calm_steps_bound,
    global uint *restrict signals_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    bindings.mesh_start_bound = mesh_start_bound;
    bindings.mesh_travel_bound = mesh_travel_bound;
    bindings.neighbours_bound = neighbours_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.calm_steps_bound = calm_steps_bound;
    bindings.signals_bound = signals_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        count_calm_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_sleep
kernel void sleep_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict signals_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.signals_bound = signals_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        sleep_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_swept_bounds
kernel void swept_bounds_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict colliders_bound,
    global real *restrict poses_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict mesh_boxes_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        swept_bounds_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_swept_faces
kernel void swept_faces_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global real *restrict model_real_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real *restrict colliders_bound,
    global real *restrict poses_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict mesh_boxes_bound,
    global real4 *restrict mesh_start_bound,
    global real4 *restrict mesh_travel_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    bindings.mesh_start_bound = mesh_start_bound;
    bindings.mesh_travel_bound = mesh_travel_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        swept_faces_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_swept_particles
kernel void swept_particles_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict colliders_bound,
    global real *restrict poses_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real *restrict model_real_heap_bound,
    global real4 *restrict mesh_boxes_bound,
    global uint *restrict fan_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    bindings.fan_bound = fan_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        swept_particles_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_tear
kernel void tear_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict tear_lengths_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict torn_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.tear_lengths_bound = tear_lengths_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.torn_bound = torn_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_tear_triangles
kernel void tear_triangles_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict torn_bound,
    global uint *restrict index_offset_bound,
    global uint *restrict written_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict indices_bound,
    global uint *restrict tear_counts_bound,
    global uint *restrict fresh_tears_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.torn_bound = torn_bound;
    bindings.index_offset_bound = index_offset_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.indices_bound = indices_bound;
    bindings.tear_counts_bound = tear_counts_bound;
    bindings.fresh_tears_bound = fresh_tears_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_triangles_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_tear_tethers
kernel void tear_tethers_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict tear_counts_bound,
    global uint *restrict fresh_tears_bound,
    global real4 *restrict tear_bounds_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global real4 *restrict rest_position_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.tear_counts_bound = tear_counts_bound;
    bindings.fresh_tears_bound = fresh_tears_bound;
    bindings.tear_bounds_bound = tear_bounds_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.rest_position_bound = rest_position_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        tear_tethers_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_count_tears
kernel void count_tears_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict tear_counts_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.tear_counts_bound = tear_counts_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        count_tears_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clear_tangled
kernel void clear_tangled_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_tangled_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clear_trees
kernel void clear_trees_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict tangles_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.tangles_bound = tangles_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_trees_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_predict_paths
kernel void predict_paths_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict written_real_heap_bound,
    global uint *restrict paired_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.paired_bound = paired_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        predict_paths_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_path_bounds
kernel void path_bounds_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict fan_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict path_rounding_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.fan_bound = fan_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.path_rounding_bound = path_rounding_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        path_bounds_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_bvh_refit
kernel void bvh_refit_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        bvh_refit_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clear_sides
kernel void clear_sides_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict tangled_bound,
    global uint *restrict suspect_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict region_size_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.tangled_bound = tangled_bound;
    bindings.suspect_bound = suspect_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.region_size_bound = region_size_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_sides_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_find_crossings
kernel void find_crossings_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict bvh_roots_bound,
    global real *restrict cloths_bound,
    global real4 *restrict rest_position_bound,
    global uint *restrict weld_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global uint *restrict bvh_next_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict suspect_bound,
    global uint *restrict tangled_bound,
    global uint *restrict tangles_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict pair_entries_bound,
    global uint *restrict cut_edges_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.bvh_roots_bound = bvh_roots_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.rest_position_bound = rest_position_bound;
    bindings.weld_bound = weld_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.bvh_next_bound = bvh_next_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.suspect_bound = suspect_bound;
    bindings.tangled_bound = tangled_bound;
    bindings.tangles_bound = tangles_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.cut_edges_bound = cut_edges_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        find_crossings_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_join_sides
kernel void join_sides_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict tangles_bound,
    global uint *restrict cut_edges_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.tangles_bound = tangles_bound;
    bindings.cut_edges_bound = cut_edges_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        join_sides_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_size_sides
kernel void size_sides_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict tangles_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict region_size_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.tangles_bound = tangles_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.region_size_bound = region_size_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        size_sides_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_orient_crossings
kernel void orient_crossings_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict region_size_bound,
    global uint *restrict pair_entries_bound,
    global real *restrict pair_scales_bound,
    global uint *restrict tangled_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.region_size_bound = region_size_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.pair_scales_bound = pair_scales_bound;
    bindings.tangled_bound = tangled_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        orient_crossings_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_broad_phase
kernel void broad_phase_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict bvh_roots_bound,
    global real *restrict cloths_bound,
    global real4 *restrict rest_position_bound,
    global uint *restrict weld_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global uint *restrict bvh_next_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict tangled_bound,
    global uint *restrict tangles_bound,
    global uint *restrict partners_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict pair_entries_bound,
    global real *restrict pair_scales_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.bvh_roots_bound = bvh_roots_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.rest_position_bound = rest_position_bound;
    bindings.weld_bound = weld_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.bvh_next_bound = bvh_next_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.tangled_bound = tangled_bound;
    bindings.tangles_bound = tangles_bound;
    bindings.partners_bound = partners_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.pair_scales_bound = pair_scales_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        broad_phase_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_mark_pairs
kernel void mark_pairs_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict paired_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.paired_bound = paired_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        mark_pairs_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clear_work
kernel void clear_work_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict times_held_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.times_held_bound = times_held_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clear_work_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_sum_work
kernel void sum_work_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        sum_work_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_hold_crowded
kernel void hold_crowded_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict times_held_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.times_held_bound = times_held_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        hold_crowded_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_keep_velocities
kernel void keep_velocities_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        keep_velocities_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_ease_jams
kernel void ease_jams_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ease_jams_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_close_pairs
kernel void close_pairs_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict pair_entries_bound,
    global real *restrict pair_scales_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict contacts_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.pair_scales_bound = pair_scales_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.contacts_bound = contacts_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        close_pairs_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_find_contacts
kernel void find_contacts_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real *restrict cloths_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict pair_entries_bound,
    global real *restrict pair_scales_bound,
    global real *restrict contacts_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.pair_scales_bound = pair_scales_bound;
    bindings.contacts_bound = contacts_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        find_contacts_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_pair_loads
kernel void pair_loads_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict pair_entries_bound,
    global real *restrict contacts_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.contacts_bound = contacts_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        pair_loads_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_particle_loads
kernel void particle_loads_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict paired_bound,
    global uint *restrict fan_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict written_real_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.paired_bound = paired_bound;
    bindings.fan_bound = fan_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        particle_loads_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_pair_pushes
kernel void pair_pushes_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict pair_entries_bound,
    global real *restrict contacts_bound,
    global real *restrict written_real_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.contacts_bound = contacts_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        pair_pushes_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_particle_pushes
kernel void particle_pushes_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict written_real_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict fan_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.fan_bound = fan_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        particle_pushes_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_ccd_positions
kernel void ccd_positions_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global real *restrict settings_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.settings_bound = settings_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ccd_positions_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_ccd_bounds
kernel void ccd_bounds_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global real *restrict path_rounding_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.path_rounding_bound = path_rounding_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ccd_bounds_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_ccd_listed
kernel void ccd_listed_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict pair_entries_bound,
    global real *restrict pair_scales_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.pair_scales_bound = pair_scales_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ccd_listed_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_ccd_nearby
kernel void ccd_nearby_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint *restrict bvh_roots_bound,
    global real *restrict cloths_bound,
    global real4 *restrict rest_position_bound,
    global uint *restrict weld_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict model_uint_heap_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global uint *restrict bvh_next_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global uint *restrict tangled_bound,
    global uint *restrict tangles_bound,
    global uint *restrict partners_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.bvh_roots_bound = bvh_roots_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.rest_position_bound = rest_position_bound;
    bindings.weld_bound = weld_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.bvh_next_bound = bvh_next_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.tangled_bound = tangled_bound;
    bindings.tangles_bound = tangles_bound;
    bindings.partners_bound = partners_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        ccd_nearby_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_clamp_motion
kernel void clamp_motion_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        clamp_motion_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_count_trouble
kernel void count_trouble_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict tangled_bound,
    global uint *restrict tangles_bound,
    global uint *restrict times_held_bound,
    global uint *restrict written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.tangled_bound = tangled_bound;
    bindings.tangles_bound = tangles_bound;
    bindings.times_held_bound = times_held_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (!gate_is_closed(&bindings) && found) {
        count_trouble_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_normals
kernel void normals_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global uint *restrict model_uint_heap_bound,
    global real4 *restrict written_real4_heap_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global uint *restrict fan_bound,
    global uint *restrict slot_vertex_bound,
    global uint *restrict first_vertex_bound,
    global uint *restrict joint_member_of_bound,
    global uint4 *restrict joint_members_bound,
    global real *restrict joint_gap_bound,
    global real4 *restrict vertices_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.fan_bound = fan_bound;
    bindings.slot_vertex_bound = slot_vertex_bound;
    bindings.first_vertex_bound = first_vertex_bound;
    bindings.joint_member_of_bound = joint_member_of_bound;
    bindings.joint_members_bound = joint_members_bound;
    bindings.joint_gap_bound = joint_gap_bound;
    bindings.vertices_bound = vertices_bound;
    uint item;
    bool found = find_item(constants, &bindings, &item);
    if (found) {
        normals_kernel(&bindings, item);
    }
}
#endif

#ifdef KERNEL_fused_chain
kernel void fused_chain_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global real *restrict model_real_heap_bound,
    global uint *restrict fan_bound,
    global real *restrict settings_bound,
    global real *restrict colliders_bound,
    global real *restrict poses_bound,
    global real *restrict frame_bound,
    global uint4 *restrict model_uint4_heap_bound,
    global real4 *restrict model_real4_heap_bound,
    global real4 *restrict pin_from_bound,
    global real4 *restrict pin_to_bound,
    global uint4 *restrict written_uint4_heap_bound,
    global real *restrict pressures_bound,
    global real4 *restrict mesh_boxes_bound,
    global real4 *restrict written_real4_heap_bound,
    global real *restrict written_real_heap_bound,
    global uint *restrict written_uint_heap_bound,
    global real4 *restrict snapshot_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.fan_bound = fan_bound;
    bindings.settings_bound = settings_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.frame_bound = frame_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.pin_from_bound = pin_from_bound;
    bindings.pin_to_bound = pin_to_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.pressures_bound = pressures_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.snapshot_bound = snapshot_bound;
    bindings.first_group = constants.s0;
    bindings.share = constants.s4;
    fused_chain_kernel(&bindings, (uint)get_group_id(0), (uint)get_local_id(0));
}
#endif

#ifdef KERNEL_fused_tiles
kernel void fused_tiles_entry(uint8 constants,
    constant uint *restrict bases,
    global uint4 *restrict launch_table_bound,
    global real *restrict settings_bound,
    global real4 *restrict pin_from_bound,
    global real4 *restrict pin_to_bound,
    global uint *restrict written_uint_heap_bound,
    global uint *restrict tile_lists_bound,
    global real4 *restrict snapshot_bound,
    global real *restrict cloths_bound,
    global uint *restrict model_uint_heap_bound,
    global uint *restrict link_a_bound,
    global real *restrict link_rest_bound,
    global real *restrict link_stiffness_bound,
    global real *restrict link_share_bound,
    global real *restrict model_real_heap_bound,
    global real *restrict written_real_heap_bound,
    global real4 *restrict written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.pin_from_bound = pin_from_bound;
    bindings.pin_to_bound = pin_to_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.tile_lists_bound = tile_lists_bound;
    bindings.snapshot_bound = snapshot_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.link_a_bound = link_a_bound;
    bindings.link_rest_bound = link_rest_bound;
    bindings.link_stiffness_bound = link_stiffness_bound;
    bindings.link_share_bound = link_share_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    GroupReals_fused_tiles reals;
    bindings.group_reals = reals;
    bindings.first_group = constants.s0;
    bindings.share = constants.s4;
    fused_tiles_kernel(&bindings, (uint)get_group_id(0), (uint)get_local_id(0));
}
#endif

#ifdef KERNEL_fused_neighbours
kernel void fused_neighbours_entry(uint8 constants,
    constant uint *bases,
    global uint4 *launch_table_bound,
    global real *settings_bound,
    global real *cloths_bound,
    global uint *model_uint_heap_bound,
    global real *model_real_heap_bound,
    global uint *written_uint_heap_bound,
    global uint *neighbours_bound,
    global real4 *written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.neighbours_bound = neighbours_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    GroupWords_fused_neighbours words;
    bindings.group_words = words;
    bindings.first_group = constants.s0;
    bindings.share = constants.s4;
    fused_neighbours_kernel(&bindings, (uint)get_group_id(0), (uint)get_local_id(0));
}
#endif

#ifdef KERNEL_fused_pairs
kernel void fused_pairs_entry(uint8 constants,
    constant uint *bases,
    global uint4 *launch_table_bound,
    global uint *model_uint_heap_bound,
    global uint4 *written_uint4_heap_bound,
    global real4 *model_real4_heap_bound,
    global real *settings_bound,
    global real *cloths_bound,
    global real *model_real_heap_bound,
    global real *written_real_heap_bound,
    global uint *pair_entries_bound,
    global real *pair_scales_bound,
    global uint *written_uint_heap_bound,
    global real *contacts_bound,
    global real4 *written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.settings_bound = settings_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.pair_entries_bound = pair_entries_bound;
    bindings.pair_scales_bound = pair_scales_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.contacts_bound = contacts_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    GroupWords_fused_pairs words;
    bindings.group_words = words;
    bindings.first_group = constants.s0;
    bindings.share = constants.s4;
    fused_pairs_kernel(&bindings, (uint)get_group_id(0), (uint)get_local_id(0));
}
#endif

#ifdef KERNEL_fused_tree
kernel void fused_tree_entry(uint8 constants,
    constant uint *bases,
    global uint4 *launch_table_bound,
    global uint *model_uint_heap_bound,
    global uint4 *model_uint4_heap_bound,
    global uint *written_uint_heap_bound,
    global real4 *mesh_boxes_bound,
    global real4 *written_real4_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.first_group = constants.s0;
    bindings.share = constants.s4;
    fused_tree_kernel(&bindings, (uint)get_group_id(0), (uint)get_local_id(0));
}
#endif

#ifdef KERNEL_fused_cloth
kernel void fused_cloth_entry(uint8 constants,
    constant uint *bases,
    global uint4 *launch_table_bound,
    global real *cloths_bound,
    global uint *model_uint_heap_bound,
    global real *model_real_heap_bound,
    global real *settings_bound,
    global uint4 *written_uint4_heap_bound,
    global uint *fan_bound,
    global real *colliders_bound,
    global real *poses_bound,
    global real4 *model_real4_heap_bound,
    global uint4 *model_uint4_heap_bound,
    global real *frame_bound,
    global uint *link_a_bound,
    global uint *link_b_bound,
    global real *link_rest_bound,
    global real *link_stiffness_bound,
    global real *link_share_bound,
    global real4 *pin_from_bound,
    global real4 *pin_to_bound,
    global real *pressures_bound,
    global real4 *bones_bound,
    global real4 *written_real4_heap_bound,
    global real *written_real_heap_bound,
    global uint *written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.settings_bound = settings_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.fan_bound = fan_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.frame_bound = frame_bound;
    bindings.link_a_bound = link_a_bound;
    bindings.link_b_bound = link_b_bound;
    bindings.link_rest_bound = link_rest_bound;
    bindings.link_stiffness_bound = link_stiffness_bound;
    bindings.link_share_bound = link_share_bound;
    bindings.pin_from_bound = pin_from_bound;
    bindings.pin_to_bound = pin_to_bound;
    bindings.pressures_bound = pressures_bound;
    bindings.bones_bound = bones_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.first_group = constants.s0;
    bindings.share = constants.s4;
    fused_cloth_kernel(&bindings, (uint)get_group_id(0), (uint)get_local_id(0));
}
#endif

#ifdef KERNEL_fused_swept_cloth
kernel void fused_swept_cloth_entry(uint8 constants,
    constant uint *bases,
    global uint4 *launch_table_bound,
    global real *cloths_bound,
    global uint *model_uint_heap_bound,
    global real *model_real_heap_bound,
    global real *settings_bound,
    global uint4 *written_uint4_heap_bound,
    global uint *fan_bound,
    global real *colliders_bound,
    global real *poses_bound,
    global uint4 *model_uint4_heap_bound,
    global real4 *mesh_boxes_bound,
    global real4 *mesh_start_bound,
    global real4 *mesh_travel_bound,
    global real4 *model_real4_heap_bound,
    global real *frame_bound,
    global uint *link_a_bound,
    global uint *link_b_bound,
    global real *link_rest_bound,
    global real *link_stiffness_bound,
    global real *link_share_bound,
    global real4 *pin_from_bound,
    global real4 *pin_to_bound,
    global real *pressures_bound,
    global real4 *bones_bound,
    global real4 *written_real4_heap_bound,
    global real *written_real_heap_bound,
    global uint *written_uint_heap_bound) {
    Bindings bindings;
    bindings.bases = bases;
    bindings.launch_table_bound = launch_table_bound;
    bindings.cloths_bound = cloths_bound;
    bindings.model_uint_heap_bound = model_uint_heap_bound;
    bindings.model_real_heap_bound = model_real_heap_bound;
    bindings.settings_bound = settings_bound;
    bindings.written_uint4_heap_bound = written_uint4_heap_bound;
    bindings.fan_bound = fan_bound;
    bindings.colliders_bound = colliders_bound;
    bindings.poses_bound = poses_bound;
    bindings.model_uint4_heap_bound = model_uint4_heap_bound;
    bindings.mesh_boxes_bound = mesh_boxes_bound;
    bindings.mesh_start_bound = mesh_start_bound;
    bindings.mesh_travel_bound = mesh_travel_bound;
    bindings.model_real4_heap_bound = model_real4_heap_bound;
    bindings.frame_bound = frame_bound;
    bindings.link_a_bound = link_a_bound;
    bindings.link_b_bound = link_b_bound;
    bindings.link_rest_bound = link_rest_bound;
    bindings.link_stiffness_bound = link_stiffness_bound;
    bindings.link_share_bound = link_share_bound;
    bindings.pin_from_bound = pin_from_bound;
    bindings.pin_to_bound = pin_to_bound;
    bindings.pressures_bound = pressures_bound;
    bindings.bones_bound = bones_bound;
    bindings.written_real4_heap_bound = written_real4_heap_bound;
    bindings.written_real_heap_bound = written_real_heap_bound;
    bindings.written_uint_heap_bound = written_uint_heap_bound;
    bindings.first_group = constants.s0;
    bindings.share = constants.s4;
    fused_swept_cloth_kernel(&bindings, (uint)get_group_id(0), (uint)get_local_id(0));
}
#endif
