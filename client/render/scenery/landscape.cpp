#include "client/render/scenery/landscape.hpp"

#include "client/render/scenery/floor.hpp"

namespace buckshot::render {

Landscape::Landscape(const View& view)
    : biome(&biome_of(view)),
      props(*biome, view.seed, has_open_ground(view)),
      weather(*biome),
      seed_(view.seed),
      open_ground_(has_open_ground(view)),
      edge_(*biome),
      floor_(paint_floor(*biome, view.seed)) {
    props.paint_tree_shadows(floor_);
    paint_border(floor_);
}

bool Landscape::can_draw(const View& view) const {
    return biome == &biome_of(view) && seed_ == view.seed && open_ground_ == has_open_ground(view) &&
           (!level || !view.terrain.empty());
}

bool Landscape::sync_terrain(const RenderContext& context) {
    const Terrain& terrain = context.view.terrain;
    if (terrain.empty()) {
        return false;
    }
    if (!level) {
        level = std::make_unique<TerrainRenderer>(floor_);
    }
    const TerrainChanges changes = level->update(context);
    if (changes.trees) {
        props.plant_on_trunks(terrain);
    }
    if (changes.grass) {
        props.trim_grass(terrain);
    }
    return changes.tiles;
}

void Landscape::draw_floor(Bitmap& target) {
    if (level) {
        level->draw_floor(target);
    } else {
        target.copy(floor_);
    }
    edge_.draw(target);
}

} // namespace buckshot::render
