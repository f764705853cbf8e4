/* Every job is an ordinary command, so that messages.txt shows how to run it again by hand. */
#include "cli/conform/jobs.h"

#include "cli/console.h"
#include "support/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *subject_of(const json_t *entry) {
    return strchr(text_in(entry, "name"), '/') + 1;
}

static void add_words(Words *words, const char *list) {
    for (const char *word = list; *word; word += strspn(word, " ")) {
        add_word(words, "%.*s", (int)strcspn(word, " "), word);
        word += strcspn(word, " ");
    }
}

Words words_of(const Job *job, const Check *check, const json_t *cases, bool isolates) {
    static const char *const passed_on[] = {"--math",       "--threads",  "--simd",
                                            "--group-size", "--launches", NULL};
    Words words = {0};
    job->command(check, cases, &words);
    for (const char *const *name = passed_on; *name && !check->reference; name++) {
        const char *value = option_text(check->agenda->arguments, *name);
        if (value) {
            add_word(&words, "%s=%s", *name, value);
        }
    }
    if (check->agenda->fuses && (job == &description_job || job == &kernel_job)) {
        add_words(&words, "--launches=fused");
    }
    add_words(&words, isolates ? "--json --verbose --isolate" : "--json --verbose");
    return words;
}

static void start_command(const Check *check, const char *command, Words *words) {
    add_words(words, command);
    add_word(words, "--backend=%s", check->backend);
}

/* ---- What the device is ---- */

static void description_command(const Check *check, const json_t *cases, Words *words) {
    (void)cases;
    start_command(check, "devices --no-probe", words);
}

static bool read_description(Check *check, const json_t *cases, const Ending *ending) {
    static const char *const keys[] = {"device", "driver", "software", "facts", "kernels_unused"};
    const json_t *found = device_in(ending);
    (void)cases;
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        json_object_set(check->device, keys[i], json_object_get(found, keys[i]));
    }
    const bool gpu = true_in(check->device, "gpu");
    json_object_set_new(
        check->device, "hardware",
        json_boolean(gpu && true_in(found, "works") && !true_in(found, "software")));
    return true_in(found, "works");
}

const Job description_job = {
    .group = "opening", .command = description_command, .read = read_description};

/* ---- The probe ---- */

static void probe_command(const Check *check, const json_t *cases, Words *words) {
    (void)cases;
    start_command(check, "devices", words);
}

static bool read_probe(Check *check, const json_t *cases, const Ending *ending) {
    const json_t *found = device_in(ending);
    json_object_set(check->device, "probe", json_object_get(found, "probe"));
    if (!true_in(found, "works")) {
        return false;
    }
    size_t i;
    const json_t *probe;
    json_array_foreach(json_object_get(found, "probe"), i, probe) {
        const bool whole = strncmp(text_in(probe, "name"), "solver ", strlen("solver ")) == 0;
        json_t *entry = tc_find_case(cases, "probe", whole ? "self-test" : "arithmetic");
        json_object_set_new(entry, "worked", json_true());
        if (true_in(probe, "passed") || json_is_false(json_object_get(probe, "required"))) {
            tc_settle_case(entry, CASE_PASSED, NULL);
        } else {
            tc_settle_case(
                entry, CASE_FAILED,
                json_sprintf("%s: %s", text_in(probe, "name"), text_in(probe, "detail")));
        }
    }
    return true;
}

const Job probe_job = {.group = "probe", .command = probe_command, .read = read_probe};

/* ---- Each kernel alone ---- */

static void kernel_command(const Check *check, const json_t *cases, Words *words) {
    const Agenda *agenda = check->agenda;
    (void)cases;
    start_command(check, agenda->quick ? "conform --in-process --quick" : "conform --in-process",
                  words);
    add_word(words, "--seed=%" PRIu64, agenda->seed);
    add_word(words, "--output=%s/reproducers-%s", check->supervisor->folder, check->stem);
    for (size_t i = 0; i < agenda->filter.count; i++) {
        add_word(words, "--filter=%s", agenda->filter.patterns[i]);
    }
    for (size_t i = 0; i < json_array_size(check->broken); i++) {
        add_word(words, "--filter=!kernel/%s/",
                 json_string_value(json_array_get(check->broken, i)));
    }
}

static bool read_kernels(Check *check, const json_t *cases, const Ending *ending) {
    size_t i;
    json_t *found;
    json_array_foreach(json_object_get(ending->result, "cases"), i, found) {
        json_t *entry = tc_find_case(cases, "kernel", subject_of(found));
        json_object_update(entry, found);
        if (text_in(found, "reproducer")) {
            json_object_set_new(
                entry, "reproducer",
                json_sprintf("reproducers-%s/%s", check->stem, text_in(found, "kernel")));
        }
    }
    return true;
}

const Job kernel_job = {.group = "kernel", .command = kernel_command, .read = read_kernels};

/* ---- Known answers ---- */

static void add_specimen(const Check *check, const json_t *entry, Words *words) {
    const char *folder = check->supervisor->folder;
    add_word(words, "%s%s/specimens/%s.json", folder[0] == '-' ? "./" : "", folder,
             subject_of(entry));
}

static void add_steps(const Check *check, Words *words) {
    add_word(words, "--steps=%d",
             (int)json_integer_value(json_object_get(check->agenda->answers, "steps")));
}

static void answer_command(const Check *check, const json_t *cases, Words *words) {
    start_command(check, "run", words);
    add_specimen(check, json_array_get(cases, 0), words);
    add_steps(check, words);
}

static bool read_answer(Check *check, const json_t *cases, const Ending *ending) {
    json_t *entry = json_array_get(cases, 0);
    const char *known =
        text_in(json_object_get(check->agenda->answers, "hashes"), subject_of(entry));
    const char *hash = text_in(ending->result, "hash");
    json_object_set(entry, "hash", json_object_get(ending->result, "hash"));
    if (hash && known && strcmp(hash, known) == 0) {
        tc_settle_case(entry, CASE_PASSED, NULL);
    } else {
        tc_settle_case(entry, CASE_FAILED,
                       json_sprintf("its hash is %s, and the known answer is %s",
                                    hash ? hash : "missing", known ? known : "missing"));
    }
    return true;
}

const Job answer_job = {
    .group = "answer", .singly = true, .command = answer_command, .read = read_answer};

/* ---- Whole steps of the specimens and the bundled scenes ---- */

/* An attempt that broke may have left a reproducer already. */
static void start_comparison(const Check *check, const char *group, Words *words) {
    char *folder = tc_format("%s/reproducer-%s-%s", check->supervisor->folder, group, check->stem);
    add_word(words, "compare");
    add_word(words, "--backends=%s", check->backend);
    if (folder && tc_file_kind(folder) == FILE_KIND_ABSENT) {
        add_word(words, "--repro=%s", folder);
    }
    words->failed |= !folder;
    free(folder);
}

static void specimen_command(const Check *check, const json_t *cases, Words *words) {
    start_comparison(check, "specimen", words);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        add_specimen(check, json_array_get(cases, i), words);
    }
    if (check->agenda->quick) {
        add_steps(check, words);
    }
}

static void scene_command(const Check *check, const json_t *cases, Words *words) {
    const char *first = check->agenda->scenes.paths[0];
    start_comparison(check, "scene", words);
    add_words(words, check->agenda->quick ? "--steps=2" : "");
    add_word(words, "--report=%s/compare-%s.html", check->supervisor->folder, check->stem);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        add_word(words, "%.*s%s.json", (int)(tc_file_name(first) - first), first,
                 subject_of(json_array_get(cases, i)));
    }
}

static bool read_comparison(Check *check, const json_t *cases, const Ending *ending) {
    (void)check;
    size_t i;
    json_t *entry;
    json_array_foreach(cases, i, entry) {
        const json_t *result = json_array_get(json_object_get(ending->result, "results"), i);
        json_t *difference = json_object_get(result, "first_difference");
        json_object_set(entry, "steps", json_object_get(result, "steps_compared"));
        if (true_in(result, "passed")) {
            tc_settle_case(entry, CASE_PASSED, NULL);
        } else {
            tc_settle_case(entry, CASE_FAILED, json_incref(json_object_get(difference, "message")));
            json_object_set(entry, "difference", difference);
        }
        if (text_in(result, "reproducer")) {
            json_object_set_new(entry, "reproducer",
                                json_string(tc_file_name(text_in(result, "reproducer"))));
        }
    }
    return true;
}

const Job specimen_job = {
    .group = "specimen", .file = "specimens", .command = specimen_command, .read = read_comparison};
const Job scene_job = {
    .group = "scene", .file = "compare", .command = scene_command, .read = read_comparison};

/* ---- The benchmark ---- */

static void bench_command(const Check *check, const json_t *cases, Words *words) {
    (void)cases;
    start_command(check,
                  check->agenda->quick ? "bench hang-32 --repeats=1 --window=2 --budget=1"
                                       : "bench hang-320 self-drape-320 capes-256 --budget=5",
                  words);
}

static bool read_bench(Check *check, const json_t *cases, const Ending *ending) {
    json_object_set(check->device, "bench", json_object_get(ending->result, "results"));
    json_object_set_new(check->device, "bench_file", json_sprintf("bench-%s.json", check->stem));
    tc_settle_case(json_array_get(cases, 0), ending->passed ? CASE_PASSED : CASE_FAILED,
                   ending->passed ? NULL : json_text(ending->how));
    return true;
}

const Job bench_job = {
    .group = "bench", .file = "bench", .command = bench_command, .read = read_bench};
