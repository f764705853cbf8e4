# Writes FOLDER/kernels.cl, which holds every kernel, and FOLDER/embedded.c, which embeds it.
cmake_minimum_required(VERSION 3.25)
include("${Tricot_SOURCE_DIR}/cmake/TricotKernels.cmake")

# An entry point takes a LaunchRange of core/gpu.h, then the pass's reads, then its writes.
function(entry_point pass result)
    set(parameters "")
    set(bindings "")
    foreach(buffer IN LISTS ${pass}_reads ${pass}_writes)
        string(APPEND parameters ",\n    global ${${buffer}_element} *restrict ${buffer}_buffer")
        string(APPEND bindings "    bindings.${buffer}_buffer = ${buffer}_buffer;\n")
    endforeach()
    set(${result} "
#include \"core/kernels/${pass}.h\"

#ifdef PASS_${pass}
kernel void ${pass}_entry(uint4 range${parameters}) {
    Bindings bindings;
${bindings}    bindings.flags = range.z;
    bindings.argument = range.w;
    uint offset = (uint)get_global_id(0);
    if (offset < range.y) {
        ${pass}_kernel(&bindings, range.x + offset);
    }
}
#endif
" PARENT_SCOPE)
endfunction()

tricot_read_tables()
set(text "#include \"opencl/prelude.cl\"\n")
foreach(pass IN LISTS passes)
    entry_point(${pass} entry)
    string(APPEND text "${entry}")
endforeach()
tricot_inline_includes(text "${Tricot_SOURCE_DIR}")
file(WRITE "${FOLDER}/kernels.cl" "${text}")

tricot_initialiser("${FOLDER}/kernels.cl" bytes)
file(WRITE "${FOLDER}/embedded.c" "const unsigned char tc_opencl_source[] = {${bytes}0};\n")
