/* Copies a SPIR-V module instruction by instruction, adding what glslang's HLSL front end cannot.
 * The numbers are those of the SPIR-V specification and of SPV_KHR_float_controls. */
#include "vulkan/spirv.h"

#include "hlsl/embedded.h"

#include <string.h>

enum {
    HEADER_WORDS = 5,

    OP_EXTENSION = 10,
    OP_EXECUTION_MODE = 16,
    OP_CAPABILITY = 17,
    OP_DECORATE = 71,
    OP_F_NEGATE = 127,
    OP_F_ADD = 129,
    OP_F_SUB = 131,
    OP_F_MUL = 133,
    OP_VECTOR_TIMES_SCALAR = 142,

    CAPABILITY_SHADER = 1,
    CAPABILITY_SIGNED_ZERO_INF_NAN_PRESERVE = 4466,
    CAPABILITY_ROUNDING_MODE_RTE = 4467,
    MODE_LOCAL_SIZE = 17,
    MODE_SIGNED_ZERO_INF_NAN_PRESERVE = 4461,
    MODE_ROUNDING_MODE_RTE = 4462,
    DECORATION_NO_CONTRACTION = 42
};

typedef struct {
    const EmbeddedShader *source;
    uint32_t threads;
    Arithmetic arithmetic;
    Spirv out; /* whose words are only counted while there is no room for them */
} Editor;

static uint32_t word_at(const Editor *editor, size_t index) {
    uint32_t word;
    memcpy(&word, editor->source->bytes + index * sizeof word, sizeof word);
    return word;
}

static uint32_t opcode_at(const Editor *editor, size_t index) {
    return word_at(editor, index) & 0xffffU;
}

static size_t after(const Editor *editor, size_t index) {
    return index + (word_at(editor, index) >> 16U);
}

static size_t end_of(const Editor *editor) {
    return *editor->source->size / sizeof(uint32_t);
}

static void append(Editor *editor, const void *words, size_t count) {
    if (editor->out.words) {
        memcpy(editor->out.words + editor->out.count, words, count * sizeof(uint32_t));
    }
    editor->out.count += count;
}

static void emit(Editor *editor, uint32_t opcode, const void *operands, uint32_t count) {
    const uint32_t first = (count + 1) << 16U | opcode;
    append(editor, &first, 1);
    append(editor, operands, count);
}

static void copy(Editor *editor, size_t first, size_t end) {
    append(editor, editor->source->bytes + first * sizeof(uint32_t), end - first);
}

/* Extensions follow capabilities, of which a kernel has just the one. */
static void declare_capabilities(Editor *editor) {
    static const char extension[24] = "SPV_KHR_float_controls";
    const Arithmetic wanted = editor->arithmetic;
    if (wanted.rounds_to_even) {
        emit(editor, OP_CAPABILITY, (uint32_t[]){CAPABILITY_ROUNDING_MODE_RTE}, 1);
    }
    if (wanted.preserves_specials) {
        emit(editor, OP_CAPABILITY, (uint32_t[]){CAPABILITY_SIGNED_ZERO_INF_NAN_PRESERVE}, 1);
    }
    if (wanted.rounds_to_even || wanted.preserves_specials) {
        emit(editor, OP_EXTENSION, extension, sizeof extension / sizeof(uint32_t));
    }
}

static void declare_modes(Editor *editor, uint32_t entry) {
    emit(editor, OP_EXECUTION_MODE, (uint32_t[]){entry, MODE_LOCAL_SIZE, editor->threads, 1, 1}, 5);
    if (editor->arithmetic.rounds_to_even) {
        emit(editor, OP_EXECUTION_MODE, (uint32_t[]){entry, MODE_ROUNDING_MODE_RTE, 32}, 3);
    }
    if (editor->arithmetic.preserves_specials) {
        emit(editor, OP_EXECUTION_MODE, (uint32_t[]){entry, MODE_SIGNED_ZERO_INF_NAN_PRESERVE, 32},
             3);
    }
}

static void forbid_contraction(Editor *editor) {
    for (size_t at = HEADER_WORDS; at < end_of(editor); at = after(editor, at)) {
        const uint32_t opcode = opcode_at(editor, at);
        if (opcode == OP_F_NEGATE || opcode == OP_F_ADD || opcode == OP_F_SUB ||
            opcode == OP_F_MUL || opcode == OP_VECTOR_TIMES_SCALAR) {
            const uint32_t result = word_at(editor, at + 2);
            emit(editor, OP_DECORATE, (uint32_t[]){result, DECORATION_NO_CONTRACTION}, 2);
        }
    }
}

static void edit(Editor *editor) {
    bool unmarked = !editor->arithmetic.fast;
    editor->out.count = 0;
    copy(editor, 0, HEADER_WORDS);
    for (size_t at = HEADER_WORDS; at < end_of(editor); at = after(editor, at)) {
        const uint32_t opcode = opcode_at(editor, at);
        if (opcode == OP_EXECUTION_MODE && word_at(editor, at + 2) == MODE_LOCAL_SIZE) {
            declare_modes(editor, word_at(editor, at + 1));
            continue;
        }
        copy(editor, at, after(editor, at));
        if (opcode == OP_CAPABILITY && word_at(editor, at + 1) == CAPABILITY_SHADER) {
            declare_capabilities(editor);
        } else if (opcode == OP_DECORATE && unmarked) {
            forbid_contraction(editor);
            unmarked = false;
        }
    }
}

tricot_status tc_complete_spirv(Host *host, uint32_t kernel, uint32_t threads,
                                Arithmetic arithmetic, Spirv *spirv) {
    Editor editor = {.source = &tc_vulkan_shaders[kernel][arithmetic.fast],
                     .threads = threads,
                     .arithmetic = arithmetic.fast ? (Arithmetic){.fast = true} : arithmetic};
    edit(&editor);
    editor.out.words = tc_allocate(host, editor.out.count, sizeof(uint32_t));
    TRY(allocated(editor.out.words));
    edit(&editor);
    *spirv = editor.out;
    return TRICOT_OK;
}
