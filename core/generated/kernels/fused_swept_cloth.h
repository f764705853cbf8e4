/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/lang/group.h"

FUNCTION void fused_swept_cloth_kernel(Launch launch, uint group, uint thread) {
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
            BRANCH if (own.routine < 23u) {
                BRANCH if (own.routine < 11u) {
                    BRANCH if (own.routine < 5u) {
                        BRANCH if (own.routine < 2u) {
                            BRANCH if (own.routine < 1u) {
                                predict_kernel(launch, item);
                            } else {
                                commit_kernel(launch, item);
                            }
                        } else {
                            BRANCH if (own.routine < 3u) {
                                gusts_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 4u) {
                                    air_faces_kernel(launch, item);
                                } else {
                                    air_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 8u) {
                            BRANCH if (own.routine < 6u) {
                                clear_bounds_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 7u) {
                                    bound_cloths_kernel(launch, item);
                                } else {
                                    list_colliders_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 9u) {
                                contact_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 10u) {
                                    mesh_contact_kernel(launch, item);
                                } else {
                                    count_emerging_kernel(launch, item);
                                }
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 17u) {
                        BRANCH if (own.routine < 13u) {
                            BRANCH if (own.routine < 12u) {
                                still_emerging_kernel(launch, item);
                            } else {
                                strain_gauges_kernel(launch, item);
                            }
                        } else {
                            BRANCH if (own.routine < 14u) {
                                patch_gauges_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 15u) {
                                    bend_gauges_kernel(launch, item);
                                } else {
                                    read_gauges_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 20u) {
                            BRANCH if (own.routine < 18u) {
                                clear_pin_sums_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 19u) {
                                    open_books_kernel(launch, item);
                                } else {
                                    book_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 21u) {
                                sum_pins_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 22u) {
                                    sum_stress_kernel(launch, item);
                                } else {
                                    frame_wind_kernel(launch, item);
                                }
                            }
                        }
                    }
                }
            } else {
                BRANCH if (own.routine < 51u) {
                    BRANCH if (own.routine < 31u) {
                        BRANCH if (own.routine < 26u) {
                            BRANCH if (own.routine < 24u) {
                                frame_inertia_kernel(launch, item);
                            } else {
                                hinges_kernel(launch, item);
                            }
                        } else {
                            BRANCH if (own.routine < 27u) {
                                creases_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 28u) {
                                    jacobi_average_kernel(launch, item);
                                } else {
                                    links_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 34u) {
                            BRANCH if (own.routine < 32u) {
                                membrane_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 33u) {
                                    membrane_pulls_kernel(launch, item);
                                } else {
                                    membrane_step_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 35u) {
                                coarse_nodes_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 36u) {
                                    coarse_links_kernel(launch, item);
                                } else {
                                    coarse_prolong_kernel(launch, item);
                                }
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 56u) {
                        BRANCH if (own.routine < 53u) {
                            BRANCH if (own.routine < 52u) {
                                patch_threads_kernel(launch, item);
                            } else {
                                patch_restrict_kernel(launch, item);
                            }
                        } else {
                            BRANCH if (own.routine < 54u) {
                                patch_stress_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 55u) {
                                    patch_pull_kernel(launch, item);
                                } else {
                                    anchors_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 61u) {
                            BRANCH if (own.routine < 57u) {
                                soft_pins_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 60u) {
                                    pressure_kernel(launch, item);
                                } else {
                                    skin_targets_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 68u) {
                                max_distance_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 69u) {
                                    swept_faces_kernel(launch, item);
                                } else {
                                    swept_particles_kernel(launch, item);
                                }
                            }
                        }
                    }
                }
            }
        }
        BUFFER_BARRIER;
    }
}
