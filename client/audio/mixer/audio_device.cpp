#include "client/audio/mixer/audio_device.hpp"

#include "client/audio/synth/song_parser.hpp"

#include <SDL.h>

namespace buckshot::audio {
namespace {

std::span<StereoSample> as_samples(void* stream, int bytes) {
    return {static_cast<StereoSample*>(stream), static_cast<std::size_t>(bytes) / sizeof(StereoSample)};
}

/// Rounds up, so that only a gain of 0 is silent.
Uint8 to_level(float gain, int full) {
    return static_cast<Uint8>(std::ceil(gain * static_cast<float>(full)));
}

using Library = std::unique_ptr<void, void (*)(void*)>;

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// Suppresses the page of errors that ALSA prints on stderr when there is no sound card. The effect lasts
/// as long as the returned handle or SDL keeps ALSA loaded. Does nothing on a system without ALSA.
Library silence_alsa() {
    using SetHandler = int (*)(decltype(&ignore_alsa_error));
    Library alsa(SDL_LoadObject("libasound.so.2"), SDL_UnloadObject);
    if (void* const set_handler =
            alsa ? SDL_LoadFunction(alsa.get(), "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<SetHandler>(set_handler)(ignore_alsa_error);
    }
    return alsa;
}

} // namespace

std::unique_ptr<AudioDevice> AudioDevice::open() {
    const Library alsa = silence_alsa();
    // SDL_mixer has one set of channels for the whole process.
    if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return nullptr;
    }
    // Floats can sum past full scale without clipping before the limiter sees them.
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return nullptr;
    }
    std::unique_ptr<AudioDevice> device(new AudioDevice);
    device->start();
    return device;
}

void AudioDevice::start() {
    silent_chunk_.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(silence_.data()), sizeof silence_));
    Mix_AllocateChannels(Channels::count);
    Mix_HookMusic(
        [](void* self, Uint8* stream, int bytes) {
            static_cast<AudioDevice*>(self)->music_.render(as_samples(stream, bytes));
        },
        this);
    Mix_SetPostMix(
        [](void* self, Uint8* stream, int bytes) {
            AudioDevice& device = *static_cast<AudioDevice*>(self);
            const std::span<StereoSample> samples = as_samples(stream, bytes);
            device.limiter_.apply(samples, device.master_gain_);
            device.frames_mixed_ += std::ssize(samples);
        },
        this);
}

AudioDevice::~AudioDevice() {
    Mix_SetPostMix(nullptr, nullptr);
    Mix_HookMusic(nullptr, nullptr);
    Mix_HaltChannel(-1);
    silent_chunk_.reset();
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Variation AudioDevice::next_variation(Sound sound) {
    std::size_t& last = last_variations_[static_cast<std::size_t>(sound)];
    if (def(sound).varies) {
        last = (last + 1 + random_.next_int(effect_variations.size() - 1)) %
               effect_variations.size(); // Never the same one twice in a row.
    }
    return effect_variations[last];
}

void AudioDevice::play(const SoundRequest& request) {
    const Samples now(frames_mixed_.load());
    if (channels_.too_soon(request, now)) {
        return; // Most requests in a fight end here, so check before parsing the song.
    }
    Song song = load_effect(request.song());
    const Samples length = sounding_length(song);
    const auto assignment = channels_.admit(request, length, now);
    if (!assignment) {
        return;
    }
    const int channel = assignment->channel;
    Mix_HaltChannel(channel);
    // SDL_mixer leaves effects registered if the channel's last loop ended exactly at the end of a buffer.
    Mix_UnregisterAllEffects(channel);

    Synth& synth = synths_[static_cast<std::size_t>(channel)].emplace(std::move(song), Repeat::once,
                                                                      next_variation(request.sound));
    // Effects run in the order of registration, so the synth must come before the panning.
    Mix_RegisterEffect(
        channel,
        [](int /*channel*/, void* stream, int bytes, void* source) {
            static_cast<Synth*>(source)->render(as_samples(stream, bytes));
        },
        nullptr, &synth);
    const StereoSample gains = pan_gains(assignment->gain, request.pan);
    Mix_SetPanning(channel, to_level(gains.left, SDL_MAX_UINT8), to_level(gains.right, SDL_MAX_UINT8));
    Mix_PlayChannel(channel, silent_chunk_.get(), static_cast<int>(length.count() / buffer_frames));
}

void AudioDevice::set_gains(float master, float effects) {
    master_gain_ = master;
    Mix_Volume(-1, to_level(effects, MIX_MAX_VOLUME));
}

} // namespace buckshot::audio
