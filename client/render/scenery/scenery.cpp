#include "client/render/scenery/scenery.hpp"

namespace buckshot::render {

void Scenery::update(const RenderContext& context, Seconds elapsed) {
    const View& view = context.view;
    bool changed = false;
    if (!current_ || !current_->can_draw(view)) {
        const bool next_act =
            current_ && view.run == run_ && view.seed == seed_ && current_->biome != &biome_of(view);
        previous_ = next_act ? std::move(current_) : nullptr;
        current_ = std::make_unique<Landscape>(view);
        change_began_ = context.now;
        changed = true;
    }
    if (previous_ && (view.run != run_ || context.now - change_began_ >= change_time)) {
        previous_.reset();
        changed = true;
    }
    run_ = view.run;
    seed_ = view.seed;
    if (current_->sync_terrain(context) || changed) {
        list_standing();
    }
    change_progress_ = previous_ ? progress(context.now, change_began_, change_time) : 1;
    current_->props.update(view, elapsed);
    if (previous_) {
        previous_->props.update(view, elapsed);
        // The circles move with the players, so that nobody walks into a wall that is not drawn yet.
        origins_.clear();
        for (const PlayerView* const player : followed_players(view)) {
            origins_.push_back(player->position);
        }
        if (origins_.empty()) {
            origins_.push_back(tuning::world.centre());
        }
    }
}

void Scenery::list_standing() {
    standing_.clear();
    positions_.clear();
    for (const Landscape* landscape : {current_.get(), previous_.get()}) {
        if (landscape == nullptr) {
            continue;
        }
        for (std::size_t i = 0; i < landscape->props.trees().size(); ++i) {
            standing_.push_back({landscape, i});
            positions_.push_back(landscape->props.trees()[i].position);
        }
        for (const TilePos pos :
             landscape->level ? landscape->level->standing() : std::span<const TilePos>{}) {
            standing_.push_back({landscape, std::nullopt});
            positions_.push_back(pos.centre());
        }
    }
}

int Scenery::spread_radius() const {
    constexpr int at_once = 50;
    constexpr float farthest = 1000;
    // The edge moves slowly while it is on screen, then speeds past the corners of the widest screen.
    return at_once +
           round_to_int(farthest * change_progress_ * (0.25F + 0.75F * change_progress_ * change_progress_));
}

const Landscape& Scenery::landscape_at(Vec2 position) const {
    const auto has_reached = [&](Vec2 origin) {
        return distance(position, origin) < static_cast<float>(spread_radius()) * units_per_pixel;
    };
    return !previous_ || std::ranges::any_of(origins_, has_reached) ? *current_ : *previous_;
}

void Scenery::draw_floor(Bitmap& target, RenderTime now) {
    current_->draw_floor(target);
    if (!previous_) {
        return;
    }
    constexpr Color gleam{255, 240, 190, 36};
    current_->props.draw_grass(target, now);
    new_floor_ = target;
    previous_->draw_floor(target);
    previous_->props.draw_grass(target, now);
    const int radius = spread_radius();
    for (const Vec2 origin : origins_) {
        for (const int rim : {9, 5, 2, 1}) {
            target.blend_ellipse(world_to_pixel(origin), {radius + rim, radius + rim}, gleam);
        }
    }
    for (const Vec2 origin : origins_) {
        const Point centre = world_to_pixel(origin);
        for (int row = -radius; row < radius; ++row) {
            const int half = ellipse_half_width({radius, radius}, row);
            const Rect span = intersection({centre.x - half, centre.y + row, 2 * half, 1}, target.area());
            if (span.w > 0 && span.h > 0) {
                std::copy_n(&new_floor_.at({span.x, span.y}), span.w, &target.at({span.x, span.y}));
            }
        }
    }
}

void Scenery::draw_undergrowth(Bitmap& target, const RenderContext& context) const {
    const RenderTime now = context.now;
    if (previous_) {
        // draw_floor() has already drawn the grass, so that the circle clips it too.
        previous_->weather.draw_low(target, now, 1 - change_progress_);
    } else {
        current_->props.draw_grass(target, now);
        if (current_->level) {
            current_->level->draw_water(target, context);
            current_->level->draw_firelight(target);
        }
    }
    current_->weather.draw_low(target, now, change_progress_);
}

void Scenery::draw_low_tiles(Bitmap& target, const RenderContext& context) const {
    if (!current_->level && !previous_) {
        return;
    }
    tiles_under(target.area()).expanded(1).for_each([&](TilePos pos) {
        if (const auto& level = landscape_at(pos.centre()).level) {
            level->draw_low(target, pos, context);
        }
    });
}

void Scenery::draw_standing(Bitmap& target, std::size_t index, const RenderContext& context) const {
    const auto& [landscape, tree] = standing_[index];
    if (landscape != &landscape_at(positions_[index])) {
        return;
    }
    if (tree) {
        landscape->props.draw_tree(target, *tree, context);
    } else {
        landscape->level->draw_standing(target, TilePos::at(positions_[index]), context);
    }
}

void Scenery::draw_air(Bitmap& target, const RenderContext& context) const {
    if (context.options.high_contrast) {
        return;
    }
    if (previous_) {
        previous_->weather.draw_high(target, context, 1 - change_progress_);
    }
    current_->weather.draw_high(target, context, change_progress_);
}

} // namespace buckshot::render
