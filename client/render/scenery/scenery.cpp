#include "client/render/scenery/scenery.hpp"

namespace buckshot::render {

void Scenery::update(const Moment& moment, Seconds elapsed) {
    const View& view = moment.view;
    const Landscape& wanted = landscape_of(view);
    if (!present_ || present_->landscape != &wanted || view.seed != seed_) {
        const bool same_run = view.run == run_ && view.seed == seed_;
        former_ = same_run ? std::move(present_) : nullptr;
        present_ = std::make_unique<Place>(wanted, view.seed);
        change_began_ = moment.now;
        origin_ = moment.self() != nullptr ? moment.self()->position : rules::world.centre();
        list_trees();
    }
    run_ = view.run;
    seed_ = view.seed;
    if (former_ && moment.now - change_began_ >= change_time) {
        former_.reset();
        list_trees();
    }
    changed_ = former_ ? progress(moment.now, change_began_, change_time) : 1;
    present_->woods.update(view, elapsed);
    if (former_) {
        former_->woods.update(view, elapsed);
    }
}

void Scenery::list_trees() {
    trees_.clear();
    for (const Place* place : {present_.get(), former_.get()}) {
        for (std::size_t i = 0; place != nullptr && i < place->woods.trees().size(); ++i) {
            trees_.push_back(place->woods.trees()[i].position);
        }
    }
}

int Scenery::front() const {
    // It lingers where it can be seen, and then races past the corners of the widest screen.
    constexpr float farthest = 1000;
    return 1 + nearest(farthest * changed_ * (0.3F + 0.7F * changed_ * changed_));
}

void Scenery::draw_floor(Bitmap& frame, SceneTime now) {
    present_->woods.draw_floor(frame);
    if (!former_) {
        return;
    }
    constexpr Color gleam{255, 240, 190, 36};
    present_->woods.draw_grass(frame, now);
    new_floor_ = frame;
    former_->woods.draw_floor(frame);
    former_->woods.draw_grass(frame, now);
    const Point centre = to_art(origin_);
    const int radius = front();
    for (const int rim : {9, 5, 2, 1}) {
        frame.blend_ellipse(centre, {radius + rim, radius + rim}, gleam);
    }
    for (int row = -radius; row < radius; ++row) {
        const int half = ellipse_half_width({radius, radius}, row);
        const Rect span = overlap({centre.x - half, centre.y + row, 2 * half, 1}, frame.area());
        if (span.w > 0 && span.h > 0) {
            std::copy_n(&new_floor_.at({span.x, span.y}), span.w, &frame.at({span.x, span.y}));
        }
    }
}

void Scenery::draw_undergrowth(Bitmap& frame, const Moment& moment) const {
    const SceneTime now = moment.now;
    if (former_) {
        // The grass went on with the floors, so that the ring could cut it too.
        former_->weather.draw_low(frame, now, 1 - changed_);
    } else {
        present_->woods.draw_grass(frame, now);
        present_->woods.draw_ripples(frame, moment);
    }
    present_->weather.draw_low(frame, now, changed_);
}

void Scenery::draw_tree(Bitmap& frame, std::size_t index, SceneTime now) const {
    const std::size_t new_trees = present_->woods.trees().size();
    const bool reached =
        !former_ || distance(trees_[index], origin_) < static_cast<float>(front()) * units_per_pixel;
    if (index < new_trees && reached) {
        present_->woods.draw_tree(frame, index, now);
    } else if (index >= new_trees && !reached) {
        former_->woods.draw_tree(frame, index - new_trees, now);
    }
}

void Scenery::draw_air(Bitmap& frame, const Moment& moment) const {
    if (former_) {
        former_->weather.draw_high(frame, moment, 1 - changed_);
    }
    present_->weather.draw_high(frame, moment, changed_);
}

} // namespace buckshot::render
