#include "client/audio/game/event_sounds.hpp"

#include "client/audio/game/gunfire.hpp"
#include "client/audio/game/monster_voices.hpp"
#include "common/game/defs/achievements.hpp"

#include <algorithm>
#include <cmath>

namespace buckshot::audio {
namespace {

/// Within this distance a sound is at full strength. It fades to nothing at `earshot`.
constexpr float close_by = 120;
constexpr float earshot = 1300;
/// News is never fainter than this, however far off.
constexpr float faintest_news = 0.6F;
/// Anything fainter is not worth a channel.
constexpr float faintest = 0.02F;
/// The pan at the screen's edge. One ear alone is tiring in headphones.
constexpr float widest_pan = 0.8F;

/// Where a sound seems to come from.
enum class SoundOrigin : std::uint8_t {
    spot,       ///< Where it happened.
    body,       ///< Likewise, but the player's own stays in the middle, wherever the camera is.
    everywhere, ///< It concerns the whole run.
};

/// What a kind of event sounds like: a sound, the voice of the monster that it names, or both.
struct Reaction {
    EventKind kind;
    SoundOrigin source;
    std::optional<Sound> sound{};
    std::optional<VoiceEvent> deed{};
};

constexpr auto reactions = std::to_array<Reaction>({
    {EventKind::shot, SoundOrigin::body, Sound::shot},
    {EventKind::reload, SoundOrigin::body, Sound::reload},
    {EventKind::reloaded, SoundOrigin::body, Sound::reloaded},
    {EventKind::hit, SoundOrigin::spot, Sound::hit},
    {EventKind::kill, SoundOrigin::spot, {}, VoiceEvent::kill},
    {EventKind::spawn, SoundOrigin::spot, {}, VoiceEvent::spawn},
    {EventKind::player_hurt, SoundOrigin::body, Sound::player_hurt},
    {EventKind::cocooned, SoundOrigin::body, Sound::cocooned},
    {EventKind::freed, SoundOrigin::body, Sound::freed},
    {EventKind::arrived, SoundOrigin::body, Sound::arrived},
    {EventKind::wave, SoundOrigin::everywhere, Sound::wave},
    {EventKind::game_over, SoundOrigin::everywhere, Sound::game_over},
    {EventKind::map_ping, SoundOrigin::spot, Sound::map_ping},
    {EventKind::windup, SoundOrigin::spot, {}, VoiceEvent::windup},
    {EventKind::attack, SoundOrigin::spot, {}, VoiceEvent::attack},
    {EventKind::teleport, SoundOrigin::spot, {}, VoiceEvent::teleport},
    {EventKind::despawn, SoundOrigin::spot, {}, VoiceEvent::despawn},
    {EventKind::deflect, SoundOrigin::spot, Sound::deflect},
    {EventKind::blast, SoundOrigin::spot, Sound::blast},
    {EventKind::stomp, SoundOrigin::body, Sound::stomp},
    {EventKind::dodge, SoundOrigin::body, Sound::dodge},
    {EventKind::ghost, SoundOrigin::body, Sound::ghost},
    {EventKind::swap, SoundOrigin::body, Sound::swap},
    {EventKind::ghost_lost, SoundOrigin::body, Sound::ghost_lost},
    {EventKind::pickup, SoundOrigin::body, Sound::power_up},
    {EventKind::stunned, SoundOrigin::body, Sound::stunned},
    {EventKind::bought, SoundOrigin::body, Sound::bought},
    {EventKind::lull, SoundOrigin::everywhere, Sound::lull},
    {EventKind::life_lost, SoundOrigin::everywhere, Sound::life_lost},
    {EventKind::egg, SoundOrigin::spot, Sound::egg},
    {EventKind::boss, SoundOrigin::everywhere, Sound::boss, VoiceEvent::spawn},
    {EventKind::boss_down, SoundOrigin::everywhere, Sound::boss_down, VoiceEvent::kill},
    {EventKind::saved, SoundOrigin::everywhere, Sound::saved},
    {EventKind::rewind, SoundOrigin::everywhere, Sound::rewind},
    {EventKind::companion_shot, SoundOrigin::spot, Sound::companion_shot},
    {EventKind::bark, SoundOrigin::spot, Sound::bark},
    {EventKind::tree_bitten, SoundOrigin::spot, Sound::tree_bitten},
    {EventKind::achievement, SoundOrigin::everywhere, Sound::achievement},
    {EventKind::victory, SoundOrigin::everywhere, Sound::victory},
});
static_assert(in_order(reactions, &Reaction::kind));

bool is_own(const Event& event, const View& view) {
    // The companion's shots name the player whom she follows.
    return view.is_local(event.player) && event.kind != EventKind::companion_shot;
}

/// Whether another event tells the same thing better.
bool is_superseded(const Event& event, const View& view) {
    if (event.kind == EventKind::spawn || event.kind == EventKind::kill || event.kind == EventKind::despawn) {
        return def(event.entity_type).entity_class == EntityClass::boss;
    }
    return event.kind == EventKind::game_over && view.outcome == Outcome::won;
}

std::string_view bark_variant(BarkTopic topic) {
    constexpr std::array urgent{BarkTopic::crowd, BarkTopic::hurt, BarkTopic::player_hurt,
                                BarkTopic::player_down, BarkTopic::boss_coming};
    constexpr std::array curious{BarkTopic::revived, BarkTopic::power_up, BarkTopic::market};
    if (std::ranges::count(urgent, topic) > 0) {
        return "speech/scolds";
    }
    return std::ranges::count(curious, topic) > 0 ? "speech/asks" : "";
}

/// The `usual` sound of its kind, unless an event's details call for another.
SoundRequest refine_sound(Sound usual, const Event& event, const View& view) {
    const auto is = [&](EventKind kind, auto detail) {
        return event.kind == kind && event.number == static_cast<std::uint32_t>(detail);
    };
    if (event.kind == EventKind::shot) {
        return is_own(event, view) ? gunshot_sound(view.find_local(event.player)->stats, event.shells)
                                   : SoundRequest{Sound::teammate_shot};
    }
    if (event.kind == EventKind::bark) {
        return {.sound = usual, .variant = bark_variant(static_cast<BarkTopic>(event.number))};
    }
    if (is(EventKind::pickup, Item::coin)) {
        return {Sound::coin};
    }
    if (is(EventKind::pickup, Item::berry)) {
        return {Sound::berry};
    }
    return {is(EventKind::achievement, Achievement::fireworks) ? Sound::fireworks : usual};
}

float distance_gain(float distance) {
    const float nearness = std::clamp((earshot - distance) / (earshot - close_by), 0.0F, 1.0F);
    return nearness * nearness;
}

/// `offset` is from the listener to the event.
SoundRequest spatialized(SoundRequest request, SoundOrigin source, bool own, Vec2 offset) {
    const SoundDef& sound = def(request.sound);
    request.own = own;
    request.gain = own ? 1 : sound.others_gain;
    if (source == SoundOrigin::spot || (source == SoundOrigin::body && !own)) {
        request.gain *= std::max(distance_gain(length(offset)), sound.high_priority ? faintest_news : 0);
        request.pan = widest_pan * std::clamp(offset.x / (tuning::standard_view.x / 2), -1.0F, 1.0F);
    }
    return request;
}

void keep_loudest(std::vector<SoundRequest>& requests, const SoundRequest& request) {
    if (request.gain < faintest) {
        return;
    }
    const auto rival = std::ranges::find_if(requests, [&](const SoundRequest& other) {
        return other.sound == request.sound && other.own == request.own;
    });
    if (rival == requests.end()) {
        requests.push_back(request);
    } else if (request.gain > rival->gain) {
        *rival = request;
    }
}

void add_sounds(std::vector<SoundRequest>& requests, const Event& event, const View& view, Vec2 listener) {
    const Reaction& reaction = reactions[static_cast<std::size_t>(event.kind)];
    // What befalls the whole team befalls the player.
    const bool own =
        is_own(event, view) || (reaction.source == SoundOrigin::everywhere && event.player == PlayerId::none);
    const auto add = [&](const std::optional<SoundRequest>& request) {
        if (request) {
            keep_loudest(requests, spatialized(*request, reaction.source, own, event.position - listener));
        }
    };
    if (reaction.sound) {
        add(refine_sound(*reaction.sound, event, view));
    }
    if (reaction.deed) {
        add(voice_of(event.entity_type, *reaction.deed));
    }
    if (own && event.kind == EventKind::shot) {
        add(pellet_effect_sound(view.find_local(event.player)->stats));
    }
}

} // namespace

std::vector<SoundRequest> sounds_for_events(const View& view, Vec2 listener) {
    std::vector<SoundRequest> requests;
    for (const Event& event : view.events) {
        if (!is_superseded(event, view)) {
            add_sounds(requests, event, view, listener);
        }
    }
    std::ranges::sort(requests, std::ranges::greater{}, &SoundRequest::priority);
    return requests;
}

} // namespace buckshot::audio
