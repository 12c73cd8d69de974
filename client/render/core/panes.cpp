#include "client/render/core/panes.hpp"

namespace buckshot::render {
namespace {

/// The art pixels of one row that a convex cell touches. `row` is the row's rectangle of world art pixels.
Rect run_in_cell(std::span<const HalfPlane> cell, const Camera& camera, Rect row) {
    const Vec2 corner = to_vec(camera.pixel_to_screen({row.x, row.y}));
    float from = 0;
    auto to = static_cast<float>(row.w);
    for (const auto& [normal, limit] : cell) {
        // In art pixels from the row's start, and at whichever of its top and bottom has more room.
        const float room = (limit - dot(normal, corner)) / camera.scale() - std::min(normal.y, 0.0F);
        if (normal.x > 0) {
            to = std::min(to, room / normal.x);
        } else if (normal.x < 0) {
            from = std::max(from, room / normal.x);
        } else if (room < 0) {
            return {};
        }
    }
    if (from >= to) {
        return {};
    }
    const auto first = static_cast<int>(from);
    return {row.x + first, row.y, static_cast<int>(std::ceil(to)) - first, 1};
}

/// Sorts the runs of one row from left to right, and joins those that touch.
void join_runs(std::vector<Rect>& runs) {
    std::erase(runs, Rect{});
    std::ranges::sort(runs, {}, &Rect::x);
    for (std::size_t i = 1; i < runs.size();) {
        if (runs[i].x <= runs[i - 1].right()) {
            runs[i - 1] = bounding_box(runs[i - 1], runs[i]);
            runs.erase(runs.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
    }
}

/// Adds a run to `rects`, as another row of the rectangle just above it if that is as wide.
void stack_run(std::vector<Rect>& rects, Rect run) {
    const auto above = std::find_if(rects.rbegin(), rects.rend(), [run](Rect rect) {
        return rect.x == run.x && rect.w == run.w && rect.bottom() == run.y;
    });
    if (above == rects.rend()) {
        rects.push_back(run);
    } else {
        ++above->h;
    }
}

} // namespace

Panes Panes::rescaled(float scale) const {
    const float factor = scale / this->scale();
    Panes panes = *this;
    for (Camera& camera : panes.cameras_) {
        camera = camera.rescaled(scale);
    }
    for (Site& site : panes.sites_) {
        site.handicap *= factor * factor;
    }
    return panes;
}

const Camera& Panes::camera_at(Vec2 screen) const {
    if (cameras_.size() == 1) {
        return cameras_.front();
    }
    const auto nearest = std::ranges::min_element(sites_, {}, [&](const Site& site) {
        return length_squared(on_screen(site) - screen) + site.handicap;
    });
    return cameras_[nearest->pane];
}

const Camera& Panes::camera_of(PlayerId player) const {
    const auto site = std::ranges::find(sites_, player, &Site::player);
    return cameras_[site == sites_.end() ? 0 : site->pane];
}

const Camera* Panes::find(Vec2 world) const {
    const auto found = std::ranges::find_if(
        cameras_, [&](const Camera& camera) { return &camera_at(camera.to_screen(world)) == &camera; });
    return found == cameras_.end() ? nullptr : &*found;
}

const Camera* Panes::showing(Vec2 world) const {
    const auto found = std::ranges::find_if(cameras_, [&](const Camera& camera) {
        return camera.box().contains(world) && &camera_at(camera.to_screen(world)) == &camera;
    });
    return found == cameras_.end() ? nullptr : &*found;
}

const Site* Panes::nearest_site(Vec2 world) const {
    const auto nearest = std::ranges::min_element(
        sites_, {}, [world](const Site& site) { return distance(site.position, world); });
    return nearest == sites_.end() ? nullptr : &*nearest;
}

HalfPlane Panes::side_of(const Site& site, const Site& other) const {
    const Vec2 here = on_screen(site);
    const Vec2 there = on_screen(other);
    return {there - here, dot(there - here, (here + there) / 2) + (other.handicap - site.handicap) / 2};
}

std::vector<Rect> Panes::cover(std::size_t pane) const {
    const Camera& camera = cameras_[pane];
    const Rect area = camera.pixel_area();
    if (cameras_.size() == 1) {
        return {area};
    }
    // Borders within the pane are left out. Its cells then overlap, which changes nothing that they cover.
    std::vector<std::vector<HalfPlane>> cells;
    for (const Site& site : sites_) {
        if (site.pane != pane) {
            continue;
        }
        std::vector<HalfPlane>& cell = cells.emplace_back();
        for (const Site& other : sites_) {
            if (other.pane != pane) {
                cell.push_back(side_of(site, other));
            }
        }
    }
    std::vector<Rect> rects;
    std::vector<Rect> runs;
    for (int y = area.y; y < area.bottom(); ++y) {
        runs.clear();
        for (const std::vector<HalfPlane>& cell : cells) {
            runs.push_back(run_in_cell(cell, camera, {area.x, y, area.w, 1}));
        }
        join_runs(runs);
        for (const Rect run : runs) {
            stack_run(rects, run);
        }
    }
    return rects;
}

} // namespace buckshot::render
