# Compilers whose output cannot run here: those of AMD's and NVIDIA's GPUs, and clang-cl.

include(../pytest.cmake)

tricot_pytest(compilers_clang_cl FILES test_clang_cl.py)
tricot_slow(compilers_clang_cl 3)

if(TARGET tricot_opencl_kernels)
    foreach(target IN ITEMS gfx1030 sm_90)
        tricot_pytest(compilers_${target} FILES test_machine_code.py SELECT ${target}
                      ENVIRONMENT "TRICOT_STRICT_KERNELS=${Tricot_BINARY_DIR}/opencl/strict.cl")
    endforeach()
    tricot_slow(compilers_gfx1030 20 compilers_sm_90 30)
else()
    message(STATUS "The tests of GPU compilers are left out: they need the OpenCL backend")
endif()
