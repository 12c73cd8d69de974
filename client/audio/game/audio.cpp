#include "client/audio/game/audio.hpp"

#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/playlist.hpp"
#include "client/audio/game/status_sounds.hpp"
#include "client/audio/mixer/audio_device.hpp"
#include "client/audio/synth/song_parser.hpp"

namespace buckshot::audio {
namespace {

constexpr std::array menu_sounds{Sound::menu_move, Sound::menu_confirm, Sound::menu_back, Sound::menu_error,
                                 Sound::chat};
static_assert(menu_sounds.size() == static_cast<std::size_t>(MenuSound::count));

/// Squared, so that half way sounds about half as loud.
float slider_gain(float position) {
    return position > 0 ? std::min(position * position, 1.0F) : 0;
}

} // namespace

struct Audio::State {
    std::unique_ptr<Device> device = Device::open();
    Heart heart;
    ShieldHum shield;
    std::optional<std::string> tune;
};

Audio::Audio() : state_(std::make_unique<State>()) {}

Audio::~Audio() = default;

bool Audio::has_device() const {
    return state_->device != nullptr;
}

void Audio::hear(const View& view, Vec2 listener) {
    if (!has_device()) {
        return;
    }
    if (state_->heart.beats(view)) {
        state_->device->play({Sound::heartbeat});
    }
    if (const auto hum = state_->shield.sounds_in(view)) {
        state_->device->play({*hum});
    }
    for (const Cue& cue : cues_for(view, listener)) {
        state_->device->play(cue);
    }
}

void Audio::play(MenuSound sound) {
    if (has_device()) {
        state_->device->play({menu_sounds.at(static_cast<std::size_t>(sound))});
    }
}

void Audio::accompany(const View& view) {
    if (const auto tune = tune_for(view)) {
        play_tune(*tune);
    } else {
        stop_tune();
    }
}

void Audio::play_tune(std::string_view name) {
    if (state_->tune == name) {
        return;
    }
    // Loaded even with no device, so that a wrong name fails on every machine.
    auto tune = std::make_unique<Synth>(load_tune(name), Repeat::forever);
    state_->tune = name;
    if (has_device()) {
        state_->device->jukebox().change_to(std::move(tune));
    }
}

void Audio::stop_tune() {
    if (state_->tune && has_device()) {
        state_->device->jukebox().change_to(nullptr);
    }
    state_->tune.reset();
}

void Audio::set_volumes(Volumes volumes) {
    if (has_device()) {
        state_->device->set_gains(slider_gain(volumes.master), slider_gain(volumes.effects));
        state_->device->jukebox().set_gain(slider_gain(volumes.music));
    }
}

} // namespace buckshot::audio
