// The fallback font on the desktop. FreeType reads the files, and Raqm chooses, orders and places the glyphs.

#include "client/gfx/text/glyphs/fallback_font.hpp"

#include "client/gfx/text/glyphs/shrink.hpp"
#include "common/base/graphemes.hpp"

#include <freetype/freetype.h>
#include <raqm.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

namespace buckshot::gfx {
namespace {

constexpr int grid_height = static_cast<int>(FallbackHeight::full);
constexpr int grid_baseline = 14;
/// No glyph is believed to be larger than this, or further from its place, whatever a damaged file says.
constexpr int glyph_limit = 4 * grid_height;
/// FreeType and Raqm measure in these fractions of a pixel.
constexpr int subpixels = 64;

struct FontDeleter {
    void operator()(FT_Library library) const { FT_Done_FreeType(library); }
    void operator()(FT_Face face) const { FT_Done_Face(face); }
    void operator()(raqm_t* layout) const { raqm_destroy(layout); }
};

struct PlacedGlyph {
    FT_Face face = nullptr;
    FT_UInt index = 0;
    int x = 0;
    int baseline = 0;
};

struct ShapedText {
    std::vector<PlacedGlyph> glyphs;
    int width = 0;
};

/// These tint the emoji before them. A font of one colour would show a swatch instead.
bool is_skin_tone(char32_t character) {
    return character >= 0x1F3FB && character <= 0x1F3FF;
}

bool is_arabic(char32_t character) {
    return character >= 0x0600 && character <= 0x06FF;
}

int whole_pixels(int distance) {
    return std::clamp(distance / subpixels, -glyph_limit, glyph_limit);
}

void add_glyph(Ink& ink, const PlacedGlyph& glyph) {
    if (FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_NO_HINTING) != 0) {
        return;
    }
    FT_GlyphSlotRec& slot = *glyph.face->glyph;
    if (std::max(slot.metrics.width, slot.metrics.height) > glyph_limit * subpixels ||
        FT_Render_Glyph(&slot, FT_RENDER_MODE_MONO) != 0 || slot.bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
        return;
    }
    for (int y = 0; std::cmp_less(y, slot.bitmap.rows); ++y) {
        for (int x = 0; std::cmp_less(x, slot.bitmap.width); ++x) {
            if ((slot.bitmap.buffer[y * slot.bitmap.pitch + x / 8] & (0x80 >> (x % 8))) != 0) {
                ink.add(glyph.x + slot.bitmap_left + x, glyph.baseline - slot.bitmap_top + y, Ink::solid);
            }
        }
    }
}

/// The width at `height` of text that is `full_width` wide on the grid. A square character stays square.
/// Other scripts have no columns to spare.
int width_at(FallbackHeight height, std::u32string_view text, int full_width) {
    return full_width == grid_height && is_wide(text.front()) ? static_cast<int>(height) : full_width;
}

/// The ligature that Arabic requires for an alef and the lam to its right, or 0 if these are other glyphs.
FT_UInt lam_alef(const PlacedGlyph& left, const raqm_glyph_t& right) {
    constexpr std::u32string_view final_alefs = U"\uFE82\uFE84\uFE88\uFE8E";
    constexpr std::u32string_view joining_lams = U"\uFEDF\uFEE0";
    const auto index_of = [&left](char32_t character) { return FT_Get_Char_Index(left.face, character); };
    // Unicode has the ligatures in the order of these loops.
    char32_t ligature = 0xFEF5;
    for (const char32_t alef : final_alefs) {
        for (const char32_t lam : joining_lams) {
            if (right.ftface == left.face && right.index == index_of(lam) && left.index == index_of(alef)) {
                return index_of(ligature);
            }
            ++ligature;
        }
    }
    return 0;
}

class FontFiles final : public FallbackFont {
public:
    explicit FontFiles(std::vector<std::filesystem::path> files) : unopened_(std::move(files)) {}

    bool has(char32_t character) override { return face_with(character) != nullptr; }

    int measure(std::u32string_view text, FallbackHeight height) override {
        return width_at(height, text, shape(text).width);
    }

    Ink rasterise(std::u32string_view text, FallbackHeight height) override {
        const ShapedText shaped = shape(text);
        Ink ink(shaped.width, grid_height);
        for (const PlacedGlyph& glyph : shaped.glyphs) {
            add_glyph(ink, glyph);
        }
        return shrink_to_width(shrink_to_height(ink, static_cast<int>(height)),
                               width_at(height, text, ink.width()));
    }

private:
    /// Opens no more files than it takes to find the character. Null if none has it.
    FT_Face face_with(char32_t character) {
        for (std::size_t i = 0; i < faces_.size() || open_another(); ++i) {
            if (FT_Get_Char_Index(faces_[i].get(), character) != 0) {
                return faces_[i].get();
            }
        }
        return nullptr;
    }

    bool open_another() {
        if (FT_Library library = nullptr; !library_ && FT_Init_FreeType(&library) == 0) {
            library_.reset(library);
        }
        while (library_ && !unopened_.empty()) {
            FT_Face opened = nullptr;
            const FT_Error error =
                FT_New_Face(library_.get(), unopened_.front().string().c_str(), 0, &opened);
            std::unique_ptr<FT_FaceRec, FontDeleter> face(error == 0 ? opened : nullptr);
            unopened_.erase(unopened_.begin());
            if (face && FT_Set_Pixel_Sizes(face.get(), 0, grid_height) == 0) {
                faces_.push_back(std::move(face));
                return true;
            }
        }
        return false;
    }

    /// Tells `layout` which face each character is from. False if there is no face at all.
    bool choose_faces(raqm_t* layout, std::u32string_view text) {
        for (std::size_t i = 0; i < text.size(); ++i) {
            FT_Face face = face_with(text[i]);
            if (faces_.empty() ||
                !raqm_set_freetype_face_range(layout, face != nullptr ? face : faces_.front().get(), i, 1)) {
                return false;
            }
        }
        return true;
    }

    ShapedText shape(std::u32string_view typed) {
        std::u32string text(typed);
        std::erase_if(text, is_skin_tone);
        const std::vector<std::uint32_t> characters(text.begin(), text.end());
        const std::unique_ptr<raqm_t, FontDeleter> layout(raqm_create());
        // Unifont has no table of ligatures. HarfBuzz 6 makes one up for Arabic, with wrong letters in it.
        // Ligatures are turned off only for Arabic, because Raqm 0.7 leaks 16 bytes for each such setting.
        if ((std::ranges::any_of(text, is_arabic) && !raqm_add_font_feature(layout.get(), "-rlig", -1)) ||
            !raqm_set_text(layout.get(), characters.data(), characters.size()) ||
            !choose_faces(layout.get(), text) ||
            !raqm_set_freetype_load_flags(layout.get(), FT_LOAD_NO_HINTING) || !raqm_layout(layout.get())) {
            return {};
        }
        std::size_t count = 0;
        const raqm_glyph_t* glyphs = raqm_get_glyphs(layout.get(), &count);
        ShapedText shaped;
        for (const raqm_glyph_t& glyph : std::span(glyphs, count)) {
            if (const FT_UInt ligature = shaped.glyphs.empty() ? 0 : lam_alef(shaped.glyphs.back(), glyph)) {
                // In Unifont the ligature is as wide as the alef that it replaces.
                shaped.glyphs.back().index = ligature;
                continue;
            }
            shaped.glyphs.push_back({.face = glyph.ftface,
                                     .index = glyph.index,
                                     .x = shaped.width + whole_pixels(glyph.x_offset),
                                     .baseline = grid_baseline - whole_pixels(glyph.y_offset)});
            shaped.width += std::max(0, whole_pixels(glyph.x_advance));
        }
        return shaped;
    }

    std::vector<std::filesystem::path> unopened_;
    std::unique_ptr<FT_LibraryRec_, FontDeleter> library_;
    std::vector<std::unique_ptr<FT_FaceRec, FontDeleter>> faces_; ///< Must be destroyed before `library_`.
};

} // namespace

std::unique_ptr<FallbackFont> system_fallback_font() {
    // Debian's folder, and then the one for a copy that was installed by hand.
    constexpr std::array folders{"/usr/share/fonts/opentype/unifont", "/usr/local/share/fonts"};
    std::vector<std::filesystem::path> files;
    for (const char* name : {"unifont.otf", "unifont_upper.otf"}) {
        for (const char* folder : folders) {
            files.push_back(std::filesystem::path(folder) / name);
        }
    }
    return fallback_font_from(std::move(files));
}

std::unique_ptr<FallbackFont> fallback_font_from(std::vector<std::filesystem::path> files) {
    return std::make_unique<FontFiles>(std::move(files));
}

} // namespace buckshot::gfx
