#include "server/sim/modes/mode.hpp"

namespace buckshot::sim {

constexpr ModeRules monkeys_rules{.begin = [](World&) {}, .advance = [](World&, Events&) {}};

} // namespace buckshot::sim
