/* Draws a world's vertex buffer off screen, with no barrier of its own before the draw. */
#include "tests/vulkan/host.h"

#include <stdlib.h>
#include <string.h>

extern const unsigned char plot_vert[], plot_frag[];
extern const size_t plot_vert_size, plot_frag_size;

#define FORMAT VK_FORMAT_R32G32B32A32_SFLOAT
#define ELEMENT_BYTES ((uint32_t)(4 * sizeof(float)))

static const VkRect2D area = {.extent = {2, SHEET_PARTICLES}};

typedef struct {
    VkImage image;
    VkDeviceMemory memory;
    VkImageView view;
    VkRenderPass pass;
    VkFramebuffer framebuffer;
    VkPipelineLayout layout;
    VkPipeline pipeline;
} Canvas;

static void create_image(const HostGpu *gpu, Canvas *canvas) {
    VkDevice device = gpu->shared.device;
    const VkImageCreateInfo image = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                     .imageType = VK_IMAGE_TYPE_2D,
                                     .format = FORMAT,
                                     .extent = {area.extent.width, area.extent.height, 1},
                                     .mipLevels = 1,
                                     .arrayLayers = 1,
                                     .samples = VK_SAMPLE_COUNT_1_BIT,
                                     .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT |
                                              VK_IMAGE_USAGE_TRANSFER_SRC_BIT};
    require(vkCreateImage(device, &image, NULL, &canvas->image));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(device, canvas->image, &needs);
    canvas->memory = allocate_memory(gpu, needs, 0);
    require(vkBindImageMemory(device, canvas->image, canvas->memory, 0));
    const VkImageViewCreateInfo view = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
        .image = canvas->image,
        .viewType = VK_IMAGE_VIEW_TYPE_2D,
        .format = FORMAT,
        .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
    require(vkCreateImageView(device, &view, NULL, &canvas->view));
}

static void create_pass(VkDevice device, Canvas *canvas) {
    const VkAttachmentDescription picture = {.format = FORMAT,
                                             .samples = VK_SAMPLE_COUNT_1_BIT,
                                             .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                             .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                                             .finalLayout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
    const VkAttachmentReference colour = {0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    const VkSubpassDescription subpass = {.colorAttachmentCount = 1, .pColorAttachments = &colour};
    const VkSubpassDependency before_copy = {.dstSubpass = VK_SUBPASS_EXTERNAL,
                                             .srcStageMask =
                                                 VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                                             .dstStageMask = VK_PIPELINE_STAGE_TRANSFER_BIT,
                                             .srcAccessMask = VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
                                             .dstAccessMask = VK_ACCESS_TRANSFER_READ_BIT};
    const VkRenderPassCreateInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                         .attachmentCount = 1,
                                         .pAttachments = &picture,
                                         .subpassCount = 1,
                                         .pSubpasses = &subpass,
                                         .dependencyCount = 1,
                                         .pDependencies = &before_copy};
    require(vkCreateRenderPass(device, &pass, NULL, &canvas->pass));
    const VkFramebufferCreateInfo frame = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                           .renderPass = canvas->pass,
                                           .attachmentCount = 1,
                                           .pAttachments = &canvas->view,
                                           .width = area.extent.width,
                                           .height = area.extent.height,
                                           .layers = 1};
    require(vkCreateFramebuffer(device, &frame, NULL, &canvas->framebuffer));
}

static VkPipelineShaderStageCreateInfo create_stage(VkDevice device, VkShaderStageFlagBits kind,
                                                    const unsigned char *code, size_t bytes) {
    static const int32_t rows = SHEET_PARTICLES;
    static const VkSpecializationMapEntry entry = {0, 0, sizeof rows};
    static const VkSpecializationInfo constants = {1, &entry, sizeof rows, &rows};
    uint32_t *aligned = malloc(bytes);
    ck_assert_ptr_nonnull(aligned);
    const VkShaderModuleCreateInfo module = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                             .codeSize = bytes,
                                             .pCode = memcpy(aligned, code, bytes)};
    VkPipelineShaderStageCreateInfo stage = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
        .stage = kind,
        .pName = "main",
        .pSpecializationInfo = &constants};
    require(vkCreateShaderModule(device, &module, NULL, &stage.module));
    free(aligned);
    return stage;
}

static const VkPipelineVertexInputStateCreateInfo vertex_input = {
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
    .vertexBindingDescriptionCount = 1,
    .pVertexBindingDescriptions =
        &(const VkVertexInputBindingDescription){.stride = TRICOT_VERTEX_ELEMENTS * ELEMENT_BYTES},
    .vertexAttributeDescriptionCount = 2,
    .pVertexAttributeDescriptions = (const VkVertexInputAttributeDescription[]){
        {0, 0, FORMAT, (TRICOT_VERTEX_POSITION * ELEMENT_BYTES)},
        {1, 0, FORMAT, (TRICOT_VERTEX_NORMAL * ELEMENT_BYTES)}}};
static const VkPipelineInputAssemblyStateCreateInfo points = {
    .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
    .topology = VK_PRIMITIVE_TOPOLOGY_POINT_LIST};
static const VkPipelineViewportStateCreateInfo whole_picture = {
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
    .viewportCount = 1,
    .pViewports = &(const VkViewport){0, 0, 2, SHEET_PARTICLES, 0, 1},
    .scissorCount = 1,
    .pScissors = &area};
static const VkPipelineRasterizationStateCreateInfo rasteriser = {
    .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
static const VkPipelineMultisampleStateCreateInfo one_sample = {
    .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
    .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
static const VkPipelineColorBlendStateCreateInfo overwrite = {
    .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
    .attachmentCount = 1,
    .pAttachments = &(const VkPipelineColorBlendAttachmentState){.colorWriteMask = 0xf}};

static void create_pipeline(VkDevice device, Canvas *canvas) {
    const VkPipelineLayoutCreateInfo empty = {.sType =
                                                  VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO};
    require(vkCreatePipelineLayout(device, &empty, NULL, &canvas->layout));
    const VkPipelineShaderStageCreateInfo stages[] = {
        create_stage(device, VK_SHADER_STAGE_VERTEX_BIT, plot_vert, plot_vert_size),
        create_stage(device, VK_SHADER_STAGE_FRAGMENT_BIT, plot_frag, plot_frag_size)};
    const VkGraphicsPipelineCreateInfo info = {.sType =
                                                   VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                               .stageCount = 2,
                                               .pStages = stages,
                                               .pVertexInputState = &vertex_input,
                                               .pInputAssemblyState = &points,
                                               .pViewportState = &whole_picture,
                                               .pRasterizationState = &rasteriser,
                                               .pMultisampleState = &one_sample,
                                               .pColorBlendState = &overwrite,
                                               .layout = canvas->layout,
                                               .renderPass = canvas->pass};
    require(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &canvas->pipeline));
    vkDestroyShaderModule(device, stages[0].module, NULL);
    vkDestroyShaderModule(device, stages[1].module, NULL);
}

static void record(const Canvas *canvas, const Plot *plot, const Errand *errand) {
    VkCommandBuffer commands = errand->commands;
    const VkRenderPassBeginInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                        .renderPass = canvas->pass,
                                        .framebuffer = canvas->framebuffer,
                                        .renderArea = area,
                                        .clearValueCount = 1,
                                        .pClearValues = &(const VkClearValue){{{0}}}};
    vkCmdBeginRenderPass(commands, &pass, VK_SUBPASS_CONTENTS_INLINE);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, canvas->pipeline);
    vkCmdBindVertexBuffers(commands, 0, 1, &plot->vertices, &(const VkDeviceSize){0});
    if (plot->indices) {
        vkCmdBindIndexBuffer(commands, plot->indices, 0, VK_INDEX_TYPE_UINT32);
        vkCmdDrawIndexed(commands, plot->count, 2, 0, 0, 0);
    } else {
        vkCmdDraw(commands, plot->count, 2, 0, 0);
    }
    vkCmdEndRenderPass(commands);
    const VkBufferImageCopy all = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                   .imageExtent = {area.extent.width, area.extent.height, 1}};
    vkCmdCopyImageToBuffer(commands, canvas->image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                           errand->buffer, 1, &all);
}

void draw_plot(const HostGpu *gpu, const Plot *plot, float rows[SHEET_PARTICLES][8]) {
    VkDevice device = gpu->shared.device;
    Canvas canvas;
    create_image(gpu, &canvas);
    create_pass(device, &canvas);
    create_pipeline(device, &canvas);
    const Errand errand = begin_errand(gpu, SHEET_PARTICLES * sizeof rows[0]);
    record(&canvas, plot, &errand);
    submit_errand(gpu, &errand);
    if (plot->meanwhile) {
        plot->meanwhile(plot->world);
    }
    finish_errand(gpu, &errand, rows);

    vkDestroyPipeline(device, canvas.pipeline, NULL);
    vkDestroyPipelineLayout(device, canvas.layout, NULL);
    vkDestroyFramebuffer(device, canvas.framebuffer, NULL);
    vkDestroyRenderPass(device, canvas.pass, NULL);
    vkDestroyImageView(device, canvas.view, NULL);
    vkDestroyImage(device, canvas.image, NULL);
    vkFreeMemory(device, canvas.memory, NULL);
}
