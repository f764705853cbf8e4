/* Saved states: they move between backends, survive releases, and are checked on the way in. */
#include "core/base/mix.h"
#include "tests/core/worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CAPACITY = 16384,
    WORD = 8,
    TAG = 16
};

typedef struct {
    unsigned char bytes[CAPACITY];
    size_t size;
} Saved;

/* The world of the fixtures, which hold it after 6 steps with its first pin on the move. */
static tricot_world *fill_model(tricot_world *world) {
    tricot_settings settings = settings_of(world);
    settings.rest_speed = 0.01;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    const Sheet sheet = rich_sheet_of(5, 4);
    add_sheet(world, &sheet);
    add_ball(world);
    float vertices[CUBE_VALUES];
    tricot_collider_options cube = cube_options(vertices, 0.01F);
    cube.position[0] = 1;
    assert_ok(world, tricot_world_add_collider(world, &cube, NULL));
    return world;
}

static tricot_world *model_world(const char *backend) {
    return fill_model(open_world(backend));
}

static void save_in_motion(tricot_world *world, Saved *saved) {
    assert_ok(world, tricot_world_step(world, 6));
    assert_ok(world, tricot_cloth_move_pins(world, 1, (const uint32_t[]){0},
                                            (const double[]){-0.03, 0.01, -0.03}, 1));
    assert_ok(world, tricot_collider_move(world, 1, (const double[]){0, -0.1, 0}, NULL));
    assert_ok(world, tricot_collider_move_vertices(world, 2, (const float[CUBE_VALUES]){0.5F},
                                                   CUBE_VALUES));
    assert_ok(world, tricot_world_state_size(world, &saved->size));
    assert_ok(world, tricot_world_save(world, saved->bytes, CAPACITY));
}

START_TEST(a_state_resumes_on_another_backend) {
    const bool float64 = strcmp(backend_at(_i), "cpu-f64") == 0;
    tricot_world *first = model_world(float64 ? "cpu-f64" : "cpu-scalar");
    tricot_world *second = model_world(backend_at(_i));
    Saved saved;
    save_in_motion(first, &saved);
    assert_ok(second, tricot_world_step(second, 1));
    ck_assert_uint_ne(hash_of(second), hash_of(first));
    assert_ok(second, tricot_world_restore(second, saved.bytes, saved.size));
    ck_assert_uint_eq(hash_of(second), hash_of(first));
    assert_ok(first, tricot_world_step(first, 3));
    assert_ok(second, tricot_world_step(second, 3));
    ck_assert_uint_eq(hash_of(second), hash_of(first));
    tricot_world_destroy(first);
    tricot_world_destroy(second);
}
END_TEST

START_TEST(a_damaged_or_foreign_state_is_refused_and_changes_nothing) {
    tricot_world *world = model_world("cpu");
    Saved saved;
    save_in_motion(world, &saved);
    assert_ok(world, tricot_world_step(world, 1));
    const uint64_t before = hash_of(world);
    assert_error(world, tricot_world_restore(world, saved.bytes, saved.size - 1),
                 TRICOT_ERROR_FORMAT, "cut short");
    assert_error(world, tricot_world_restore(world, "{}", 2), TRICOT_ERROR_FORMAT, "not a saved");
    for (size_t at = 24; at < saved.size; at += 7) {
        saved.bytes[at] ^= 4;
        assert_error(world, tricot_world_restore(world, saved.bytes, saved.size),
                     TRICOT_ERROR_FORMAT, at < 32 ? "the state is" : "checksum");
        saved.bytes[at] ^= 4;
    }
    ck_assert_uint_eq(hash_of(world), before);
    add_ball(world);
    assert_error(world, tricot_world_restore(world, saved.bytes, saved.size), TRICOT_ERROR_FORMAT,
                 "the collider count is 2 there, and 3 here");
    tricot_world_destroy(world);
}
END_TEST

/* The world's third pin gets tethers only with `refreshed`. A read on the way changes nothing. */
static tricot_world *repinned_world(bool read_first, bool refreshed) {
    tricot_world *world = model_world("cpu");
    if (read_first) {
        hash_of(world);
    }
    assert_ok(world, tricot_cloth_pin(world, 1, (const uint32_t[]){10}, 1, TRICOT_RIGID));
    if (refreshed) {
        assert_ok(world, tricot_cloth_refresh_tethers(world, 1));
    }
    return world;
}

START_TEST(tethers_depend_on_the_calls_alone_and_travel_with_the_state) {
    tricot_world *worlds[] = {repinned_world(false, false), repinned_world(true, false),
                              repinned_world(true, true)};
    Saved saved;
    for (int i = 0; i < 3; i++) {
        save_in_motion(worlds[i], &saved);
    }
    ck_assert_uint_eq(hash_of(worlds[0]), hash_of(worlds[1]));
    ck_assert_uint_ne(hash_of(worlds[0]), hash_of(worlds[2]));
    assert_ok(worlds[0], tricot_world_restore(worlds[0], saved.bytes, saved.size));
    assert_ok(worlds[0], tricot_world_step(worlds[0], 5));
    assert_ok(worlds[2], tricot_world_step(worlds[2], 5));
    ck_assert_uint_eq(hash_of(worlds[0]), hash_of(worlds[2]));
    for (int i = 0; i < 3; i++) {
        tricot_world_destroy(worlds[i]);
    }
}
END_TEST

START_TEST(bones_on_the_move_travel_with_a_state) {
    const tricot_skin skin = skin_of(20);
    tricot_world *first = model_world("cpu");
    tricot_world *second = model_world("cpu");
    Saved saved;
    assert_ok(first, tricot_cloth_set_skin(first, 1, &skin));
    assert_ok(first, tricot_world_step(first, 3));
    assert_ok(first, tricot_cloth_move_bones(first, 1, leaning_bone, 1));
    assert_ok(first, tricot_world_save(first, saved.bytes, CAPACITY));
    assert_error(second, tricot_world_restore(second, saved.bytes, CAPACITY), TRICOT_ERROR_FORMAT,
                 "bone count is 1 there, and 0 here");
    assert_ok(second, tricot_cloth_set_skin(second, 1, &skin));
    assert_ok(second, tricot_world_restore(second, saved.bytes, CAPACITY));
    assert_ok(first, tricot_world_step(first, 3));
    assert_ok(second, tricot_world_step(second, 3));
    ck_assert_uint_eq(hash_of(second), hash_of(first));
    tricot_world_destroy(first);
    tricot_world_destroy(second);
}
END_TEST

static const char *const fixtures[] = {TRICOT_SOURCE_DIR "/tests/core/fixtures/state-1.bin",
                                       TRICOT_SOURCE_DIR "/tests/core/fixtures/state-2.bin"};

static void read_fixture(int format, Saved *saved) {
    FILE *file = fopen(fixtures[format - 1], "rb");
    ck_assert_ptr_nonnull(file);
    saved->size = fread(saved->bytes, 1, CAPACITY, file);
    fclose(file);
    ck_assert_int_eq(saved->bytes[WORD], format);
}

static uint64_t word_at(const Saved *saved, size_t at) {
    uint64_t word = 0;
    for (int i = 0; i < WORD; i++) {
        word |= (uint64_t)saved->bytes[at + i] << 8 * i;
    }
    return word;
}

static void put_word(Saved *saved, size_t at, uint64_t word) {
    for (int i = 0; i < WORD; i++) {
        saved->bytes[at + i] = (unsigned char)(word >> 8 * i);
    }
}

/* Gives an edited state of format 2 its length and its checksum. */
static void seal(Saved *saved) {
    put_word(saved, 24, saved->size);
    uint64_t checksum = 0;
    for (size_t at = 24; at < saved->size - WORD; at += WORD) {
        checksum = mixed(checksum, word_at(saved, at));
    }
    put_word(saved, saved->size - WORD, checksum);
}

/* The model's one cloth has its list of sections after the header, the length, 8 words of the
 * world, 5 of its own and 7 for each of its 20 particles. */
enum {
    CLOTH_LIST = WORD * (3 + 1 + 8 + 5 + 7 * 20)
};

static size_t section_bytes(const Saved *saved, size_t at) {
    return TAG + WORD + (size_t)word_at(saved, at + TAG);
}

static size_t find_section(const Saved *saved, const char *tag) {
    size_t at = CLOTH_LIST + WORD;
    for (uint64_t left = word_at(saved, CLOTH_LIST); left > 0; left--) {
        if (strncmp((const char *)saved->bytes + at, tag, TAG) == 0) {
            return at;
        }
        at += section_bytes(saved, at);
    }
    ck_abort_msg("the cloth has no section %s", tag);
}

static void remove_section(Saved *saved, const char *tag) {
    const size_t at = find_section(saved, tag);
    const size_t bytes = section_bytes(saved, at);
    saved->size -= bytes;
    memmove(saved->bytes + at, saved->bytes + at + bytes, saved->size - at);
    put_word(saved, CLOTH_LIST, word_at(saved, CLOTH_LIST) - 1);
    seal(saved);
}

/* Puts a copy of another state's section first in the cloth's list. */
static void prepend_section(Saved *saved, const Saved *other, const char *tag) {
    const size_t from = find_section(other, tag);
    const size_t bytes = section_bytes(other, from);
    const size_t at = CLOTH_LIST + WORD;
    memmove(saved->bytes + at + bytes, saved->bytes + at, saved->size - at);
    memcpy(saved->bytes + at, other->bytes + from, bytes);
    saved->size += bytes;
    put_word(saved, CLOTH_LIST, word_at(saved, CLOTH_LIST) + 1);
    seal(saved);
}

static uint64_t creased_hinges(tricot_world *world) {
    tricot_crease_check creases;
    assert_ok(world, tricot_world_check_creases(world, &creases, sizeof creases));
    return creases.creased_hinges;
}

/* The fixtures' creases are there, and the first pin goes where it was sent. */
static void assert_goes_on(tricot_world *world) {
    ck_assert_uint_gt(creased_hinges(world), 0);
    assert_ok(world, tricot_world_step(world, 1));
    double *positions = vectors_of(world, 1, TRICOT_FIELD_POSITIONS);
    ck_assert_double_eq_tol(positions[1], 0.01, 1e-8);
    free(positions);
}

START_TEST(format_1_opens_whole_and_leaves_nothing_of_the_state_before) {
    const uint64_t hash_in_release_0_1 = UINT64_C(0xb8eabb38bda65725);
    Saved saved;
    read_fixture(1, &saved);
    tricot_world *world = model_world(backend_at(_i));
    assert_ok(world, tricot_world_step(world, 2));
    assert_ok(world, tricot_world_restore(world, saved.bytes, saved.size));
    ck_assert_uint_eq(hash_of(world), hash_in_release_0_1);
    assert_goes_on(world);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(only_format_1_moves_to_another_origin) {
    tricot_world_options options = options_for("cpu-f64");
    memcpy(options.origin, (const double[]){3, -20, 0.5}, sizeof options.origin);
    tricot_world *worlds[] = {model_world("cpu-f64"), fill_model(open_world_with(&options))};
    double *positions[2];
    Saved saved;
    read_fixture(1, &saved);
    for (int i = 0; i < 2; i++) {
        assert_ok(worlds[i], tricot_world_restore(worlds[i], saved.bytes, saved.size));
        assert_ok(worlds[i], tricot_world_step(worlds[i], 2));
        positions[i] = vectors_of(worlds[i], 1, TRICOT_FIELD_POSITIONS);
    }
    for (int i = 0; i < 3 * 20; i++) {
        ck_assert_double_eq_tol(positions[0][i], positions[1][i], 1e-9);
    }
    read_fixture(2, &saved);
    assert_error(worlds[1], tricot_world_restore(worlds[1], saved.bytes, saved.size),
                 TRICOT_ERROR_FORMAT, "the origin's x is 0 there, and 3 here");
    for (int i = 0; i < 2; i++) {
        free(positions[i]);
        tricot_world_destroy(worlds[i]);
    }
}
END_TEST

START_TEST(format_1_is_refused_if_damaged) {
    Saved saved;
    read_fixture(1, &saved);
    tricot_world *world = model_world("cpu");
    assert_error(world, tricot_world_restore(world, saved.bytes, saved.size - 1),
                 TRICOT_ERROR_FORMAT, "cut short");
    for (size_t at = 24; at < saved.size; at += 7) {
        saved.bytes[at] ^= 4;
        assert_error(world, tricot_world_restore(world, saved.bytes, saved.size),
                     TRICOT_ERROR_FORMAT, "the state");
        saved.bytes[at] ^= 4;
    }
    tricot_world_destroy(world);
}
END_TEST

START_TEST(format_2_opens_whole) {
    Saved saved;
    Saved again;
    read_fixture(2, &saved);
    tricot_world *world = model_world("cpu");
    assert_ok(world, tricot_world_restore(world, saved.bytes, saved.size));
    assert_ok(world, tricot_world_save(world, again.bytes, CAPACITY));

    /* The particles and each of the cloth's sections come out as they went in. */
    ck_assert_mem_eq(again.bytes + 32, saved.bytes + 32, CLOTH_LIST - 32);
    size_t at = CLOTH_LIST + WORD;
    ck_assert_uint_ge(word_at(&saved, CLOTH_LIST), 4);
    for (uint64_t left = word_at(&saved, CLOTH_LIST); left > 0; left--) {
        const size_t there = find_section(&again, (const char *)saved.bytes + at);
        ck_assert_mem_eq(again.bytes + there, saved.bytes + at, section_bytes(&saved, at));
        at += section_bytes(&saved, at);
    }
    assert_goes_on(world);
    tricot_world_destroy(world);
}
END_TEST

START_TEST(sections_come_in_any_order_and_an_absent_one_starts_afresh) {
    tricot_world *world = model_world("cpu");
    Saved whole;
    save_in_motion(world, &whole);
    const uint64_t hash = hash_of(world);
    ck_assert_uint_gt(creased_hinges(world), 0);

    Saved edited = whole;
    remove_section(&edited, "hinges");
    assert_ok(world, tricot_world_restore(world, edited.bytes, edited.size));
    ck_assert_uint_eq(creased_hinges(world), 0);

    edited = whole;
    remove_section(&edited, "tears");
    prepend_section(&edited, &whole, "tears");
    assert_ok(world, tricot_world_restore(world, edited.bytes, edited.size));
    ck_assert_uint_eq(hash_of(world), hash);
    tricot_world_destroy(world);
}
END_TEST

static void assert_refused(tricot_world *world, Saved *saved, const char *cause) {
    const uint64_t before = hash_of(world);
    seal(saved);
    assert_error(world, tricot_world_restore(world, saved->bytes, saved->size), TRICOT_ERROR_FORMAT,
                 cause);
    ck_assert_uint_eq(hash_of(world), before);
}

START_TEST(a_section_that_cannot_be_restored_is_refused_by_name) {
    tricot_world *world = model_world("cpu");
    Saved whole;
    save_in_motion(world, &whole);
    assert_ok(world, tricot_world_step(world, 1));

    Saved edited = whole;
    memcpy(edited.bytes + find_section(&edited, "tears"), "wetness", sizeof "wetness");
    assert_refused(world, &edited, "section \"wetness\" is unknown");
    edited = whole;
    remove_section(&edited, "pins");
    assert_refused(world, &edited, "section \"pins\" is missing");
    edited = whole;
    prepend_section(&edited, &whole, "bones");
    assert_refused(world, &edited, "section \"bones\" comes twice");
    edited = whole;
    put_word(&edited, find_section(&edited, "hinges") + TAG, WORD);
    assert_refused(world, &edited, "section \"hinges\" has another length");
    edited = whole;
    put_word(&edited, WORD, 3);
    assert_refused(world, &edited, "has format 3");
    tricot_world_destroy(world);
}
END_TEST

START_TEST(a_size_taken_before_the_first_step_serves_every_later_one) {
    tricot_world *world = model_world("cpu");
    size_t size = 0;
    assert_ok(world, tricot_world_state_size(world, &size));
    Saved saved;
    save_in_motion(world, &saved);
    ck_assert_uint_eq(saved.size, size);
    ck_assert_uint_eq(word_at(&saved, 24), size);
    tricot_world_destroy(world);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("states");
    TCase *cases = add_case(suite, "states");
    add_backend_test(cases, a_state_resumes_on_another_backend);
    tcase_add_test(cases, a_damaged_or_foreign_state_is_refused_and_changes_nothing);
    tcase_add_test(cases, tethers_depend_on_the_calls_alone_and_travel_with_the_state);
    tcase_add_test(cases, bones_on_the_move_travel_with_a_state);
    add_backend_test(cases, format_1_opens_whole_and_leaves_nothing_of_the_state_before);
    tcase_add_test(cases, only_format_1_moves_to_another_origin);
    tcase_add_test(cases, format_1_is_refused_if_damaged);
    tcase_add_test(cases, format_2_opens_whole);
    tcase_add_test(cases, sections_come_in_any_order_and_an_absent_one_starts_afresh);
    tcase_add_test(cases, a_section_that_cannot_be_restored_is_refused_by_name);
    tcase_add_test(cases, a_size_taken_before_the_first_step_serves_every_later_one);
    return suite;
}
