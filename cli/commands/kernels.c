/* tricot kernels: writes the source or bytecode that a GPU's driver gets, and its build options. */
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/scenes.h"
#include "validation/repro/folder.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

typedef struct Listing {
    tricot_world *world;
    Folder folder; /* made only once there is a kernel for it */
    json_t *kernels;
    GrowingBuffer table;
} Listing;

/* Kernels that share a file follow one another. */
static void add_kernel(Listing *listing, const char *name, const tricot_kernel_info *info) {
    const size_t count = json_array_size(listing->kernels);
    if (count == 0) {
        listing->folder = tc_folder_open(listing->folder.path);
    }
    if (count == 0 ||
        strcmp(text_in(json_array_get(listing->kernels, count - 1), "file"), info->file) != 0) {
        tc_folder_write(&listing->folder, info->file, "", info->code, info->bytes);
    }
    tc_buffer_print(&listing->table, "%s\t%s\t%s\t%u\t%s\n", name, info->file, info->entry,
                    (unsigned)info->threads, info->options);
    json_t *entry = json_pack("{ss ss ss si ss}", "name", name, "file", info->file, "entry",
                              info->entry, "threads", (int)info->threads, "options", info->options);
    listing->table.failed |= json_array_append_new(listing->kernels, entry) != 0;
}

static ExitCode write_kernels(Listing *listing) {
    tricot_world *world = listing->world;
    const uint32_t count = tricot_inspect_kernel_count();
    tc_buffer_append_text(&listing->table, "kernel\tfile\tentry\tthreads\toptions\n");
    for (uint32_t kernel = 0; kernel < count && listing->folder.status == TRICOT_OK; kernel++) {
        if (!tricot_inspect_may_launch(world, kernel)) {
            continue;
        }
        tricot_kernel_info info;
        const tricot_status status = tricot_inspect_kernel(world, kernel, &info, sizeof info);
        if (status != TRICOT_OK) {
            return report_status(status, tricot_world_error(world));
        }
        add_kernel(listing, tricot_inspect_kernel_name(kernel), &info);
        show_progress("kernels", kernel + 1, count);
    }
    clear_progress();
    tc_folder_take(&listing->folder, "kernels", ".tsv", &listing->table);
    return report_status(listing->folder.status, listing->folder.error.message);
}

static ExitCode print_listing(const Arguments *arguments, const Listing *listing) {
    tricot_device_info device;
    tricot_world_get_device(listing->world, &device, sizeof device);
    if (arguments->json) {
        return print_json(json_pack("{ss so so ss so sO}", "backend", device.backend, "device",
                                    json_text(device.name), "driver", json_text(device.driver),
                                    "math", math_name(arguments->math), "folder",
                                    json_text(listing->folder.path), "kernels", listing->kernels));
    }
    const unsigned written = (unsigned)json_array_size(listing->kernels);
    tc_print(stdout, "Wrote %u of the %u kernels to %s, in %s math, for %s\n", written,
             tricot_inspect_kernel_count(), listing->folder.path, math_name(arguments->math),
             device.name);
    if (written < tricot_inspect_kernel_count()) {
        puts("The others are fused kernels, which this device does not get with these --launches.");
    }
    return EXIT_OK;
}

static ExitCode run(const Arguments *arguments) {
    Listing listing = {.folder.path = option_text(arguments, "--output")};
    if (!arguments->backend || strncmp(arguments->backend, "cpu", strlen("cpu")) == 0) {
        print_error(
            "--backend must name opencl, d3d11 or vulkan: only a GPU's driver gets kernels");
        return EXIT_USAGE;
    }
    if (!listing.folder.path) {
        print_error("--output must name a folder for the kernels");
        return EXIT_USAGE;
    }
    ExitCode code = check_output_folder(arguments, "--output");
    const tricot_world_options options = world_options(arguments);
    tricot_error error;
    if (code == EXIT_OK) {
        code = report_status(tricot_world_create(&options, &listing.world, &error), error.message);
    }
    listing.kernels = json_array();
    code = code == EXIT_OK ? write_kernels(&listing) : code;
    code = code == EXIT_OK ? print_listing(arguments, &listing) : code;
    json_decref(listing.kernels);
    free(listing.table.data);
    tricot_world_destroy(listing.world);
    return code;
}

static const Option options[] = {{"--output", "DIR", "a folder that is new or empty", "-o"},
                                 {NULL, NULL, NULL, NULL}};

const Command command_kernels = {
    .name = "kernels",
    .summary = "Write the source or bytecode that a GPU's driver gets",
    .common = TAKES_BACKEND | TAKES_MATH | TAKES_LAUNCH_SHAPE | TAKES_JSON,
    .options = options,
    .details = "kernels.tsv gives each kernel's file, entry point, group size and build options.",
    .run = run};
