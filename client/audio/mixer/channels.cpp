#include "client/audio/mixer/channels.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace buckshot::audio {
namespace {

/// Up to this many background sounds play at full gain. Beyond that, their total power stays constant.
constexpr float max_full_gain_background = 2;
/// Ducking: a background sound that starts this soon after the player's shot is scaled by `duck_gain`.
constexpr Samples duck_time = 120ms;
constexpr float duck_gain = 0.5F;
/// A sound with `attenuates_on_repeat` gets quieter beyond this many repeats in about `repeat_decay_time`.
/// Otherwise the kill sounds in a horde would drown out the shots.
constexpr float max_full_gain_repeats = 2;
constexpr Seconds repeat_decay_time{0.8F};

} // namespace

bool Channels::History::started_within(Samples span, Samples now) const {
    return last_start && now - *last_start < span;
}

void Channels::History::add_start(Samples now) {
    repeats = 1 + repeats * std::exp(-Seconds(now - last_start.value_or(now)) / repeat_decay_time);
    last_start = now;
}

bool Channels::too_soon(const SoundRequest& request, Samples now) const {
    const History& history = (request.own ? own_ : others_)[static_cast<std::size_t>(request.sound)];
    return history.started_within(def(request.sound).min_interval, now);
}

std::optional<ChannelAssignment> Channels::admit(const SoundRequest& request, Samples length, Samples now) {
    History& history = (request.own ? own_ : others_)[static_cast<std::size_t>(request.sound)];
    MixerChannel* const channel = too_soon(request, now) ? nullptr : choose(request, now);
    if (channel == nullptr) {
        return std::nullopt;
    }
    history.add_start(now);
    *channel = {request, now + length};

    ChannelAssignment assignment{static_cast<int>(channel - channels_.data()), request.gain};
    if (request.priority() == Priority::background) {
        assignment.gain *= background_gain(now);
    } else if (def(request.sound).attenuates_on_repeat) {
        assignment.gain *= std::min(1.0F, max_full_gain_repeats / history.repeats);
    }
    return assignment;
}

/// Voice stealing: a sound at its voice limit replaces its own oldest voice. Otherwise it takes a free
/// channel, or else the lowest-priority channel if that priority is below its own. Null if there is none.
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
    return std::sqrt(max_full_gain_background /
                     std::max(static_cast<float>(playing), max_full_gain_background)) *
           (ducked ? duck_gain : 1);
}

} // namespace buckshot::audio
