/* tricot devices: lists every device, and whether it keeps the promise of strict math. */
#include "cli/console.h"
#include "cli/scenes.h"
#include "validation/conform/cases.h"
#include "validation/probe/probe.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

typedef struct Listing {
    const Arguments *arguments;
    json_t *devices;
    json_t *unloaded; /* drivers */
    ExitCode code;
} Listing;

static void print_device(const json_t *device) {
    const char *backend = text_in(device, "backend");
    if (!true_in(device, "available")) {
        tc_print(stdout, "%-10s  unavailable: %s\n\n", backend, text_in(device, "reason"));
        return;
    }
    if (!text_in(device, "device")) {
        printf("%s\n", backend);
        return;
    }
    printf("%-10s  %s; %s%s\n", backend, text_in(device, "device"), text_in(device, "driver"),
           true_in(device, "software") ? " (software)" : "");
    size_t i;
    const json_t *check;
    json_array_foreach(json_object_get(device, "probe"), i, check) {
        const char *detail = text_in(check, "detail");
        printf("%12s%-18s%s%s%s\n", "", text_in(check, "name"),
               true_in(check, "passed") ? "ok" : "FAILED", detail[0] ? ": " : "", detail);
    }
    printf("%12s%s\n", "", text_in(device, "verdict"));
    if (text_in(device, "build_log")) {
        printf("%12sits build log:\n%s\n", "", text_in(device, "build_log"));
    }
    putchar('\n');
}

static void add_entry(Listing *listing, json_t *device) {
    if (json_array_append_new(listing->devices, device) != 0) {
        listing->code = report_out_of_memory();
    } else if (!listing->arguments->json) {
        print_device(device);
        fflush(stdout);
    }
}

/* A backend that the user named must be there; any other is merely listed. */
static void add_unavailable(Listing *listing, const char *backend, tricot_status status,
                            const tricot_error *error) {
    const Arguments *arguments = listing->arguments;
    if (status != TRICOT_ERROR_UNAVAILABLE ||
        (arguments->backend && !option_text(arguments, "--list"))) {
        listing->code = report_status(status, error->message);
    } else {
        add_entry(listing, json_pack("{ss sb so}", "backend", backend, "available", false, "reason",
                                     json_text(error->message)));
    }
}

static const char *first_failed_check(const json_t *checks) {
    size_t i;
    const json_t *check;
    json_array_foreach(checks, i, check) {
        if (!true_in(check, "passed")) {
            return text_in(check, "name");
        }
    }
    return NULL;
}

static json_t *verdict(const tricot_device_info *info, const char *failed) {
    if (info->precision != 32) {
        return json_string("outside the strict promise: it computes in float64");
    }
    return failed ? json_sprintf("cannot keep the strict promise: it fails on %s", failed)
                  : json_string("keeps the strict promise");
}

static void add_fact(void *facts, const char *name, const char *value) {
    json_object_set_new(facts, name, json_text(value));
}

/* `user` is where the log goes. */
static void keep_build_log(void *user, uint32_t activity, const char *text) {
    if (activity == TRICOT_ACTIVITY_REFUSED) {
        json_object_set_new(user, "build_log", json_text(text));
    }
    if (activity != TRICOT_ACTIVITY_REFUSED || is_verbose()) {
        show_activity(NULL, activity, text);
    }
}

static tricot_status describe(const tricot_world_options *options, tricot_device_info *info,
                              json_t *more, tricot_error *error) {
    tricot_world *world = NULL;
    tricot_status status = tricot_world_create(options, &world, error);
    if (status == TRICOT_OK) {
        json_object_set_new(more, "facts", json_object());
        json_object_set_new(more, "kernels_unused", tc_unused_kernels(world));
        status = tricot_world_get_device(world, info, sizeof *info);
    }
    if (status == TRICOT_OK) {
        status = tc_error_relay(
            error, world, tricot_inspect_device(world, add_fact, json_object_get(more, "facts")));
    }
    tricot_world_destroy(world);
    return status;
}

/* The device has been counted, so whatever goes wrong with it is its failure. */
static void add_device(Listing *listing, const char *backend) {
    json_t *more = json_object();
    json_t *checks = json_array();
    tricot_world_options options = world_options(listing->arguments);
    options.backend = backend;
    options.watch = keep_build_log;
    options.user = more;
    tricot_device_info info = {.name = "a device that does not open", .driver = "unknown"};
    tricot_error error;
    tricot_status status = describe(&options, &info, more, &error);
    const bool probes = !option_text(listing->arguments, "--no-probe");
    if (status == TRICOT_OK && info.precision == 32 && probes) {
        status = tc_probe_device(&options, checks, &error);
    }
    if (status == TRICOT_ERROR_ARGUMENT) {
        listing->code = report_status(status, error.message);
    } else {
        const bool works = status == TRICOT_OK;
        const char *failed = first_failed_check(checks);
        char remark[sizeof error.message + 16] = "not probed";
        if (!works) {
            const char *ends = json_object_get(more, "build_log") ? ":\n" : "";
            snprintf(remark, sizeof remark, "does not work: %.*s",
                     (int)strcspn(error.message, ends), error.message);
        }
        listing->code = failed || !works ? EXIT_FAILED : listing->code;
        // clang-format off
        json_t *entry = json_pack("{ss sb sb so so si sb sb so sO}",
            "backend", backend,
            "available", true,
            "works", works,
            "device", json_text(info.name),
            "driver", json_text(info.driver),
            "precision", (int)info.precision,
            "software", info.software,
            "strict", works && probes && info.precision == 32 && !failed,
            "verdict", works && probes ? verdict(&info, failed) : json_text(remark),
            "probe", checks);
        // clang-format on
        json_object_update(entry, more);
        add_entry(listing, entry);
    }
    json_decref(checks);
    json_decref(more);
}

static void add_named(Listing *listing, const char *backend) {
    if (option_text(listing->arguments, "--list")) {
        add_entry(listing, json_pack("{ss sb}", "backend", backend, "available", true));
    } else {
        add_device(listing, backend);
    }
}

static void add_one_device(Listing *listing, const char *backend) {
    const char *number = strchr(backend, ':');
    uint32_t count = 0;
    tricot_error error;
    tricot_status status = tricot_device_count(backend, &count, &error);
    if (status == TRICOT_OK && number && strtoul(number + 1, NULL, 10) >= count) {
        tricot_device_info info;
        status = tricot_device_describe(backend, &info, sizeof info, &error); /* to explain it */
    }
    if (status == TRICOT_OK) {
        add_named(listing, backend);
    } else {
        add_unavailable(listing, backend, status, &error);
    }
}

static void add_unloaded(void *user, const char *driver, const char *reason) {
    const Listing *listing = user;
    json_array_append_new(listing->unloaded, json_pack("{so so}", "driver", json_text(driver),
                                                       "reason", json_text(reason)));
    if (!listing->arguments->json) {
        tc_print(stdout, "%s did not load: %s\n\n", driver, reason);
    }
}

static void add_backend(Listing *listing, const char *backend) {
    json_t *names = json_array();
    tricot_error error;
    const tricot_status status = list_devices(backend, names, &error);
    if (status != TRICOT_OK) {
        add_unavailable(listing, backend, status, &error);
    }
    for (size_t i = 0; i < json_array_size(names) && listing->code <= EXIT_FAILED; i++) {
        add_named(listing, json_string_value(json_array_get(names, i)));
    }
    json_decref(names);
    tricot_inspect_drivers(backend, add_unloaded, listing);
}

static void add_devices(Listing *listing) {
    const char *named = listing->arguments->backend;
    if (named && (strchr(named, ':') || !option_text(listing->arguments, "--list"))) {
        add_one_device(listing, named);
    } else if (named) {
        add_backend(listing, named);
    }
    for (uint32_t i = 0; !named && tricot_backend_name(i) && listing->code <= EXIT_FAILED; i++) {
        add_backend(listing, tricot_backend_name(i));
    }
}

static ExitCode run(const Arguments *arguments) {
    Listing listing = {.arguments = arguments, .devices = json_array(), .unloaded = json_array()};
    add_devices(&listing);
    if (arguments->json && listing.code <= EXIT_FAILED &&
        print_json(json_pack("{sb sO sO}", "passed", listing.code == EXIT_OK, "devices",
                             listing.devices, "drivers_not_loaded", listing.unloaded)) != EXIT_OK) {
        listing.code = EXIT_UNAVAILABLE;
    }
    json_decref(listing.devices);
    json_decref(listing.unloaded);
    return listing.code;
}

static const Option options[] = {
    {"--list", NULL, "only name the devices, or all those of --backend, and open none", NULL},
    {"--no-probe", NULL, "open and describe each device, and compile nothing", NULL},
    {0}};

const Command command_devices = {
    .name = "devices",
    .summary = "List the devices, and probe whether each keeps the strict promise",
    .common = TAKES_BACKEND | TAKES_TUNING | TAKES_JSON,
    .options = options,
    .details = "It exits with 1 if a device does not work, or fails its probe, as most do "
               "with\n--math fast.",
    .run = run};
