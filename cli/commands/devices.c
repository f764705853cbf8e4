/* tricot devices: lists every device, and whether it keeps the promise of strict math. */
#include "cli/console.h"
#include "cli/scenes.h"
#include "validation/probe/probe.h"

typedef struct Listing {
    const Arguments *arguments;
    json_t *devices;
    ExitCode code;
} Listing;

static void print_device(const json_t *device) {
    const char *backend = text_in(device, "backend");
    if (!true_in(device, "available")) {
        printf("%-10s  unavailable: %s\n\n", backend, text_in(device, "reason"));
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
    printf("%12s%s\n\n", "", text_in(device, "verdict"));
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
    if (listing->arguments->backend) {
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

static void add_device(Listing *listing, const char *backend) {
    tricot_world_options options = world_options(listing->arguments);
    options.backend = backend;
    tricot_device_info info;
    tricot_error error;
    json_t *checks = json_array();
    tricot_status status = tricot_device_describe(backend, &info, sizeof info, &error);
    if (status == TRICOT_OK && info.precision == 32) {
        status = tc_probe_device(&options, checks, &error);
    }
    if (status == TRICOT_ERROR_ARGUMENT) {
        listing->code = report_status(status, error.message);
    } else if (status != TRICOT_OK) {
        add_unavailable(listing, backend, status, &error);
    } else {
        const char *failed = first_failed_check(checks);
        listing->code = failed ? EXIT_FAILED : listing->code;
        // clang-format off
        add_entry(listing, json_pack("{ss sb so so si sb sb so sO}",
            "backend", backend,
            "available", true,
            "device", json_text(info.name),
            "driver", json_text(info.driver),
            "precision", (int)info.precision,
            "software", info.software,
            "strict", info.precision == 32 && !failed,
            "verdict", verdict(&info, failed),
            "probe", checks));
        // clang-format on
    }
    json_decref(checks);
}

static void add_backend(Listing *listing, const char *backend) {
    uint32_t count = 0;
    tricot_error error;
    tricot_status status = tricot_device_count(backend, &count, &error);
    if (status != TRICOT_OK) {
        add_unavailable(listing, backend, status, &error);
        return;
    }
    for (uint32_t i = 0; i < count && listing->code <= EXIT_FAILED; i++) {
        char numbered[48];
        snprintf(numbered, sizeof numbered, "%s:%u", backend, i);
        add_device(listing, count > 1 ? numbered : backend);
    }
}

static ExitCode run(const Arguments *arguments) {
    Listing listing = {.arguments = arguments, .devices = json_array()};
    if (arguments->backend) {
        add_device(&listing, arguments->backend);
    } else {
        for (uint32_t i = 0; tricot_backend_name(i) && listing.code <= EXIT_FAILED; i++) {
            add_backend(&listing, tricot_backend_name(i));
        }
    }
    if (arguments->json && listing.code <= EXIT_FAILED &&
        print_json(json_pack("{sb sO}", "passed", listing.code == EXIT_OK, "devices",
                             listing.devices)) != EXIT_OK) {
        listing.code = EXIT_UNAVAILABLE;
    }
    json_decref(listing.devices);
    return listing.code;
}

const Command command_devices = {
    .name = "devices",
    .summary = "List the devices, and probe whether each keeps the strict promise",
    .common = TAKES_BACKEND | TAKES_TUNING | TAKES_JSON,
    .details = "It exits with 1 if a device fails its probe, as most do with --math fast.",
    .run = run};
