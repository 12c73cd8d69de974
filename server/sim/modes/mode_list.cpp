#include "server/sim/modes/mode_list.hpp"

namespace buckshot::sim {

const GameMode& game_mode_of(const World& world) {
    static constexpr std::array all{&classic_mode, &campaign_mode, &horde_mode,
                                    &defend_mode,  &monkeys_mode,  &snake_mode};
    static_assert(all.size() == enum_count<Mode>);
    return world.settings.range ? range_mode : *all[static_cast<std::size_t>(world.settings.mode)];
}

} // namespace buckshot::sim
