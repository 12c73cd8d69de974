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
enum class Source : std::uint8_t {
    spot,       ///< Where it happened.
    body,       ///< Likewise, but the player's own stays in the middle, wherever the camera is.
    everywhere, ///< It concerns the whole run.
};

/// What a kind of event sounds like: a sound, the voice of the monster that it names, or both.
struct Reaction {
    EventKind kind;
    Source source;
    std::optional<Sound> sound{};
    std::optional<Deed> deed{};
};

constexpr auto reactions = std::to_array<Reaction>({
    {EventKind::shot, Source::body, Sound::shot},
    {EventKind::reload, Source::body, Sound::reload},
    {EventKind::reloaded, Source::body, Sound::reloaded},
    {EventKind::hit, Source::spot, Sound::hit},
    {EventKind::kill, Source::spot, {}, Deed::kill},
    {EventKind::spawn, Source::spot, {}, Deed::spawn},
    {EventKind::bite, Source::body, Sound::bite},
    {EventKind::cocooned, Source::body, Sound::cocooned},
    {EventKind::freed, Source::body, Sound::freed},
    {EventKind::arrived, Source::body, Sound::arrived},
    {EventKind::wave, Source::everywhere, Sound::wave},
    {EventKind::game_over, Source::everywhere, Sound::game_over},
    {EventKind::marker, Source::spot, Sound::marker},
    {EventKind::warn, Source::spot, {}, Deed::warn},
    {EventKind::attack, Source::spot, {}, Deed::attack},
    {EventKind::jump, Source::spot, {}, Deed::jump},
    {EventKind::vanish, Source::spot, {}, Deed::vanish},
    {EventKind::glance, Source::spot, Sound::glance},
    {EventKind::blast, Source::spot, Sound::blast},
    {EventKind::stomp, Source::body, Sound::stomp},
    {EventKind::dodge, Source::body, Sound::dodge},
    {EventKind::ghost, Source::body, Sound::ghost},
    {EventKind::swap, Source::body, Sound::swap},
    {EventKind::ghost_lost, Source::body, Sound::ghost_lost},
    {EventKind::pickup, Source::body, Sound::power_up},
    {EventKind::stunned, Source::body, Sound::stunned},
    {EventKind::bought, Source::body, Sound::bought},
    {EventKind::lull, Source::everywhere, Sound::lull},
    {EventKind::life_lost, Source::everywhere, Sound::life_lost},
    {EventKind::egg, Source::spot, Sound::egg},
    {EventKind::boss, Source::everywhere, Sound::boss, Deed::spawn},
    {EventKind::boss_down, Source::everywhere, Sound::boss_down, Deed::kill},
    {EventKind::saved, Source::everywhere, Sound::saved},
    {EventKind::rewind, Source::everywhere, Sound::rewind},
    {EventKind::ally_shot, Source::spot, Sound::companion_shot},
    {EventKind::speech, Source::spot, Sound::speech},
    {EventKind::tree_bitten, Source::spot, Sound::tree_bitten},
    {EventKind::achievement, Source::everywhere, Sound::achievement},
    {EventKind::victory, Source::everywhere, Sound::victory},
});
static_assert(in_order(reactions, &Reaction::kind));

bool is_own(const Event& event, const View& view) {
    // The companion's shots name the player whom she follows.
    return view.self != PlayerId::none && event.player == view.self && event.kind != EventKind::ally_shot;
}

/// Whether another event tells the same thing better.
bool is_upstaged(const Event& event, const View& view) {
    if (event.kind == EventKind::spawn || event.kind == EventKind::kill || event.kind == EventKind::vanish) {
        return traits(event.species).role == Role::boss;
    }
    return event.kind == EventKind::game_over && view.outcome == Outcome::won;
}

std::string_view tone_of_voice(Topic topic) {
    constexpr std::array urgent{Topic::crowd, Topic::hurt, Topic::player_hurt, Topic::player_down,
                                Topic::boss_coming};
    constexpr std::array curious{Topic::revived, Topic::power_up, Topic::market};
    if (std::ranges::count(urgent, topic) > 0) {
        return "speech/scolds";
    }
    return std::ranges::count(curious, topic) > 0 ? "speech/asks" : "";
}

/// The `usual` sound of its kind, unless an event's details call for another.
Cue in_detail(Sound usual, const Event& event, const View& view) {
    const auto is = [&](EventKind kind, auto detail) {
        return event.kind == kind && event.number == static_cast<std::uint32_t>(detail);
    };
    if (event.kind == EventKind::shot) {
        return is_own(event, view) ? report_of(view.loadout, event.shells) : Cue{Sound::ally_shot};
    }
    if (event.kind == EventKind::speech) {
        return {.sound = usual, .variant = tone_of_voice(static_cast<Topic>(event.number))};
    }
    if (is(EventKind::pickup, Item::coin)) {
        return {Sound::coin};
    }
    if (is(EventKind::pickup, Item::berry)) {
        return {Sound::berry};
    }
    return {is(EventKind::achievement, Achievement::fireworks) ? Sound::fireworks : usual};
}

float carry(float distance) {
    const float nearness = std::clamp((earshot - distance) / (earshot - close_by), 0.0F, 1.0F);
    return nearness * nearness;
}

/// `offset` is from the listener to the event.
Cue placed(Cue cue, Source source, bool own, Vec2 offset) {
    const SoundTraits& sound = traits(cue.sound);
    cue.own = own;
    cue.gain = own ? 1 : sound.others_gain;
    if (source == Source::spot || (source == Source::body && !own)) {
        cue.gain *= std::max(carry(length(offset)), sound.news ? faintest_news : 0);
        cue.pan = widest_pan * std::clamp(offset.x / (rules::standard_view.x / 2), -1.0F, 1.0F);
    }
    return cue;
}

void keep_loudest(std::vector<Cue>& cues, const Cue& cue) {
    if (cue.gain < faintest) {
        return;
    }
    const auto rival = std::ranges::find_if(
        cues, [&](const Cue& other) { return other.sound == cue.sound && other.own == cue.own; });
    if (rival == cues.end()) {
        cues.push_back(cue);
    } else if (cue.gain > rival->gain) {
        *rival = cue;
    }
}

void add_cues(std::vector<Cue>& cues, const Event& event, const View& view, Vec2 listener) {
    const Reaction& reaction = reactions[static_cast<std::size_t>(event.kind)];
    // What befalls the whole team befalls the player.
    const bool own =
        is_own(event, view) || (reaction.source == Source::everywhere && event.player == PlayerId::none);
    const auto add = [&](const std::optional<Cue>& cue) {
        if (cue) {
            keep_loudest(cues, placed(*cue, reaction.source, own, event.position - listener));
        }
    };
    if (reaction.sound) {
        add(in_detail(*reaction.sound, event, view));
    }
    if (reaction.deed) {
        add(voice_of(event.species, *reaction.deed));
    }
    if (own && event.kind == EventKind::shot) {
        add(payload_of(view.loadout));
    }
}

} // namespace

std::vector<Cue> cues_for(const View& view, Vec2 listener) {
    std::vector<Cue> cues;
    for (const Event& event : view.events) {
        if (!is_upstaged(event, view)) {
            add_cues(cues, event, view, listener);
        }
    }
    std::ranges::sort(cues, std::ranges::greater{}, &Cue::priority);
    return cues;
}

} // namespace buckshot::audio
