/* Draws a scene in two passes: its depth from the light into a shadow map, and then its colour. */
#define GL_GLEXT_PROTOTYPES

#include "window/renderer.h"

#include "shaders.h"

#include <GL/glcorearb.h>

enum {
    SHADOW_SIZE = 1024
};

static const float BACKGROUND[3] = {0.93f, 0.94f, 0.95f};

static struct {
    GLuint shadow_program;
    GLuint colour_program;
    GLuint shadow_map;
    GLuint shadow_target;
    GLuint arrays[LAYER_COUNT];
    GLuint buffers[LAYER_COUNT];
} gl;

static void attach(GLuint program, GLenum kind, const char *source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 2, (const char *[]){SHADER_COMMON, source}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

/* Gives 0 on failure. */
static GLuint link_program(const char *fragment_shader, tricot_error *error) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, SHADER_VERTEX);
    attach(program, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        const int start = sprintf(error->message, "OpenGL refuses the window's shaders: ");
        glGetProgramInfoLog(program, (GLsizei)sizeof error->message - start, NULL,
                            error->message + start);
    }
    return linked ? program : 0;
}

static void create_shadow_map(void) {
    static const float lit[4] = {1, 1, 1, 1};
    glGenTextures(1, &gl.shadow_map);
    glBindTexture(GL_TEXTURE_2D, gl.shadow_map);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, SHADOW_SIZE, SHADOW_SIZE, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, lit);
    glGenFramebuffers(1, &gl.shadow_target);
    glBindFramebuffer(GL_FRAMEBUFFER, gl.shadow_target);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, gl.shadow_map, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

static void create_vertex_arrays(void) {
    static const size_t starts[] = {offsetof(Vertex, position), offsetof(Vertex, normal),
                                    offsetof(Vertex, colour), offsetof(Vertex, pattern),
                                    sizeof(Vertex)};
    glGenVertexArrays(LAYER_COUNT, gl.arrays);
    glGenBuffers(LAYER_COUNT, gl.buffers);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        glBindVertexArray(gl.arrays[layer]);
        glBindBuffer(GL_ARRAY_BUFFER, gl.buffers[layer]);
        for (GLuint i = 0; i < 4; i++) {
            const GLint floats = (GLint)((starts[i + 1] - starts[i]) / sizeof(float));
            glEnableVertexAttribArray(i);
            /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset so */
            glVertexAttribPointer(i, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)starts[i]);
        }
    }
}

bool open_renderer(tricot_error *error) {
    gl.shadow_program = link_program("void main() {}", error);
    gl.colour_program = link_program(SHADER_FRAGMENT, error);
    create_shadow_map();
    create_vertex_arrays();
    return gl.shadow_program && gl.colour_program;
}

static void use_program(GLuint program, const Drawing *drawing, float aspect) {
    glUseProgram(program);
    glUniform3fv(glGetUniformLocation(program, "eye"), 1, drawing->camera.eye);
    glUniformMatrix3fv(glGetUniformLocation(program, "camera"), 1, GL_FALSE,
                       drawing->camera.axes[0]);
    glUniformMatrix3fv(glGetUniformLocation(program, "light"), 1, GL_FALSE, drawing->light.axes[0]);
    glUniform2f(glGetUniformLocation(program, "slopes"), aspect * drawing->slope, drawing->slope);
    glUniform1f(glGetUniformLocation(program, "radius"), drawing->radius);
}

static void draw_layer(GLuint program, int stage, const Drawing *drawing, Layer layer) {
    glUniform1i(glGetUniformLocation(program, "stage"), stage);
    glBindVertexArray(gl.arrays[layer]);
    glDrawArrays(layer == LAYER_MARKS ? GL_POINTS : GL_TRIANGLES, 0,
                 (GLsizei)drawing->counts[layer]);
}

static void cast_shadows(const Drawing *drawing) {
    glBindFramebuffer(GL_FRAMEBUFFER, gl.shadow_target);
    glViewport(0, 0, SHADOW_SIZE, SHADOW_SIZE);
    glClear(GL_DEPTH_BUFFER_BIT);
    use_program(gl.shadow_program, drawing, 1);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 2);
    draw_layer(gl.shadow_program, -1, drawing, LAYER_BODIES);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

/* The ground comes first and leaves no depth, so that it hides nothing. */
static void shade(const Drawing *drawing, const int viewport[4]) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    glClearColor(BACKGROUND[0], BACKGROUND[1], BACKGROUND[2], 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    use_program(gl.colour_program, drawing, (float)viewport[2] / (float)viewport[3]);
    glBindTexture(GL_TEXTURE_2D, gl.shadow_map);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    draw_layer(gl.colour_program, LAYER_GROUND, drawing, LAYER_GROUND);
    glDepthMask(GL_TRUE);
    glDisable(GL_CULL_FACE);
    draw_layer(gl.colour_program, LAYER_BODIES, drawing, LAYER_BODIES);
    draw_layer(gl.colour_program, LAYER_MARKS, drawing, LAYER_MARKS);
}

void render(const Drawing *drawing, const int viewport[4], float scale) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        glBindBuffer(GL_ARRAY_BUFFER, gl.buffers[layer]);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(drawing->counts[layer] * sizeof(Vertex)),
                     drawing->vertices[layer], GL_STREAM_DRAW);
    }
    glEnable(GL_DEPTH_TEST);
    glPointSize(9 * scale);
    cast_shadows(drawing);
    shade(drawing, viewport);
}
