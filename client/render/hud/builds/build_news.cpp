#include "client/render/hud/builds/build_news.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/hud/banners.hpp"
#include "client/render/hud/counters.hpp"
#include "client/view/night.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace buckshot::render {
namespace {

constexpr std::size_t max_news = 8;
constexpr Color relic_news_color = Color::hex(0xD8A0FF);

std::string stakes_title(const Stakes& stakes, int loop) {
    std::vector<std::string> parts;
    if (stakes.daily) {
        parts.push_back("DAILY HUNT " + to_string(*stakes.daily));
    } else if (stakes.peril > 0) {
        parts.push_back(fmt::format("PERIL {}", stakes.peril));
    }
    if (loop > 0) {
        parts.push_back(fmt::format("LOOP {}", loop));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// Explains the last two twists, and only names the others, which lower perils have explained.
std::string twist_lines(const std::vector<Twist>& twists) {
    constexpr std::size_t explained = 2;
    std::vector<std::string> lines;
    std::vector<std::string_view> named;
    for (std::size_t i = 0; i < twists.size(); ++i) {
        const TwistDef& twist = def(twists[i]);
        if (i + explained < twists.size()) {
            named.push_back(twist.title);
        } else {
            lines.push_back(fmt::format("{}: {}", twist.title, twist.description));
        }
    }
    if (!named.empty()) {
        lines.push_back(fmt::format("Also {}.", fmt::join(named, ", ")));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

/// The side from which something comes, if it is heading at `angle`.
std::string_view side_behind(Angle angle) {
    const Vec2 heading = angle.unit();
    if (std::abs(heading.x) > std::abs(heading.y)) {
        return heading.x > 0 ? "west" : "east";
    }
    return heading.y > 0 ? "north" : "south";
}

} // namespace

void BuildNews::push(Item item) {
    if (item.topic != Topic::gain) {
        std::erase_if(queue_, [&](const Item& each) { return each.topic == item.topic; });
    }
    const auto place = std::ranges::upper_bound(queue_, item.topic, {}, &Item::topic);
    queue_.insert(place, std::move(item));
    if (queue_.size() > max_news) {
        queue_.pop_back();
    }
}

void BuildNews::follow_stakes(const View& view) {
    const CampaignState* const campaign = view.match_state.campaign();
    // The opening and the market have enough to read.
    if (campaign == nullptr || campaign->phase == CampaignPhase::arrival ||
        campaign->phase == CampaignPhase::lull || announced_loop_ == campaign->loop) {
        return;
    }
    announced_loop_ = campaign->loop;
    if (std::string title = stakes_title(view.stakes, campaign->loop); !title.empty()) {
        const std::string twists = twist_lines(view.stakes.twists());
        push({Topic::stakes, std::move(title), twists.empty() ? "Once more, and harder." : twists,
              danger_color, 6s});
    }
}

void BuildNews::follow_night(const View& view) {
    const HordeState* const horde = night_of(view);
    if (horde == nullptr) {
        return;
    }
    const HordeState before = last_night_.value_or(*horde);
    last_night_ = *horde;
    if (horde->dawned && !before.dawned) {
        push({Topic::dawn, "DAWN", "You have outlasted the night.", gold_color, 3s});
    } else if (seconds_to_dawn(*horde) <= twilight_seconds && seconds_to_dawn(before) > twilight_seconds) {
        push({Topic::dawn, "THE SKY PALES", "One minute until dawn.", gold_color, 3s});
    }
    const std::ptrdiff_t count =
        std::ranges::count(view.match_state.bosses, EntityType::broodmother, &BossBar::type);
    if (count > std::exchange(broodmothers_, count)) {
        push({Topic::broodmother, "A BROODMOTHER", "Kill her for a relic.", danger_color, 3s});
    }
}

void BuildNews::on_event(const Event& event, const View& view) {
    const LocalPlayerView* const local = view.find_local(event.player);
    const bool is_ours = local != nullptr || (view.local_players.empty() && event.player == view.watched);
    const auto gain = [&](std::string_view what, const auto& row, Color color) {
        const std::string who =
            local != nullptr && is_shared(view) ? fmt::format("PLAYER {}: ", local->index + 1) : "";
        push({Topic::gain, std::string(row.title), fmt::format("{}{} {}", who, what, row.description), color,
              3s});
    };
    if (event.kind == EventKind::level_up) {
        push({Topic::level, fmt::format("LEVEL {}", event.number), "", experience_color, 1200ms});
    } else if (event.kind == EventKind::swarm) {
        push({Topic::swarm, "A SWARM", fmt::format("It comes from the {}.", side_behind(event.angle)),
              danger_color, 2s});
    } else if (event.kind == EventKind::evolved && is_ours && event.number < enum_count<Upgrade>) {
        gain("Evolved!", def(static_cast<Upgrade>(event.number)), gold_color);
    } else if (event.kind == EventKind::relic_gained && is_ours && event.number < enum_count<Relic>) {
        gain("A relic!", def(static_cast<Relic>(event.number)), relic_news_color);
    }
}

void BuildNews::update(const RenderContext& context, Seconds elapsed, bool busy) {
    const View& view = context.view;
    if (!queue_.empty() && !waiting_) {
        queue_.front().shown += elapsed;
    }
    std::erase_if(queue_, [](const Item& item) { return item.shown >= item.length; });
    follow_stakes(view);
    follow_night(view);
    for (const Event& event : view.events) {
        if (def(view.mode).has_builds) {
            on_event(event, view);
        }
    }
    if (context.options.shopping || view.outcome != Outcome::running) {
        std::erase_if(queue_, [](const Item& item) { return item.topic != Topic::dawn; });
    }
    waiting_ = !queue_.empty() && queue_.front().topic > Topic::swarm && busy &&
               queue_.front().shown <= RenderTime{};
}

void BuildNews::add_to(overlay::Layout& overlays, OverlayCanvas text) const {
    constexpr RenderTime opening_time = 150ms;
    // A choice may pause the game a frame after its level, which would leave the banner half open.
    constexpr RenderTime delay = 100ms;
    if (const Item* const item = current()) {
        const auto open =
            static_cast<float>(std::min(item->shown - delay, item->length - item->shown) / opening_time);
        add_announcement(overlays, text, item->title, item->words, item->color, quantize(open, 8),
                         overlay::Kind::build_news);
    }
}

} // namespace buckshot::render
