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

bool Channels::too_soon(const Cue& cue, Samples now) const {
    const History& history = (cue.own ? own_ : others_)[static_cast<std::size_t>(cue.sound)];
    return history.started_within(traits(cue.sound).gap, now);
}

std::optional<Placement> Channels::admit(const Cue& cue, Samples length, Samples now) {
    History& history = (cue.own ? own_ : others_)[static_cast<std::size_t>(cue.sound)];
    Channel* const channel = too_soon(cue, now) ? nullptr : choose(cue, now);
    if (channel == nullptr) {
        return std::nullopt;
    }
    history.add_start(now);
    *channel = {cue, now + length};

    Placement placement{static_cast<int>(channel - channels_.data()), cue.gain};
    if (cue.priority() == Priority::background) {
        placement.gain *= background_gain(now);
    } else if (traits(cue.sound).tires) {
        placement.gain *= std::min(1.0F, untiring_repeats / history.repeats);
    }
    return placement;
}

/// A sound with all its voices in use replaces its oldest. Otherwise it takes a free channel, or else
/// the one that matters least, if that matters less than it does.
Channels::Channel* Channels::choose(const Cue& cue, Samples now) {
    Channel* oldest = nullptr;
    int voices = 0;
    for (Channel& channel : channels_) {
        if (channel.end > now && channel.cue.sound == cue.sound && channel.cue.own == cue.own) {
            ++voices;
            oldest = oldest == nullptr || channel.end < oldest->end ? &channel : oldest;
        }
    }
    if (voices >= traits(cue.sound).voices) {
        return oldest;
    }
    Channel& least = *std::ranges::min_element(channels_, {}, [now](const Channel& channel) {
        return std::tuple(channel.end > now, channel.cue.priority(), channel.end);
    });
    return least.end <= now || least.cue.priority() < cue.priority() ? &least : nullptr;
}

float Channels::background_gain(Samples now) const {
    const auto playing = std::ranges::count_if(channels_, [now](const Channel& channel) {
        return channel.end > now && channel.cue.priority() == Priority::background;
    });
    const bool ducked = own_[static_cast<std::size_t>(Sound::shot)].started_within(duck_time, now);
    return std::sqrt(uncrowded / std::max(static_cast<float>(playing), uncrowded)) * (ducked ? duck_gain : 1);
}

} // namespace buckshot::audio
