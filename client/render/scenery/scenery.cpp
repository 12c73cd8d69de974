#include "client/render/scenery/scenery.hpp"

namespace buckshot::render {

void Scenery::update(const RenderContext& context, Seconds elapsed) {
    const View& view = context.view;
    const Biome& wanted = biome_of(view);
    if (!current_ || current_->biome != &wanted || view.seed != seed_) {
        const bool same_run = view.run == run_ && view.seed == seed_;
        previous_ = same_run ? std::move(current_) : nullptr;
        current_ = std::make_unique<BiomeRenderer>(wanted, view.seed);
        change_began_ = context.now;
        origin_ = view.followed() != nullptr ? view.followed()->position : tuning::world.centre();
        // Players who share the screen may be at the far side of the world.
        farthest_spread_ = is_shared(view) ? 1600 : 1000;
        list_trees();
    }
    run_ = view.run;
    seed_ = view.seed;
    if (previous_ && context.now - change_began_ >= change_time) {
        previous_.reset();
        list_trees();
    }
    change_progress_ = previous_ ? progress(context.now, change_began_, change_time) : 1;
    current_->props.update(view, elapsed);
    if (previous_) {
        previous_->props.update(view, elapsed);
    }
}

void Scenery::list_trees() {
    trees_.clear();
    for (const BiomeRenderer* biome : {current_.get(), previous_.get()}) {
        for (std::size_t i = 0; biome != nullptr && i < biome->props.trees().size(); ++i) {
            trees_.push_back(biome->props.trees()[i].position);
        }
    }
}

int Scenery::spread_radius() const {
    // The edge moves slowly while it is on screen, then speeds past the corners of the widest screen.
    return 1 + round_to_int(farthest_spread_ * change_progress_ *
                            (0.3F + 0.7F * change_progress_ * change_progress_));
}

void Scenery::draw_floor(Bitmap& target, RenderTime now) {
    current_->props.draw_floor(target);
    if (!previous_) {
        return;
    }
    constexpr Color gleam{255, 240, 190, 36};
    current_->props.draw_grass(target, now);
    new_floor_ = target;
    previous_->props.draw_floor(target);
    previous_->props.draw_grass(target, now);
    const Point centre = world_to_pixel(origin_);
    const int radius = spread_radius();
    for (const int rim : {9, 5, 2, 1}) {
        target.blend_ellipse(centre, {radius + rim, radius + rim}, gleam);
    }
    for (int row = -radius; row < radius; ++row) {
        const int half = ellipse_half_width({radius, radius}, row);
        const Rect span = intersection({centre.x - half, centre.y + row, 2 * half, 1}, target.area());
        if (span.w > 0 && span.h > 0) {
            std::copy_n(&new_floor_.at({span.x, span.y}), span.w, &target.at({span.x, span.y}));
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
        current_->props.draw_ripples(target, context);
    }
    current_->weather.draw_low(target, now, change_progress_);
}

void Scenery::draw_tree(Bitmap& target, std::size_t index, const RenderContext& context) const {
    const std::size_t new_trees = current_->props.trees().size();
    const bool reached = !previous_ || distance(trees_[index], origin_) <
                                           static_cast<float>(spread_radius()) * units_per_pixel;
    if (index < new_trees && reached) {
        current_->props.draw_tree(target, index, context);
    } else if (index >= new_trees && !reached) {
        previous_->props.draw_tree(target, index - new_trees, context);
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
