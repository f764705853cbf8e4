# Adds traces to tricot-io. Without HDF5 their functions say what to install.

target_sources(tricot-io PRIVATE "${CMAKE_CURRENT_LIST_DIR}/options.c"
                                 "${CMAKE_CURRENT_LIST_DIR}/unavailable.c")
