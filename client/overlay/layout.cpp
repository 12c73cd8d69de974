#include "client/overlay/layout.hpp"

#include "client/gfx/bitmap.hpp"

#include <utility>

namespace buckshot::overlay {
namespace {

using gfx::Point;
using gfx::Rect;

/// The space left between an overlay and the one that it slid past, in art pixels.
constexpr int stack_gap = 2;
/// An overlay slides this far at most past a part of a menu, which is enough to clear the key prompts.
constexpr int reach_past_menu = 20;
/// A panel starts to fade when a subject is this many of the world's art pixels away.
constexpr int fade_distance = 12;
/// An overlay fades at once, but takes this long to come back, so that a stream of shots does not flicker it.
constexpr gfx::RenderTime recovery_time = 600ms;

/// How long an overlay stays at a spot before it steps aside, so that it can be read.
gfx::RenderTime stay_time(Kind kind) {
    return kind == Kind::speech_bubble ? 600ms : 2000ms;
}

/// How far `rect` must go in `direction` to be clear of `obstacle`.
int distance_past(Rect rect, Rect obstacle, Point direction) {
    if (direction.x != 0) {
        return direction.x > 0 ? obstacle.right() - rect.x : rect.right() - obstacle.x;
    }
    return direction.y > 0 ? obstacle.bottom() - rect.y : rect.bottom() - obstacle.y;
}

/// The gap between two rectangles along the axis on which it is widest. Negative if they overlap.
int gap_between(Rect a, Rect b) {
    return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

} // namespace

void Layout::begin(gfx::RenderTime now, std::vector<Subject> subjects) {
    now_ = now;
    subjects_ = std::move(subjects);
    menu_.clear();
    items_.clear();
    placements_.clear();
    painters_.clear();
    left_out_.clear();
}

void Layout::add(const gfx::Canvas& canvas, Request request, Painter paint) {
    if (request.opacity > 0 && request.size.x > 0 && request.size.y > 0) {
        items_.push_back({&canvas, std::move(request), std::move(paint)});
    }
}

void Layout::add(const gfx::Canvas& canvas, Kind kind, Rect rect, Painter paint, int index) {
    add(canvas, request_for(kind, rect, canvas.size(), index), std::move(paint));
}

void Layout::reserve(const gfx::Canvas& canvas, Rect rect) {
    if (rect.w > 0 && rect.h > 0) {
        menu_.push_back(canvas.to_screen(rect));
    }
}

void Layout::arrange() {
    const float recovered = gfx::progress(now_, std::exchange(arranged_at_, now_), recovery_time);
    std::ranges::stable_sort(items_, {}, [](const Item& item) { return item.request.kind; });
    const Rect screen{0, 0, world_->screen_size().x, world_->screen_size().y};
    std::map<Key, Memory> memory;
    for (Item& item : items_) {
        const Request& request = item.request;
        const Key key{request.kind, request.index};
        const auto found = memory_.find(key);
        const Memory* const before = found != memory_.end() ? &found->second : nullptr;
        const std::optional<Candidate> chosen = choose(item, before);
        if (!chosen) {
            left_out_.push_back(request.kind);
            continue;
        }
        const bool stayed = before != nullptr && before->spot == chosen->spot;
        const float opacity = std::min(std::lerp(max_opacity_over_subject, 1.0F, chosen->clearance),
                                       stayed ? before->opacity + std::max(recovered, 0.0F) : 1);
        memory[key] = {chosen->spot, stayed ? before->moved : now_, opacity};
        placements_.push_back(
            {request.kind, request.index, intersection(chosen->rect, screen), opacity * request.opacity});
        painters_.emplace_back([paint = std::move(item.paint), corner = chosen->corner] { paint(corner); });
    }
    items_.clear();
    memory_ = std::move(memory);
}

std::optional<Layout::Candidate> Layout::choose(const Item& item, const Memory* before) const {
    const std::vector<Spot>& spots = item.request.spots;
    const std::size_t count = menu_.empty() ? spots.size() : std::min<std::size_t>(spots.size(), 1);
    std::optional<Candidate> best;
    if (before != nullptr && before->spot < count && !spots[before->spot].last_resort) {
        best = try_spot(item, before->spot);
        if (best && (best->clearance > 0 || now_ - before->moved < stay_time(item.request.kind))) {
            return best;
        }
    }
    for (std::size_t index = 0; index < count && !(best && spots[index].last_resort); ++index) {
        const std::optional<Candidate> candidate = try_spot(item, index);
        if (candidate && candidate->clearance >= 1) {
            return candidate;
        }
        best = best ? best : candidate;
    }
    return best;
}

std::optional<Layout::Candidate> Layout::try_spot(const Item& item, std::size_t index) const {
    const gfx::Canvas& canvas = *item.canvas;
    const Kind kind = item.request.kind;
    const Spot& spot = item.request.spots[index];
    int reach = spot.slide == Point{} ? 0 : std::max(spot.reach, 0);
    for (int slid = 0; slid <= reach;) {
        const Rect art{spot.corner.x + spot.slide.x * slid, spot.corner.y + spot.slide.y * slid,
                       item.request.size.x, item.request.size.y};
        if (is_attached(kind) ? !overlap(art, canvas.bounds()) : intersection(art, canvas.bounds()) != art) {
            return std::nullopt;
        }
        const Rect rect = canvas.to_screen(art);
        const auto in_the_way = [rect](Rect other) { return overlap(rect, other); };
        Rect obstacle;
        if (const auto part = std::ranges::find_if(menu_, in_the_way); part != menu_.end()) {
            obstacle = *part;
            reach = std::min(reach, reach_past_menu);
        } else if (const auto other = std::ranges::find_if(placements_, in_the_way, &Placement::rect);
                   other == placements_.end()) {
            return Candidate{index, {art.x, art.y}, rect, clearance(kind, rect)};
        } else if (is_attached(other->kind) && kind != Kind::number_tag) {
            // Labels that stacked up would drift away from what they belong to. A number's colour tells whose
            // it is.
            return std::nullopt;
        } else {
            obstacle = other->rect;
        }
        slid += static_cast<int>(static_cast<float>(distance_past(rect, obstacle, spot.slide)) /
                                 canvas.pixel_size()) +
                stack_gap;
    }
    return std::nullopt;
}

float Layout::clearance(Kind kind, Rect rect) const {
    const bool only_vital = is_label(kind) || is_choice(kind);
    const int safe = only_vital ? 1 : fade_distance * world_->scale() / (is_attached(kind) ? 3 : 1);
    int nearest = safe;
    for (const Subject& subject : subjects_) {
        if (subject.vital || !only_vital) {
            nearest = std::min(nearest, gap_between(rect, subject.rect) + 1);
        }
    }
    return static_cast<float>(std::max(nearest, 0)) / static_cast<float>(safe);
}

void Layout::draw() {
    const auto for_each = [this](bool opaque, const auto& action) {
        for (std::size_t i = 0; i < placements_.size(); ++i) {
            if ((placements_[i].opacity >= 1) == opaque) {
                action(placements_[i], painters_[i]);
            }
        }
    };
    for_each(true, [](const Placement&, const auto& paint) { paint(); });
    if (std::ranges::all_of(placements_, [](const Placement& each) { return each.opacity >= 1; })) {
        return;
    }
    // A faded overlay is drawn off screen and blended once. Fading each of its strokes would let them add up.
    faded_.capture(world_->screen_size(), [&] {
        for_each(false, [this](const Placement& placement, const auto& paint) {
            faded_.erase(placement.rect);
            paint();
        });
    });
    for_each(false, [this](const Placement& placement, const auto&) {
        faded_.blend(placement.rect, placement.opacity);
    });
}

} // namespace buckshot::overlay
