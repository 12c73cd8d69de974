#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Makes a section of a Hydra's neck plain, a shooter or the head.
void set_neck_section_type(EntityRef section, NeckSectionType type);

} // namespace buckshot::sim
