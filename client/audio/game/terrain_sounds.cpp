#include "client/audio/game/terrain_sounds.hpp"

#include "client/cues/tile_change.hpp"

namespace buckshot::audio {
namespace {

struct MaterialSongs {
    Material material;
    std::string_view hit;
    std::string_view broke;
};

constexpr auto material_songs = std::to_array<MaterialSongs>({
    {Material::stone, "tiles/hit_stone", "tiles/break_stone"},
    {Material::wood, "tiles/hit_wood", "tiles/break_wood"},
    {Material::leaves, "tiles/hit_leaves", "tiles/break_leaves"},
    {Material::thorns, "tiles/hit_leaves", "tiles/break_leaves"},
    {Material::bone, "tiles/hit_bone", "tiles/break_bone"},
    {Material::metal, "tiles/hit_metal", "tiles/break_stone"},
    {Material::silk, "tiles/hit_leaves", "tiles/break_leaves"},
});
static_assert(in_order(material_songs, &MaterialSongs::material));

const MaterialSongs& material_songs_for(const Event& event) {
    return material_songs[static_cast<std::size_t>(material_of(tile_in(event)))];
}

} // namespace

SoundRequest tile_hit_sound(const Event& event) {
    return {.sound = Sound::tile_hit, .variant = material_songs_for(event).hit};
}

std::optional<SoundRequest> tile_change_sound(const Event& event, const Terrain& terrain) {
    switch (change_in(event, terrain)) {
    case TileChange::cracked: return SoundRequest{Sound::tile_cracked};
    case TileChange::broke:
        return SoundRequest{.sound = Sound::tile_broke, .variant = material_songs_for(event).broke};
    case TileChange::caught_fire: return SoundRequest{Sound::ignite};
    case TileChange::fuse_lit: return SoundRequest{Sound::fuse};
    case TileChange::froze: return SoundRequest{Sound::freeze};
    case TileChange::grew: return SoundRequest{Sound::regrow};
    default: return std::nullopt;
    }
}

} // namespace buckshot::audio
