#include "client/audio/mixer/channels.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace buckshot::audio {
namespace {

/// This many background sounds play at full strength. More share the same power.
constexpr float uncrowded = 2;
/// What others start just after the player's shot makes way for it.
constexpr Samples duck_time = 120ms;
constexpr float duck_gain = 0.5F;
/// A sound that tires is at full strength up to this many repeats in about `memory`. Without that, a
/// horde's kills would bury the shots that cause them.
constexpr float untiring_repeats = 2;
constexpr Seconds memory{0.8F};

} // namespace

bool Channels::History::started_within(Samples span, Samples now) const {
    return last_start && now - *last_start < span;
}

void Channels::History::add_start(Samples now) {
    repeats = 1 + repeats * std::exp(-Seconds(now - last_start.value_or(now)) / memory);
    last_start = now;
}

bool Channels::too_soon(const SoundRequest& request, Samples now) const {
    const History& history = (request.own ? own_ : others_)[static_cast<std::size_t>(request.sound)];
    return history.started_within(def(request.sound).gap, now);
}

std::optional<Placement> Channels::admit(const SoundRequest& request, Samples length, Samples now) {
    History& history = (request.own ? own_ : others_)[static_cast<std::size_t>(request.sound)];
    MixerChannel* const channel = too_soon(request, now) ? nullptr : choose(request, now);
    if (channel == nullptr) {
        return std::nullopt;
    }
    history.add_start(now);
    *channel = {request, now + length};

    Placement placement{static_cast<int>(channel - channels_.data()), request.gain};
    if (request.priority() == Priority::background) {
        placement.gain *= background_gain(now);
    } else if (def(request.sound).attenuates_on_repeat) {
        placement.gain *= std::min(1.0F, untiring_repeats / history.repeats);
    }
    return placement;
}

/// A sound with all its voices in use replaces its oldest. Otherwise it takes a free channel, or else
/// the one that matters least, if that matters less than it does.
Channels::MixerChannel* Channels::choose(const SoundRequest& request, Samples now) {
    MixerChannel* oldest = nullptr;
    int voices = 0;
    for (MixerChannel& channel : channels_) {
        if (channel.end > now && channel.request.sound == request.sound &&
            channel.request.own == request.own) {
            ++voices;
            oldest = oldest == nullptr || channel.end < oldest->end ? &channel : oldest;
        }
    }
    if (voices >= def(request.sound).voices) {
        return oldest;
    }
    MixerChannel& weakest = *std::ranges::min_element(channels_, {}, [now](const MixerChannel& channel) {
        return std::tuple(channel.end > now, channel.request.priority(), channel.end);
    });
    return weakest.end <= now || weakest.request.priority() < request.priority() ? &weakest : nullptr;
}

float Channels::background_gain(Samples now) const {
    const auto playing = std::ranges::count_if(channels_, [now](const MixerChannel& channel) {
        return channel.end > now && channel.request.priority() == Priority::background;
    });
    const bool ducked = own_[static_cast<std::size_t>(Sound::shot)].started_within(duck_time, now);
    return std::sqrt(uncrowded / std::max(static_cast<float>(playing), uncrowded)) * (ducked ? duck_gain : 1);
}

} // namespace buckshot::audio
