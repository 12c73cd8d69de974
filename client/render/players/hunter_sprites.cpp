#include "client/render/players/hunter_sprites.hpp"

#include "client/gfx/hats.hpp"
#include "client/gfx/player_colors.hpp"

namespace buckshot::render {

const HunterSprites::Sheets& HunterSprites::of(Hunter hunter, int color_index) const {
    const int hat = static_cast<int>(static_cast<unsigned>(color_index) % tuning::max_players);
    if (const auto known = sheets_.find({hunter, hat}); known != sheets_.end()) {
        return known->second;
    }
    const bool prince = hunter == Hunter::prince;
    const std::string name = "hunters/" + std::string(def(hunter).id);
    Sheets made{with_hat(SpriteSheet(prince ? "player" : name, body_facings), hat),
                SpriteSheet(prince ? "roll" : name + "_roll", 2).team_colored(player_color(hat))};
    if (tint_.a > 0) {
        made = {made.body.tinted(tint_), made.roll.tinted(tint_)};
    }
    return sheets_.try_emplace({hunter, hat}, std::move(made)).first->second;
}

} // namespace buckshot::render
