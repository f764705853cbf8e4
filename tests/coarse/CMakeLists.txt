tricot_check(coarse_levels SOURCES test_levels.c sheets.c)
tricot_check(coarse_patches SOURCES test_patches.c sheets.c)
tricot_check(coarse_strain SOURCES test_strain.c sheets.c)
tricot_slow(coarse_strain 5)
