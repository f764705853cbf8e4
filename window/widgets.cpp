/* The panel's controls and the overlays, in Dear ImGui. It keeps to what versions 1.86 to 1.90
 * share. */
#include "window/widgets.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <imgui.h>

namespace {

const ImVec4 WARNING_COLOUR(1.0f, 0.72f, 0.3f, 1.0f);
const float LABEL_WIDTH = 6.5f; /* in lines of text */

void (*locate)(const char *label, Pixel middle);

/* The slider that has become a text box. */
struct {
    ImGuiID slider; /* or 0 */
    bool focused;
    char text[32];
} typing;

ImVec2 place(Pixel pixel) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

ImU32 packed(Colour colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.rgb[0], colour.rgb[1], colour.rgb[2], 1});
}

/* Tells where the latest control is, and passes on its result. */
bool located(const char *label, bool result) {
    if (locate && ImGui::IsItemVisible()) {
        const ImVec2 low = ImGui::GetItemRectMin();
        const ImVec2 high = ImGui::GetItemRectMax();
        const float right = low.x + ImGui::CalcItemWidth();
        locate(label, {(low.x + (high.x < right ? high.x : right)) / 2, (low.y + high.y) / 2});
    }
    return result;
}

bool section(const char *title) {
    ImGui::PushID("sections");
    const bool open = ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
    ImGui::PopID();
    return located(title, open);
}

void same_line() {
    ImGui::SameLine();
}

void text(const char *words, bool warning) {
    ImGui::PushStyleColor(ImGuiCol_Text,
                          warning ? WARNING_COLOUR : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    ImGui::TextWrapped("%s", words);
    ImGui::PopStyleColor();
}

bool button(const char *label) {
    return located(label, ImGui::Button(label, {4.8f * ImGui::GetFontSize(), 0}));
}

bool radio(const char *label, bool chosen) {
    return located(label, ImGui::RadioButton(label, chosen));
}

bool checkbox(const char *label, bool *on) {
    return located(label, ImGui::Checkbox(label, on));
}

/* The value is taken when the box is left, if it is a number. */
bool type_value(const char *label, double *value, const Range *range) {
    if (!typing.focused) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::PushID("typed");
    ImGui::InputText(label, typing.text, sizeof typing.text, ImGuiInputTextFlags_CharsScientific);
    ImGui::PopID();
    if (ImGui::GetIO().WantTextInput) {
        located("the text box", false);
    }
    const bool left = typing.focused && !ImGui::IsItemActive();
    typing.focused |= ImGui::IsItemActive();
    char *end = nullptr;
    const double typed = std::strtod(typing.text, &end);
    const bool changed = left && end > typing.text && !*end;
    typing.slider = left ? 0 : typing.slider;
    *value = changed ? std::fmin(std::fmax(typed, range->least), range->most) : *value;
    return changed;
}

/* ImGui's own logarithmic slider cannot go below a thousandth unless its format shows every digit,
 * so this one slides along the logarithm, and shows the value as fixed text. */
bool slider(const char *label, double *value, const Range *range) {
    if (typing.slider == ImGui::GetID(label)) {
        return type_value(label, value, range);
    }
    const auto to_track = [range](double x) { return range->logarithmic ? std::log(x) : x; };
    const double ends[2] = {to_track(range->least), to_track(range->most)};
    double position = to_track(std::fmin(std::fmax(*value, range->least), range->most));
    char shown[64];
    std::snprintf(shown, sizeof shown, *value < 999 ? "%.3g %s" : "%.0f %s", *value, range->unit);
    const bool changed =
        ImGui::SliderScalar(label, ImGuiDataType_Double, &position, &ends[0], &ends[1], shown,
                            ImGuiSliderFlags_NoRoundToFormat | ImGuiSliderFlags_NoInput);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        typing = {ImGui::GetID(label), false, ""};
    }
    if (changed) {
        *value = range->logarithmic ? std::exp(position) : position;
    }
    return located(label, changed);
}

bool menu(const char *label, const char *shown, const char *const *choices, size_t *chosen) {
    if (!ImGui::BeginCombo(label, shown, ImGuiComboFlags_HeightLarge)) {
        return located(label, false);
    }
    bool changed = false;
    for (size_t i = 0; choices[i]; i++) {
        ImGui::PushID(static_cast<int>(i));
        if (located(choices[i], ImGui::Selectable(choices[i], !std::strcmp(choices[i], shown)))) {
            *chosen = i;
            changed = true;
        }
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return changed;
}

void legend(const Colour *ramp, size_t count, const char *low, const char *high) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, 0.8f * ImGui::GetFontSize());
    const float stride = size.x / static_cast<float>(count - 1);
    for (size_t i = 0; i + 1 < count; i++) {
        const float left = corner.x + stride * static_cast<float>(i);
        ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
            {left, corner.y}, {left + stride, corner.y + size.y}, packed(ramp[i]),
            packed(ramp[i + 1]), packed(ramp[i + 1]), packed(ramp[i]));
    }
    ImGui::Dummy(size);
    ImGui::TextUnformatted(low);
    ImGui::SameLine(corner.x + size.x - ImGui::CalcTextSize(high).x);
    ImGui::TextUnformatted(high);
}

void line(Pixel from, Pixel to, Colour colour) {
    ImGui::GetBackgroundDrawList()->AddLine(place(from), place(to), packed(colour), 2);
}

void ring(Pixel centre, double radius, Colour colour) {
    ImGui::GetBackgroundDrawList()->AddCircle(place(centre), static_cast<float>(radius),
                                              packed(colour), 0, 2);
}

void caption(Pixel top, double width, const char *words) {
    const float wrap = static_cast<float>(width);
    const ImVec2 size = ImGui::CalcTextSize(words, nullptr, false, wrap);
    const ImVec2 corner = place({std::floor(top.x - size.x / 2), std::floor(top.y)});
    const float margin = ImGui::GetFontSize() / 3;
    ImDrawList *list = ImGui::GetBackgroundDrawList();
    list->AddRectFilled({corner.x - margin, corner.y - margin},
                        {corner.x + size.x + margin, corner.y + size.y + margin},
                        IM_COL32(30, 34, 40, 215), margin);
    list->AddText(nullptr, 0, corner, IM_COL32_WHITE, words, nullptr, wrap);
}

} // namespace

const Widgets widgets = {section, same_line, text,   button, radio, checkbox,
                         slider,  menu,      legend, line,   ring,  caption};

void style_widgets(float scale, const WindowOptions *options) {
    locate = options->locate;
    ImGuiStyle &style = ImGui::GetStyle();
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_WindowBg] = {0.12f, 0.13f, 0.16f, 1};
    style.Colors[ImGuiCol_Header] = {0.2f, 0.22f, 0.27f, 1};
    style.Colors[ImGuiCol_SliderGrab].w = 0.55f; /* the value shows through */
    style.ScaleAllSizes(scale);
    ImFontConfig font;
    font.SizePixels = std::round(13 * scale);
    ImGui::GetIO().Fonts->AddFontDefault(&font);
    ImGui::GetIO().IniFilename = nullptr;
}

void begin_panel(float width) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({width, ImGui::GetIO().DisplaySize.y});
    ImGui::Begin("panel", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PushItemWidth(-LABEL_WIDTH * ImGui::GetFontSize());
}

void end_panel() {
    ImGui::PopItemWidth();
    ImGui::End();
}
