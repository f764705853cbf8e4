/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/lang/group.h"

FUNCTION void fused_chain_kernel(Launch launch, uint group, uint thread) {
    Script script = script_of(launch, group);
    LOOP for (uint index = script.first_line; index < script.end_line; index++) {
        Line own = line_of(launch, script, index);
        uint due = items_due(launch, own);
        uint place;
        LAUNCH_FLAGS = own.flags;
        LAUNCH_ARGUMENT = own.argument;
        LAUNCH_OFFSET = own.offset;
        LOOP for (place = thread; place < due; place += GROUP_THREADS) {
            uint item = own.first + place;
            BRANCH if (own.routine < 49u) {
                BRANCH if (own.routine < 19u) {
                    BRANCH if (own.routine < 4u) {
                        BRANCH if (own.routine < 1u) {
                            predict_kernel(launch, item);
                        } else {
                            commit_kernel(launch, item);
                        }
                    } else {
                        BRANCH if (own.routine < 8u) {
                            air_kernel(launch, item);
                        } else {
                            contact_kernel(launch, item);
                        }
                    }
                } else {
                    BRANCH if (own.routine < 27u) {
                        BRANCH if (own.routine < 23u) {
                            book_kernel(launch, item);
                        } else {
                            frame_inertia_kernel(launch, item);
                        }
                    } else {
                        BRANCH if (own.routine < 33u) {
                            jacobi_average_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 36u) {
                                membrane_step_kernel(launch, item);
                            } else {
                                coarse_prolong_kernel(launch, item);
                            }
                        }
                    }
                }
            } else {
                BRANCH if (own.routine < 87u) {
                    BRANCH if (own.routine < 57u) {
                        BRANCH if (own.routine < 55u) {
                            separate_kernel(launch, item);
                        } else {
                            anchors_kernel(launch, item);
                        }
                    } else {
                        BRANCH if (own.routine < 61u) {
                            pressure_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 69u) {
                                max_distance_kernel(launch, item);
                            } else {
                                swept_particles_kernel(launch, item);
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 95u) {
                        BRANCH if (own.routine < 94u) {
                            keep_velocities_kernel(launch, item);
                        } else {
                            particle_pushes_kernel(launch, item);
                        }
                    } else {
                        BRANCH if (own.routine < 99u) {
                            ccd_positions_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 102u) {
                                clamp_motion_kernel(launch, item);
                            } else {
                                take_snapshot_kernel(launch, item);
                            }
                        }
                    }
                }
            }
        }
    }
}
