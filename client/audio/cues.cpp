#include "client/audio/cues.hpp"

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

constexpr Ticks slowest_beat = to_ticks(950ms);
constexpr Ticks fastest_beat = to_ticks(520ms);

/// Goes by size, so that a new kind of monster has a sound from the start.
Sound kill_sound(MonsterKind species) {
    const float radius = traits(species).radius;
    const float usual = traits(MonsterKind::spider).radius;
    if (radius < usual) {
        return Sound::kill_small;
    }
    return radius > usual ? Sound::kill_large : Sound::kill;
}

float carry(float distance) {
    const float nearness = std::clamp((earshot - distance) / (earshot - close_by), 0.0F, 1.0F);
    return nearness * nearness;
}

std::optional<Cue> cue_for(const Event& event, PlayerId self, Vec2 listener) {
    const bool own = self != PlayerId::none && event.player == self;
    const Vec2 offset = event.position - listener;
    const auto placed = [&](Sound sound) {
        const float carried = std::max(carry(length(offset)), traits(sound).news ? faintest_news : 0);
        const float pan = widest_pan * std::clamp(offset.x / (rules::standard_view.x / 2), -1.0F, 1.0F);
        return Cue{sound, own, carried * (own ? 1 : traits(sound).others_gain), pan};
    };
    // The player's gun and body stay in the middle, wherever the camera is.
    const auto bodily = [&](Sound sound) { return own ? Cue{sound} : placed(sound); };

    switch (event.kind) {
    case EventKind::shot: return bodily(own ? Sound::shot : Sound::ally_shot);
    case EventKind::reload: return bodily(Sound::reload);
    case EventKind::reloaded: return bodily(Sound::reloaded);
    case EventKind::hit: return placed(Sound::hit);
    case EventKind::kill: return placed(kill_sound(event.species));
    case EventKind::spawn: return placed(Sound::burrow);
    case EventKind::bite: return bodily(Sound::bite);
    case EventKind::cocooned: return bodily(Sound::cocooned);
    case EventKind::freed: return bodily(Sound::freed);
    case EventKind::arrived: return bodily(Sound::arrived);
    case EventKind::marker: return placed(Sound::marker);
    case EventKind::wave: return Cue{Sound::wave};
    case EventKind::game_over: return Cue{Sound::game_over};
    default: break;
    }
    return std::nullopt;
}

void keep_loudest(std::vector<Cue>& cues, const Cue& cue) {
    const auto rival = std::ranges::find_if(
        cues, [&](const Cue& other) { return other.sound == cue.sound && other.own == cue.own; });
    if (rival == cues.end()) {
        cues.push_back(cue);
    } else if (cue.gain > rival->gain) {
        *rival = cue;
    }
}

} // namespace

std::vector<Cue> cues_for(const View& view, Vec2 listener) {
    std::vector<Cue> cues;
    for (const Event& event : view.events) {
        if (const auto cue = cue_for(event, view.self, listener); cue && cue->gain >= faintest) {
            keep_loudest(cues, *cue);
        }
    }
    std::ranges::sort(cues, std::ranges::greater{}, &Cue::priority);
    return cues;
}

bool Heart::beats(const View& view) {
    const PlayerView* const self = view.find(view.self);
    const bool in_danger = self != nullptr && self->stance == Stance::standing && self->hp <= low_hp &&
                           view.outcome == Outcome::running;
    if (!in_danger || view.run != run_) {
        run_ = view.run;
        last_beat_tick_.reset();
    }
    if (!in_danger) {
        return false;
    }
    const double period = std::lerp(fastest_beat, slowest_beat, static_cast<double>(self->hp) / low_hp);
    if (last_beat_tick_ && std::abs(view.tick - *last_beat_tick_) < period) {
        return false;
    }
    last_beat_tick_ = view.tick;
    return true;
}

} // namespace buckshot::audio
