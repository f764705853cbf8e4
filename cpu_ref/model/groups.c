/* Runs a work-group as a GPU's entry points do, but line by line and thread by thread, with the
 * scalar kernels and memory operations that count. */
#include "cpu_ref/model/model.h"

#include <string.h>

static void *reach_element(const Bindings *launch, uint32_t buffer, uint32_t index, bool writes) {
    Machine *machine = (Machine *)launch;
    const View *view = &machine->views[buffer];
    const size_t offset = (size_t)index * tc_gpu_buffers[buffer].stride;
    machine->cost.accesses++;
    if (offset >= view->size) {
        machine->overrun = tc_gpu_buffers[buffer].name;
        return memset(machine->nowhere, 0, sizeof machine->nowhere);
    }
    uint32_t *stamp = &view->sectors[offset / SECTOR_BYTES].stamps[writes];
    machine->cost.bytes += *stamp == machine->stamp ? 0 : SECTOR_BYTES;
    *stamp = machine->stamp;
    return view->bytes + offset;
}

#define ELEMENT(buffer, index)                                                                     \
    (*(buffer##_element *)reach_element(launch, BUFFER_##buffer, index, false))
#define STORED_ELEMENT(buffer, index)                                                              \
    (*(buffer##_element *)reach_element(launch, BUFFER_##buffer, index, true))

#define MACHINE ((Machine *)launch)
#define LAUNCH_FIRST_GROUP MACHINE->launch->constants.first
#define LAUNCH_SHARE MACHINE->launch->constants.argument
#define GROUP_THREADS MACHINE->launch->constants.threads
#define GROUP_REAL(index) MACHINE->group_reals[index]
#define GROUP_WORD(index) MACHINE->group_words[index]
#define GROUP_ATOMIC_ADD(index, value, before)                                                     \
    ((before) = GROUP_WORD(index), GROUP_WORD(index) += (value))

#define INLINE_FREELY
#include "cpu_ref/scalar_prelude.h"

#include "cpu_ref/generated/routines.h"

#include "core/gpu/kernels/balance.h"

static void sort_by_weight(Machine *machine, Line line, uint due) {
    Launch launch = &machine->bindings;
    for (uint thread = 0; thread < GROUP_THREADS; thread++) {
        clear_classes(launch, thread);
    }
    for (uint place = 0; place < due; place++) {
        const uint *weight =
            reach_element(launch, tc_routines[line.routine].weight, line.first + place, false);
        enter_in_class(launch, place, *weight);
    }
    for (uint place = 0; place < due; place++) {
        place_by_class(launch, place);
    }
    machine->barriers += 3;
}

/* Returns its accesses. */
static uint64_t run_item(Machine *machine, uint routine, uint item) {
    const uint64_t before = machine->cost.accesses;
    routines[routine](&machine->bindings, item);
    const uint64_t accesses = machine->cost.accesses - before;
    if (accesses > machine->cost.longest_item) {
        machine->cost.longest_item = accesses;
        machine->cost.longest_pass = tc_routines[routine].name;
    }
    return accesses;
}

static void run_line(Machine *machine, Line line) {
    Launch launch = &machine->bindings;
    const bool balanced = tc_kernels[machine->launch->kernel].balanced;
    const uint due = items_due(launch, line);
    machine->bindings =
        (Bindings){.flags = line.flags, .argument = line.argument, .offset = line.offset};
    if (balanced) {
        sort_by_weight(machine, line, due);
    }
    LaneUse use = {0};
    for (uint warp = 0; warp < due; warp += WARP_LANES) {
        uint64_t longest = 0;
        for (uint place = warp; place < due && place < warp + WARP_LANES; place++) {
            const uint item = line.first + (balanced ? sorted_word(place) : place);
            const uint64_t accesses = run_item(machine, line.routine, item);
            machine->by_thread[place % GROUP_THREADS] += accesses;
            use.worked += accesses;
            longest = accesses > longest ? accesses : longest;
        }
        use.held += WARP_LANES * longest;
    }
    const bool contact = tc_routines[line.routine].weight != GPU_BUFFER_COUNT;
    machine->lanes.worked += use.worked;
    machine->lanes.held += use.held;
    machine->contact_lanes.worked += contact ? use.worked : 0;
    machine->contact_lanes.held += contact ? use.held : 0;
}

static Line plain_line(Launch launch, uint group) {
    const LaunchConstants *constants = &MACHINE->launch->constants;
    const uint skipped = group * GROUP_THREADS;
    uint4 range = {constants->first + skipped, min_uint(constants->count - skipped, GROUP_THREADS),
                   constants->offset, 0};
    if (constants->flags & LAUNCH_LISTED) {
        range = fetch(launch_table, constants->first + group);
    }
    return (Line){.routine = MACHINE->launch->kernel,
                  .first = range.x,
                  .count = range.y,
                  .flags = constants->flags,
                  .argument = constants->argument,
                  .offset = range.z};
}

void tc_run_group(Machine *machine, uint32_t group) {
    Launch launch = &machine->bindings;
    const KernelEntry *kernel = &tc_kernels[machine->launch->kernel];
    memset(machine->by_thread, 0, GROUP_THREADS * sizeof machine->by_thread[0]);
    machine->barriers = 0;
    if (machine->launch->kernel < PASS_COUNT) {
        run_line(machine, plain_line(launch, group));
        return;
    }
    const Script script = script_of(launch, group);
    for (uint index = script.first_line; index < script.end_line; index++) {
        run_line(machine, line_of(launch, script, index));
        machine->barriers += kernel->resident || kernel->group_bytes > 0;
    }
}
