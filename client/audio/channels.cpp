#include "client/audio/channels.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace buckshot::audio {
namespace {

/// This many background sounds play at full strength. More share the same power.
constexpr float uncrowded = 3;
/// What others start just after the player's shot makes way for it.
constexpr Samples duck_time = 120ms;
constexpr float duck_gain = 0.5F;

} // namespace

std::optional<Placement> Channels::admit(const Cue& cue, Samples length, Samples now) {
    std::optional<Samples>& last_start = starts_[static_cast<std::size_t>(cue.sound)][cue.own ? 1 : 0];
    if (last_start && now - *last_start < traits(cue.sound).gap) {
        return std::nullopt;
    }
    Channel* const channel = choose(cue, now);
    if (channel == nullptr) {
        return std::nullopt;
    }
    last_start = now;
    *channel = {cue, now + length};
    const float gain = cue.priority() == Priority::background ? background_gain(now) : 1;
    return Placement{static_cast<int>(channel - channels_.data()), cue.gain * gain};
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
    const std::optional<Samples>& own_shot = starts_[static_cast<std::size_t>(Sound::shot)].back();
    const bool ducked = own_shot && now - *own_shot < duck_time;
    return std::sqrt(uncrowded / std::max(static_cast<float>(playing), uncrowded)) * (ducked ? duck_gain : 1);
}

} // namespace buckshot::audio
