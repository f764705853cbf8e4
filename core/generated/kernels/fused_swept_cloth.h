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
            BRANCH if (own.routine < 25u) {
                BRANCH if (own.routine < 12u) {
                    BRANCH if (own.routine < 6u) {
                        BRANCH if (own.routine < 3u) {
                            BRANCH if (own.routine < 1u) {
                                predict_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 2u) {
                                    commit_kernel(launch, item);
                                } else {
                                    gusts_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 4u) {
                                air_faces_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 5u) {
                                    air_kernel(launch, item);
                                } else {
                                    clear_bounds_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 9u) {
                            BRANCH if (own.routine < 7u) {
                                bound_cloths_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 8u) {
                                    mark_colliders_kernel(launch, item);
                                } else {
                                    list_colliders_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 10u) {
                                contact_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 11u) {
                                    mesh_contact_kernel(launch, item);
                                } else {
                                    count_emerging_kernel(launch, item);
                                }
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 18u) {
                        BRANCH if (own.routine < 15u) {
                            BRANCH if (own.routine < 13u) {
                                still_emerging_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 14u) {
                                    strain_gauges_kernel(launch, item);
                                } else {
                                    patch_gauges_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 16u) {
                                bend_gauges_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 17u) {
                                    sum_gauges_kernel(launch, item);
                                } else {
                                    read_gauges_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 22u) {
                            BRANCH if (own.routine < 20u) {
                                damp_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 21u) {
                                    clear_pin_sums_kernel(launch, item);
                                } else {
                                    open_books_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 23u) {
                                book_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 24u) {
                                    sum_pins_kernel(launch, item);
                                } else {
                                    sum_stress_kernel(launch, item);
                                }
                            }
                        }
                    }
                }
            } else {
                BRANCH if (own.routine < 56u) {
                    BRANCH if (own.routine < 34u) {
                        BRANCH if (own.routine < 29u) {
                            BRANCH if (own.routine < 26u) {
                                frame_wind_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 27u) {
                                    frame_inertia_kernel(launch, item);
                                } else {
                                    hinges_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 30u) {
                                creases_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 31u) {
                                    jacobi_average_kernel(launch, item);
                                } else {
                                    links_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 37u) {
                            BRANCH if (own.routine < 35u) {
                                membrane_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 36u) {
                                    membrane_pulls_kernel(launch, item);
                                } else {
                                    membrane_step_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 38u) {
                                coarse_nodes_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 39u) {
                                    coarse_links_kernel(launch, item);
                                } else {
                                    coarse_prolong_kernel(launch, item);
                                }
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 62u) {
                        BRANCH if (own.routine < 59u) {
                            BRANCH if (own.routine < 57u) {
                                patch_threads_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 58u) {
                                    patch_restrict_kernel(launch, item);
                                } else {
                                    patch_stress_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 60u) {
                                patch_pull_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 61u) {
                                    anchors_kernel(launch, item);
                                } else {
                                    soft_pins_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 71u) {
                            BRANCH if (own.routine < 69u) {
                                pressure_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 70u) {
                                    skin_targets_kernel(launch, item);
                                } else {
                                    max_distance_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 80u) {
                                BRANCH if (own.routine < 79u) {
                                    pose_pull_kernel(launch, item);
                                } else {
                                    swept_bounds_kernel(launch, item);
                                }
                            } else {
                                BRANCH if (own.routine < 81u) {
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
