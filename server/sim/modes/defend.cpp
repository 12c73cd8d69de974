#include "server/sim/modes/mode.hpp"

namespace buckshot::sim {

constexpr ModeRules defend_rules{.begin = [](World&) {}, .advance = [](World&, Events&) {}};

} // namespace buckshot::sim
