#include "client/render/guidance/announcements.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/guidance/objective_panel.hpp"
#include "client/render/hud/banners.hpp"
#include "common/game/modes/objectives.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot::render {
namespace {

constexpr Color elite_banner_color = Color::hex(0xFF9838);
/// An elite that came longer ago than this is no longer news.
constexpr RenderTime elite_news_time = 8s;

RenderTime time_on_screen(Announcements::Topic topic) {
    using Topic = Announcements::Topic;
    if (topic == Topic::objective) {
        return 4500ms;
    }
    return topic == Topic::road ? 3500ms : 2500ms;
}

std::string elite_description(const Appearance& appearance) {
    constexpr auto names = std::to_array<std::string_view>(
        {"armoured", "splitting", "frenzied", "shielding others", "trailing web"});
    static_assert(names.size() == elite_traits.size());
    std::vector<std::string_view> traits;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (appearance.has(elite_traits[i])) {
            traits.push_back(names[i]);
        }
    }
    return fmt::format("It is {}, and it drops a chest.", fmt::join(traits, " and "));
}

} // namespace

void Announcements::push(Announcement announcement) {
    drop(announcement.topic, announcement.made);
    const auto place = std::ranges::upper_bound(queue_, announcement.topic, {}, &Announcement::topic);
    began_ = place == queue_.begin() ? announcement.made : began_;
    queue_.insert(place, std::move(announcement));
}

void Announcements::drop(Topic topic, RenderTime now) {
    began_ = !queue_.empty() && queue_.front().topic == topic ? now : began_;
    std::erase_if(queue_, [topic](const Announcement& each) { return each.topic == topic; });
}

void Announcements::follow_objective(const RenderContext& context) {
    const View& view = context.view;
    const ObjectiveState* const state = view.match_state.active_objective();
    if (state == nullptr) {
        announced_wave_.reset();
        drop(Topic::objective, context.now);
    } else if (announced_wave_ != view.wave) {
        announced_wave_ = view.wave;
        push({Topic::objective, objective_title(view, state->objective),
              std::string(def(state->objective).instructions), gold_color, context.now});
    }
}

void Announcements::on_event(const Event& event, const RenderContext& context) {
    const RenderTime now = context.now;
    if (event.kind == EventKind::objective_done) {
        const char* const each = context.view.players.size() > 1 ? " each" : "";
        push({Topic::outcome, "OBJECTIVE DONE", fmt::format("+{} coins{}", event.number, each), healthy_color,
              now});
    } else if (event.kind == EventKind::objective_failed) {
        drop(Topic::loss, now);
        push({Topic::outcome, "OBJECTIVE FAILED", "Only the reward is lost.", danger_color, now});
    } else if (event.kind == EventKind::objective_loss) {
        push({Topic::loss, "A VILLAGER IS LOST", "", danger_color, now});
    } else if (event.kind == EventKind::road_taken && event.number < enum_count<Road>) {
        const RoadDef& road = def(static_cast<Road>(event.number));
        push({Topic::road, std::string(road.title), fmt::format("{} {}", road.hardship, road.reward),
              rescue_color, now});
    } else if (event.kind == EventKind::elite && event.entity_type != EntityType::quarry) {
        push({Topic::elite, "AN ELITE", "It drops a chest.", elite_banner_color, now, event.entity});
    }
}

void Announcements::update(const RenderContext& context) {
    const View& view = context.view;
    const RenderTime now = context.now;
    follow_objective(context);
    for (const Event& event : view.events) {
        on_event(event, context);
    }
    if (context.options.shopping || view.outcome != Outcome::running) {
        queue_.clear();
    }
    if (!queue_.empty() && now - began_ >= time_on_screen(queue_.front().topic)) {
        drop(queue_.front().topic, now);
    }
    // The wave's own banner goes first.
    began_ = std::max(began_, context.wave_began + wave_banner_time);
    if (queue_.empty() || queue_.back().topic != Topic::elite) {
        return;
    }
    Announcement& news = queue_.back();
    if (const auto elite = std::ranges::find(view.entities, news.elite, &EntityView::id);
        elite != view.entities.end() && elite->appearance.is_elite()) {
        news.words = elite_description(elite->appearance);
        news.elite = 0;
    }
    if (queue_.size() > 1 && now - news.made > elite_news_time) {
        queue_.pop_back();
    }
}

void Announcements::add_to(overlay::Layout& overlays, OverlayCanvas text,
                           const RenderContext& context) const {
    constexpr RenderTime opening_time = 150ms;
    if (const Announcement* const shown = current(); shown != nullptr && context.now >= began_) {
        const RenderTime age = context.now - began_;
        const auto open = static_cast<float>(
            std::min(age + opening_time / 5, time_on_screen(shown->topic) - age) / opening_time);
        add_announcement(overlays, text, shown->title, shown->words, shown->color, quantize(open, 8));
    }
}

} // namespace buckshot::render
