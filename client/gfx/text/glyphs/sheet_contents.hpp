#pragma once

#include "client/gfx/text/glyphs/accents.hpp"

#include <array>
#include <string_view>

/// What is in each cell of the sheets in assets/font, and which characters borrow the glyphs of others. A
/// glyph starts at its cell's left edge and ends at its last opaque column.
namespace buckshot::gfx::font_sheets {

struct Range {
    char32_t first;
    char32_t last;
};

/// arcade.xpm holds these ranges, then `symbols`, then the box for unknown characters.
inline constexpr auto ranges =
    std::to_array<Range>({{0x20, 0x7E}, {0xA0, 0xFF}, {0x400, 0x45F}, {0x490, 0x491}});
inline constexpr std::u32string_view symbols = U"–—‘’“”•…€№←↑→↓▲▶▼◀★✓";

/// more_letters.xpm, with a line here for each of its rows.
inline constexpr std::u32string_view more_letters = U"ıȷŁłđĦŊŋŒœŦŧſďľĽ"
                                                    U"ťģỵƏəƎƁƊƤɓɗƘƙƳƴƥ"
                                                    U"ƬƭƇƈƓɠƮʈɖƐɛƆɔƑƒƔ"
                                                    U"ɣƖɩƗɨƝɲƲʋƱʊƷʒǤǥɄ"
                                                    U"ʉƟɵƵƶʃǂɁɂȽƚɃƀɌɍɎ"
                                                    U"ɏɈɉȺⱥȻȼɆɇȾⱦȢȣȠⱭɑ"
                                                    U"ẞɅʌΔΘΞΣΨΩαβγδζηθ"
                                                    U"λξπρςστυφχψωƛҒғҚ"
                                                    U"қҢңҖҗҲҳҶҷԤԥԮԯҬҭӶ"
                                                    U"ӷҺԦԧӅӆӉӊӍӎҊҋӇӈԒԓ"
                                                    U"ӃӄүҰұҠҡҤҥҸҹҜҝҔҕҦ"
                                                    U"ҧҴҵҼҽҾҿҨҩҞҟӋӌѢѣҌ"
                                                    U"ҍҎҏӺӻӼӽӾӿԨԩ„‚‹›₴"
                                                    U"₽₺₸";

struct Accent {
    std::u32string_view marks; ///< One combining mark, or two that are drawn together to fit in the line.
    AccentPlace place = AccentPlace::above;
};

/// accents.xpm, with two cells for each.
inline constexpr auto accents = std::to_array<Accent>({
    {U"\u0300"},                           // Grave.
    {U"\u0301"},                           // Acute.
    {U"\u0302"},                           // Circumflex.
    {U"\u0303"},                           // Tilde.
    {U"\u0304"},                           // Macron.
    {U"\u0306"},                           // Breve.
    {U"\u0307"},                           // Dot above.
    {U"\u0308"},                           // Diaeresis.
    {U"\u0309"},                           // Hook above.
    {U"\u030A"},                           // Ring above.
    {U"\u030B"},                           // Double acute.
    {U"\u030C"},                           // Caron.
    {U"\u030F"},                           // Double grave.
    {U"\u0311"},                           // Inverted breve.
    {U"\u0313"},                           // Comma above.
    {U"\u0314"},                           // Reversed comma above.
    {U"\u0342"},                           // Perispomeni.
    {U"\u031B", AccentPlace::above_right}, // Horn.
    {U"\u0323", AccentPlace::below},       // Dot below.
    {U"\u0324", AccentPlace::below},       // Diaeresis below.
    {U"\u0325", AccentPlace::below},       // Ring below.
    {U"\u0326", AccentPlace::below},       // Comma below.
    {U"\u0327", AccentPlace::below},       // Cedilla.
    {U"\u0328", AccentPlace::below_right}, // Ogonek.
    {U"\u032D", AccentPlace::below},       // Circumflex below.
    {U"\u032E", AccentPlace::below},       // Breve below.
    {U"\u0330", AccentPlace::below},       // Tilde below.
    {U"\u0331", AccentPlace::below},       // Macron below.
    {U"\u0345", AccentPlace::below},       // Ypogegrammeni.
    {U"\u0302\u0301"},                     // Circumflex and acute.
    {U"\u0302\u0300"},                     // Circumflex and grave.
    {U"\u0302\u0309"},                     // Circumflex and hook above.
    {U"\u0302\u0303"},                     // Circumflex and tilde.
    {U"\u0306\u0301"},                     // Breve and acute.
    {U"\u0306\u0300"},                     // Breve and grave.
    {U"\u0306\u0309"},                     // Breve and hook above.
    {U"\u0306\u0303"},                     // Breve and tilde.
    {U"\u0308\u0301"},                     // Diaeresis and acute.
    {U"\u0308\u0300"},                     // Diaeresis and grave.
    {U"\u0308\u030C"},                     // Diaeresis and caron.
    {U"\u0313\u0301"},                     // Comma above and acute.
    {U"\u0313\u0300"},                     // Comma above and grave.
    {U"\u0314\u0301"},                     // Reversed comma above and acute.
    {U"\u0314\u0300"},                     // Reversed comma above and grave.
    {U"\u0313\u0342"},                     // Comma above and perispomeni.
    {U"\u0314\u0342"},                     // Reversed comma above and perispomeni.
    {U"\u030A\u0301"},                     // Ring above and acute.
});

/// In each string, the first character is drawn as the rest, side by side.
inline constexpr auto spellings = std::to_array<std::u32string_view>(
    {// Latin.
     U"ĐÐ", U"ƉÐ", U"ħћ", U"ĸк", U"ĲIJ", U"ĳij", U"ĿL·", U"ŀl·", U"ŉ’n", U"ǄDŽ", U"ǅDž", U"ǆdž", U"ǇLJ",
     U"ǈLj", U"ǉlj", U"ǊNJ", U"ǋNj", U"ǌnj", U"ǱDZ", U"ǲDz", U"ǳdz", U"ǝə", U"ƩΣ", U"ƞη", U"ǀ|", U"ǁ||",
     U"ǃ!", U"ʔɁ", U"ɡg", U"ƂБ", U"ƃб",
     // Greek.
     U"ΑA", U"ΒB", U"ΓГ", U"ΕE", U"ΖZ", U"ΗH", U"ΙI", U"ΚK", U"ΛɅ", U"ΜM", U"ΝN", U"ΟO", U"ΠП", U"ΡP", U"ΤT",
     U"ΥY", U"ΦФ", U"ΧX", U"εɛ", U"ιɩ", U"κк", U"μµ", U"νv", U"οo", U"΄´",
     // Cyrillic.
     U"ӘƏ", U"әə", U"ӨƟ", U"өɵ", U"ѲƟ", U"ѳɵ", U"ҮY", U"һh", U"ӔÆ", U"ӕæ", U"ӀI", U"ӏl", U"ӠƷ", U"ӡʒ", U"ԐƐ",
     U"ԑɛ", U"ԚQ", U"ԛq", U"ԜW", U"ԝw", U"ҪÇ", U"ҫç",
     // Apostrophes that count as letters, and hyphens.
     U"ʻ‘", U"ʼ’", U"ʹ´", U"‐-", U"‑-", U"−–"});

/// In each string, the first character is drawn as the second with the accents that follow. This is for
/// letters that Unicode does not decompose, or decomposes otherwise than they are written.
inline constexpr auto accented_spellings = std::to_array<std::u32string_view>(
    {U"ҘЗ\u0327", U"ҙз\u0327", U"ĢG\u0326", U"ĶK\u0326", U"ķk\u0326", U"ĻL\u0326", U"ļl\u0326", U"ŅN\u0326",
     U"ņn\u0326", U"ŖR\u0326", U"ŗr\u0326"});

} // namespace buckshot::gfx::font_sheets
