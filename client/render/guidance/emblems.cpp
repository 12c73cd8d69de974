#include "client/render/guidance/emblems.hpp"

#include "client/gfx/sprite_sheet.hpp"

namespace buckshot::render {
namespace {

const gfx::Bitmap& objective_sheet_row(std::size_t row) {
    static const gfx::SpriteSheet sheet("icons/objectives", enum_count<Objective> + enum_count<Emblem>);
    return sheet.cell(row, 0);
}

} // namespace

const gfx::Bitmap& emblem_of(Objective objective) {
    return objective_sheet_row(static_cast<std::size_t>(objective));
}

const gfx::Bitmap& emblem_of(Emblem emblem) {
    return objective_sheet_row(enum_count<Objective> + static_cast<std::size_t>(emblem));
}

const gfx::Bitmap& emblem_of(Road road) {
    static const gfx::SpriteSheet sheet("icons/roads", enum_count<Road>);
    return sheet.cell(static_cast<std::size_t>(road), 0);
}

} // namespace buckshot::render
