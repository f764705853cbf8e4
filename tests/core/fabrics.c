/* The named fabrics agree with the manual's measurements, and the log hears of slips of units. */
#include "tests/core/worlds.h"

#include <stdio.h>
#include <string.h>

static tricot_material preset(const char *name) {
    tricot_material material;
    ck_assert_int_eq(tricot_material_preset(name, &material, sizeof material, NULL), TRICOT_OK);
    return material;
}

START_TEST(presets_keep_their_numbers_and_an_error_lists_them) {
    static const char *const names[] = {"silk", "cotton", "denim", "leather", "knit"};
    tricot_material material;
    tricot_error error;
    ck_assert_int_eq(tricot_material_preset("felt", &material, sizeof material, &error),
                     TRICOT_ERROR_ARGUMENT);
    for (int i = 0; i < COUNT(names); i++) {
        ck_assert_str_eq(tricot_material_preset_name((uint32_t)i), names[i]);
        ck_assert_ptr_nonnull(strstr(error.message, names[i]));
    }
    ck_assert_ptr_null(tricot_material_preset_name(COUNT(names)));
}
END_TEST

START_TEST(denim_and_knit_lie_within_their_measurements) {
    const tricot_material denim = preset("denim");
    ck_assert(denim.bending >= 1.4e-5 && denim.bending <= 2.2e-5);
    ck_assert(denim.shear >= 84 && denim.shear <= 191);
    const tricot_material knit = preset("knit");
    ck_assert(knit.stretch >= 30 && knit.stretch <= 65);
    const double hardening_at_a_tenth = 1 + 1.5 * knit.strain_limit * 0.1;
    ck_assert(hardening_at_a_tenth > 1 && hardening_at_a_tenth < 1.5);
}
END_TEST

enum {
    WARNING_BYTES = 512
};

static void keep_warning(void *user, const char *message) {
    snprintf(user, WARNING_BYTES, "%s", message);
}

START_TEST(a_changed_material_is_checked_for_slips_and_still_taken) {
    char warning[WARNING_BYTES] = "";
    tricot_world_options options = options_for("cpu");
    options.log = keep_warning;
    options.user = warning;
    tricot_world *world = open_world_with(&options);
    Sheet sheet = sheet_of(4, 4);
    const tricot_cloth cloth = add_sheet(world, &sheet);
    ck_assert_str_eq(warning, "");
    sheet.material.density = 150;
    assert_ok(world, tricot_cloth_set_material(world, cloth, &sheet.material));
    ck_assert_ptr_nonnull(strstr(warning, "cloths[0]: density is 150 kg/m^2"));
    ck_assert_double_eq_tol(info_of(world, cloth).mass, 150 * 0.06 * 0.06, 1e-6);
    tricot_world_destroy(world);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("fabrics");
    TCase *cases = add_case(suite, "fabrics");
    tcase_add_test(cases, presets_keep_their_numbers_and_an_error_lists_them);
    tcase_add_test(cases, denim_and_knit_lie_within_their_measurements);
    tcase_add_test(cases, a_changed_material_is_checked_for_slips_and_still_taken);
    return suite;
}
