#include "client/audio/game/audio.hpp"

#include "client/audio/game/build_sounds.hpp"
#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/listeners.hpp"
#include "client/audio/game/objective_start.hpp"
#include "client/audio/game/ongoing_sounds.hpp"
#include "client/audio/game/playlist.hpp"
#include "client/audio/game/status_sounds.hpp"
#include "client/audio/mixer/audio_device.hpp"
#include "client/audio/synth/song_parser.hpp"

namespace buckshot::audio {
namespace {

constexpr Duration device_retry_interval = 2s;

/// Squared, so that half way sounds about half as loud.
float slider_gain(float position) {
    return position > 0 ? std::min(position * position, 1.0F) : 0;
}

} // namespace

struct Audio::Impl {
    std::unique_ptr<AudioDevice> device = AudioDevice::open();
    LowHpHeartbeat heartbeat;
    ShieldHum shield;
    ChargeWhine charge;
    OngoingSounds ongoing;
    ObjectiveStart objective_start;
    std::optional<std::string> tune;
    Volumes volumes;
    Instant next_try;
};

Audio::Audio() : impl_(std::make_unique<Impl>()) {}

Audio::~Audio() = default;

bool Audio::has_device() const {
    return impl_->device != nullptr;
}

void Audio::close_device() {
    impl_->device.reset();
}

void Audio::look_for_device(Instant now) {
    if (has_device() || now < impl_->next_try) {
        return;
    }
    impl_->next_try = now + device_retry_interval;
    impl_->device = AudioDevice::open();
    set_volumes(impl_->volumes);
    if (has_device() && impl_->tune) {
        impl_->device->music().change_to(std::make_unique<Synth>(load_tune(*impl_->tune), Repeat::forever));
    }
}

void Audio::play_events(const View& view) {
    if (!has_device()) {
        return;
    }
    if (impl_->heartbeat.beats(view)) {
        impl_->device->play({.sound = Sound::heartbeat,
                             .pan = Listeners(view).own_pan_of(weakest_local_player(view)->position)});
    }
    if (const auto hum = impl_->shield.next_sound(view)) {
        impl_->device->play({*hum});
    }
    if (impl_->objective_start.detect(view)) {
        impl_->device->play({Sound::objective_begun});
    }
    for (const SoundRequest& request : sounds_for_events(view)) {
        impl_->device->play(request);
    }
    for (const SoundRequest& request : impl_->charge.next_sounds(view)) {
        impl_->device->play(request);
    }
    for (const SoundRequest& request : impl_->ongoing.next_sounds(view)) {
        impl_->device->play(request);
    }
}

void Audio::play(Sound sound) {
    if (has_device()) {
        impl_->device->play({sound});
    }
}

void Audio::update_music(const View& view) {
    if (const auto tune = tune_for(view)) {
        play_tune(*tune);
    } else {
        stop_tune();
    }
}

void Audio::play_tune(std::string_view name) {
    if (impl_->tune == name) {
        return;
    }
    // Loaded even with no device, so that a wrong name fails on every machine.
    auto tune = std::make_unique<Synth>(load_tune(name), Repeat::forever);
    impl_->tune = name;
    if (has_device()) {
        impl_->device->music().change_to(std::move(tune));
    }
}

void Audio::stop_tune() {
    if (impl_->tune && has_device()) {
        impl_->device->music().change_to(nullptr);
    }
    impl_->tune.reset();
}

void Audio::set_volumes(Volumes volumes) {
    impl_->volumes = volumes;
    if (has_device()) {
        impl_->device->set_gains(slider_gain(volumes.master), slider_gain(volumes.effects));
        impl_->device->music().set_gain(slider_gain(volumes.music));
    }
}

} // namespace buckshot::audio
