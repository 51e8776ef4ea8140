#pragma once

#include <memory>

// The few functions of cairo and pango that are used. Linking them would make every start of the
// command several times slower, so they are loaded when first needed. Their binary interface is
// frozen, and declaring it here means that a build needs none of their files.

namespace gridwright::draw::cairo {

struct Context;
struct Surface;
struct FontOptions;
struct FontMap;
struct FontDescription;
struct LoadedFont;
struct TextContext;
struct TextLayout;

/// Values of cairo's enumerations.
inline constexpr int success = 0;
inline constexpr int write_error = 11;
inline constexpr int format_rgb24 = 1;
inline constexpr int line_cap_butt = 0;
inline constexpr int line_cap_round = 1;
inline constexpr int line_cap_square = 2;
inline constexpr int antialias_grey = 2;
inline constexpr int hint_style_none = 1;
inline constexpr int hint_metrics_off = 1;
inline constexpr int metadata_title = 0;
inline constexpr int metadata_author = 1;
inline constexpr int metadata_creator = 4;
inline constexpr int metadata_create_date = 5;
/// Pango's units in one of cairo's.
inline constexpr double pango_scale = 1024;

using Sink = int (*)(void* closure, const unsigned char* bytes, unsigned count);

/// The address of a function. Throws Error if the libraries are missing, or too old to have it.
void* find_function(const char* name);

template <class Signature>
class Function {
public:
    explicit Function(const char* name)
        : address_(reinterpret_cast<Signature*>(find_function(name))) {}

    operator Signature*() const noexcept { return address_; }

private:
    Signature* address_;
};

struct Library {
    Function<Surface*(int, int, int)> image_surface{"cairo_image_surface_create"};
    Function<int(Surface*, Sink, void*)> write_png{"cairo_surface_write_to_png_stream"};
    Function<Surface*(Sink, void*, double, double)> pdf_surface{
        "cairo_pdf_surface_create_for_stream"};
    Function<void(Surface*, double, double)> set_page_size{"cairo_pdf_surface_set_size"};
    Function<void(Surface*, int, const char*)> set_metadata{"cairo_pdf_surface_set_metadata"};
    Function<int(Surface*, int, const char*, const char*, int)> add_bookmark{
        "cairo_pdf_surface_add_outline"};
    Function<void(Surface*)> show_page{"cairo_surface_show_page"};
    Function<void(Surface*)> finish{"cairo_surface_finish"};
    Function<int(Surface*)> surface_status{"cairo_surface_status"};
    Function<void(Surface*)> destroy_surface{"cairo_surface_destroy"};

    Function<Context*(Surface*)> create{"cairo_create"};
    Function<int(Context*)> status{"cairo_status"};
    Function<const char*(int)> status_text{"cairo_status_to_string"};
    Function<void(Context*)> destroy{"cairo_destroy"};
    Function<void(Context*)> save{"cairo_save"};
    Function<void(Context*)> restore{"cairo_restore"};
    Function<void(Context*, double, double)> translate{"cairo_translate"};
    Function<void(Context*, double)> rotate{"cairo_rotate"};
    Function<void(Context*, double, double)> scale{"cairo_scale"};
    Function<void(Context*, double, double, double)> set_colour{"cairo_set_source_rgb"};
    Function<void(Context*, double)> set_line_width{"cairo_set_line_width"};
    Function<void(Context*, int)> set_line_cap{"cairo_set_line_cap"};
    Function<void(Context*, const double*, int, double)> set_dash{"cairo_set_dash"};
    Function<void(Context*, double, double)> move_to{"cairo_move_to"};
    Function<void(Context*, double, double)> line_to{"cairo_line_to"};
    Function<void(Context*, double, double, double, double)> rectangle{"cairo_rectangle"};
    Function<void(Context*, double, double, double, double, double)> arc{"cairo_arc"};
    Function<void(Context*)> close_path{"cairo_close_path"};
    Function<void(Context*)> new_path{"cairo_new_path"};
    Function<void(Context*)> paint{"cairo_paint"};
    Function<void(Context*)> fill{"cairo_fill"};
    Function<void(Context*)> stroke{"cairo_stroke"};

    Function<FontOptions*()> font_options{"cairo_font_options_create"};
    Function<void(FontOptions*, int)> set_antialias{"cairo_font_options_set_antialias"};
    Function<void(FontOptions*, int)> set_hint_style{"cairo_font_options_set_hint_style"};
    Function<void(FontOptions*, int)> set_hint_metrics{"cairo_font_options_set_hint_metrics"};
    Function<void(FontOptions*)> destroy_font_options{"cairo_font_options_destroy"};

    Function<FontMap*()> font_map{"pango_cairo_font_map_get_default"};
    Function<TextContext*(FontMap*)> text_context{"pango_font_map_create_context"};
    Function<void(TextContext*, const FontOptions*)> set_font_options{
        "pango_cairo_context_set_font_options"};
    Function<FontDescription*(const char*)> font{"pango_font_description_from_string"};
    Function<void(FontDescription*, const char*)> set_family{"pango_font_description_set_family"};
    Function<const char*(const FontDescription*)> family{"pango_font_description_get_family"};
    Function<LoadedFont*(TextContext*, const FontDescription*)> load_font{
        "pango_context_load_font"};
    Function<FontDescription*(LoadedFont*)> describe_font{"pango_font_describe"};
    Function<void(FontDescription*)> destroy_font{"pango_font_description_free"};
    Function<TextLayout*(TextContext*)> layout{"pango_layout_new"};
    Function<void(TextLayout*, const FontDescription*)> set_font{
        "pango_layout_set_font_description"};
    Function<void(TextLayout*, const char*, int)> set_text{"pango_layout_set_text"};
    Function<void(TextLayout*, int*, int*)> layout_size{"pango_layout_get_size"};
    Function<int(TextLayout*)> baseline{"pango_layout_get_baseline"};
    Function<int(TextLayout*)> unknown_glyphs{"pango_layout_get_unknown_glyphs_count"};
    Function<void(Context*, TextLayout*)> show_layout{"pango_cairo_show_layout"};
    Function<void(void*)> unref{"g_object_unref"};
};

/// Loads them at the first call. Throws Error, which names the package, if they are missing.
const Library& library();

struct Release {
    void operator()(Context* context) const { library().destroy(context); }
    void operator()(Surface* surface) const { library().destroy_surface(surface); }
    void operator()(FontOptions* options) const { library().destroy_font_options(options); }
    void operator()(FontDescription* font) const { library().destroy_font(font); }
    void operator()(LoadedFont* font) const { library().unref(font); }
    void operator()(TextContext* context) const { library().unref(context); }
    void operator()(TextLayout* layout) const { library().unref(layout); }
};

template <class Object>
using Owned = std::unique_ptr<Object, Release>;

/// Throws Error unless `status` is success.
void check(int status);

}  // namespace gridwright::draw::cairo
