#include "common/game/terrain/layouts/generate_level.hpp"

#include "common/game/terrain/layouts/connect.hpp"
#include "common/game/terrain/layouts/layouts.hpp"

namespace buckshot {

Level generate_level(Layout layout, Seed seed) {
    constexpr EnumArray<Layout, void (*)(LevelBuilder&)> plans{
        {nullptr, lay_out_road, lay_out_abbey, lay_out_mire, lay_out_orchard, lay_out_garden, lay_out_horde}};
    if (layout == Layout::none) {
        return {};
    }
    LevelBuilder builder(mix(~seed, static_cast<std::uint64_t>(layout)));
    plans[layout](builder);
    connect_level(builder);
    return {layout, builder.tiles()};
}

} // namespace buckshot
