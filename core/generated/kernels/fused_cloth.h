/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/lang/group.h"

FUNCTION void fused_cloth_kernel(Launch launch, uint group, uint thread) {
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
            BRANCH if (own.routine < 24u) {
                BRANCH if (own.routine < 12u) {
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
                                    mark_colliders_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 9u) {
                                list_colliders_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 11u) {
                                    contact_kernel(launch, item);
                                } else {
                                    count_emerging_kernel(launch, item);
                                }
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 17u) {
                        BRANCH if (own.routine < 14u) {
                            BRANCH if (own.routine < 13u) {
                                still_emerging_kernel(launch, item);
                            } else {
                                strain_gauges_kernel(launch, item);
                            }
                        } else {
                            BRANCH if (own.routine < 15u) {
                                patch_gauges_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 16u) {
                                    bend_gauges_kernel(launch, item);
                                } else {
                                    sum_gauges_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 21u) {
                            BRANCH if (own.routine < 18u) {
                                read_gauges_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 20u) {
                                    damp_kernel(launch, item);
                                } else {
                                    clear_pin_sums_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 22u) {
                                open_books_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 23u) {
                                    book_kernel(launch, item);
                                } else {
                                    sum_pins_kernel(launch, item);
                                }
                            }
                        }
                    }
                }
            } else {
                BRANCH if (own.routine < 38u) {
                    BRANCH if (own.routine < 30u) {
                        BRANCH if (own.routine < 26u) {
                            BRANCH if (own.routine < 25u) {
                                sum_stress_kernel(launch, item);
                            } else {
                                frame_wind_kernel(launch, item);
                            }
                        } else {
                            BRANCH if (own.routine < 27u) {
                                frame_inertia_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 29u) {
                                    hinges_kernel(launch, item);
                                } else {
                                    creases_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 35u) {
                            BRANCH if (own.routine < 31u) {
                                jacobi_average_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 34u) {
                                    links_kernel(launch, item);
                                } else {
                                    membrane_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 36u) {
                                membrane_pulls_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 37u) {
                                    membrane_step_kernel(launch, item);
                                } else {
                                    coarse_nodes_kernel(launch, item);
                                }
                            }
                        }
                    }
                } else {
                    BRANCH if (own.routine < 60u) {
                        BRANCH if (own.routine < 57u) {
                            BRANCH if (own.routine < 39u) {
                                coarse_links_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 56u) {
                                    coarse_prolong_kernel(launch, item);
                                } else {
                                    patch_threads_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 58u) {
                                patch_restrict_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 59u) {
                                    patch_stress_kernel(launch, item);
                                } else {
                                    patch_pull_kernel(launch, item);
                                }
                            }
                        }
                    } else {
                        BRANCH if (own.routine < 69u) {
                            BRANCH if (own.routine < 61u) {
                                anchors_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 62u) {
                                    soft_pins_kernel(launch, item);
                                } else {
                                    pressure_kernel(launch, item);
                                }
                            }
                        } else {
                            BRANCH if (own.routine < 70u) {
                                skin_targets_kernel(launch, item);
                            } else {
                                BRANCH if (own.routine < 71u) {
                                    max_distance_kernel(launch, item);
                                } else {
                                    pose_pull_kernel(launch, item);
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
