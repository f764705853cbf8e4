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
            BRANCH if (own.routine < 60u) {
                BRANCH if (own.routine < 22u) {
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
                            BRANCH if (own.routine < 18u) {
                                contact_kernel(launch, item);
                            } else {
                                damp_kernel(launch, item);
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 36u) {
                        BRANCH if (own.routine < 26u) {
                            book_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 30u) {
                                frame_inertia_kernel(launch, item);
                            } else {
                                jacobi_average_kernel(launch, item);
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 39u) {
                            membrane_step_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 54u) {
                                coarse_prolong_kernel(launch, item);
                            } else {
                                separate_kernel(launch, item);
                            }
                        }
                    }
                }
            } else {
                BRANCH if (own.routine < 99u) {
                    BRANCH if (own.routine < 70u) {
                        BRANCH if (own.routine < 62u) {
                            anchors_kernel(launch, item);
                        } else {
                            pressure_kernel(launch, item);
                        }
                    } else {
                        BRANCH if (own.routine < 71u) {
                            max_distance_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 81u) {
                                pose_pull_kernel(launch, item);
                            } else {
                                swept_particles_kernel(launch, item);
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 109u) {
                        BRANCH if (own.routine < 101u) {
                            sum_work_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 108u) {
                                keep_velocities_kernel(launch, item);
                            } else {
                                particle_pushes_kernel(launch, item);
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 113u) {
                            ccd_positions_kernel(launch, item);
                        } else {
                            BRANCH if (own.routine < 116u) {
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
