#include "server/sim/modes/mode.hpp"

namespace buckshot::sim {

constexpr ModeRules campaign_rules{.begin = [](World&) {}, .advance = [](World&, Events&) {}};

} // namespace buckshot::sim
