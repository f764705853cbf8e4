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
            BRANCH if (own.routine < 59u) {
                BRANCH if (own.routine < 25u) {
                    BRANCH if (own.routine < 4u) {
                        BRANCH if (own.routine < 1u) {
                            predict_kernel(launch, item);
                        } else {
                            commit_kernel(launch, item);
                        }
                    } else {
                        BRANCH if (own.routine < 9u) {
                            air_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 21u) {
                                contact_kernel(launch, item);
                            } else {
                                book_kernel(launch, item);
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 35u) {
                        BRANCH if (own.routine < 29u) {
                            frame_inertia_kernel(launch, item);
                        } else {
                            jacobi_average_kernel(launch, item);
                        }
                    } else {
                        BRANCH if (own.routine < 38u) {
                            membrane_step_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 53u) {
                                coarse_prolong_kernel(launch, item);
                            } else {
                                separate_kernel(launch, item);
                            }
                        }
                    }
                }
            } else {
                BRANCH if (own.routine < 96u) {
                    BRANCH if (own.routine < 66u) {
                        BRANCH if (own.routine < 61u) {
                            anchors_kernel(launch, item);
                        } else {
                            pressure_kernel(launch, item);
                        }
                    } else {
                        BRANCH if (own.routine < 76u) {
                            max_distance_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 94u) {
                                swept_particles_kernel(launch, item);
                            } else {
                                sum_work_kernel(launch, item);
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 104u) {
                        BRANCH if (own.routine < 103u) {
                            keep_velocities_kernel(launch, item);
                        } else {
                            particle_pushes_kernel(launch, item);
                        }
                    } else {
                        BRANCH if (own.routine < 108u) {
                            ccd_positions_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 111u) {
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
