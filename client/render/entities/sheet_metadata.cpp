#include "client/render/entities/sheet_metadata.hpp"

#include "common/base/error.hpp"
#include "common/base/number.hpp"
#include "common/base/utf8.hpp"

namespace buckshot::render {
namespace {
namespace metadata_line {

using Text = std::string_view;

// Each `read_` function returns whether `text` was valid.

bool read_count(Text text, int& count) {
    count = parse_decimal<int>(text).value_or(0);
    return count > 0;
}

bool read_color(Text text, Color& color) {
    constexpr int hexadecimal = 16;
    std::uint32_t rgb = 0;
    const char* stop = std::from_chars(text.data(), text.data() + text.size(), rgb, hexadecimal).ptr;
    color = Color::hex(rgb);
    return text.size() == 6 && stop == text.data() + text.size();
}

/// `names` are in the enumeration's order.
template <typename Enum>
bool read_name(Text text, Enum& value, std::initializer_list<Text> names) {
    const auto found = std::ranges::find(names, text);
    value = static_cast<Enum>(found - names.begin());
    return found != names.end();
}

bool read_period(Text text, SheetMetadata& metadata) {
    int milliseconds = 0;
    const bool understood = read_count(text, milliseconds);
    metadata.period = std::chrono::milliseconds(milliseconds);
    return understood;
}

bool read_tinted(Text text, SheetMetadata& metadata) {
    return std::ranges::all_of(metadata.tinted,
                               [&](Color& color) { return read_color(take_until(text, ','), color); }) &&
           text.empty();
}

template <bool SheetMetadata::* flag>
bool read_flag(Text text, SheetMetadata& metadata) {
    metadata.*flag = true;
    return text.empty();
}

template <SheetMetadata::Rows rows_by>
bool read_rows(Text text, SheetMetadata& metadata) {
    metadata.rows_by = rows_by;
    return read_count(text, metadata.rows);
}

struct Key {
    Text name;
    bool (*read)(Text, SheetMetadata&);
};

constexpr auto keys = std::to_array<Key>({
    {"facings", read_rows<SheetMetadata::Rows::facings>},
    {"variants", read_rows<SheetMetadata::Rows::variants>},
    {"shapes", read_rows<SheetMetadata::Rows::shapes>},
    {"warning", [](Text text, SheetMetadata& to) { return read_count(text, to.windup_frames); }},
    {"attacking", [](Text text, SheetMetadata& to) { return read_count(text, to.attacking_frames); }},
    {"waiting", [](Text text, SheetMetadata& to) { return read_count(text, to.waiting_frames); }},
    {"period", read_period},
    {"hover", [](Text text, SheetMetadata& to) { return read_count(text, to.hover); }},
    {"unseen", read_flag<&SheetMetadata::unseen>},
    {"unhidden", read_flag<&SheetMetadata::unhidden>},
    {"layer",
     [](Text text, SheetMetadata& to) { return read_name(text, to.layer, {"standing", "floor", "air"}); }},
    {"landed", [](Text text, SheetMetadata& to) { return read_count(text, to.landed); }},
    {"entrance",
     [](Text text, SheetMetadata& to) {
         return read_name(text, to.spawn_animation,
                          {"burrow", "thread", "swoop", "gather", "shadow", "open", "toss", "none"});
     }},
    {"tell",
     [](Text text, SheetMetadata& to) {
         return read_name(text, to.telegraph, {"none", "line", "landing", "burst", "lunge"});
     }},
    {"tint", [](Text text, SheetMetadata& to) { return read_name(text, to.tint, {"none", "speed", "hue"}); }},
    {"tinted", read_tinted},
    {"gore", [](Text text, SheetMetadata& to) { return read_color(text, to.gore.emplace()); }},
    {"blast", [](Text text, SheetMetadata& to) { return read_color(text, to.blast.emplace()); }},
});

Text settings_in(Text xpm) {
    constexpr Text opening = "/* layout:";
    const std::size_t start = xpm.find(opening);
    const Text rest = start == Text::npos ? Text{} : xpm.substr(start + opening.size());
    return trim(rest.substr(0, rest.find("*/")));
}

} // namespace metadata_line
} // namespace

SheetMetadata read_sheet_metadata(std::string_view name, std::string_view xpm) {
    using namespace metadata_line;
    SheetMetadata metadata;
    for (Text rest = settings_in(xpm); !rest.empty(); rest = trim(rest)) {
        const Text setting = take_until(rest, ' ');
        Text value = setting;
        const auto key = std::ranges::find(keys, take_until(value, '='), &Key::name);
        if (key == keys.end() || !key->read(value, metadata)) {
            throw RuntimeError("the layout of the sheet " + std::string(name) +
                               " has a wrong setting: " + std::string(setting));
        }
    }
    return metadata;
}

} // namespace buckshot::render
