#include "client/audio/mixer/audio_device.hpp"

#include "client/audio/synth/song_parser.hpp"

#include <SDL.h>

namespace buckshot::audio {
namespace {

std::span<Frame> as_frames(void* stream, int bytes) {
    return {static_cast<Frame*>(stream), static_cast<std::size_t>(bytes) / sizeof(Frame)};
}

/// Rounds up, so that only 0 is silent.
Uint8 to_level(float gain, int full) {
    return static_cast<Uint8>(std::ceil(gain * static_cast<float>(full)));
}

using Library = std::unique_ptr<void, void (*)(void*)>;

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// With no sound card, ALSA prints a page of its internals on stderr. This stops it, for as long as the
/// returned library or SDL keeps it loaded. Where there is no ALSA, it does nothing.
Library hush_alsa() {
    using SetHandler = int (*)(decltype(&ignore_alsa_error));
    Library alsa(SDL_LoadObject("libasound.so.2"), SDL_UnloadObject);
    if (void* const set_handler =
            alsa ? SDL_LoadFunction(alsa.get(), "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<SetHandler>(set_handler)(ignore_alsa_error);
    }
    return alsa;
}

} // namespace

std::unique_ptr<Device> Device::open() {
    const Library alsa = hush_alsa();
    // SDL_mixer has one set of channels for the whole process.
    if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return nullptr;
    }
    // Floats can sum past full scale without clipping before the limiter sees them.
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return nullptr;
    }
    std::unique_ptr<Device> device(new Device);
    device->start();
    return device;
}

void Device::start() {
    silent_chunk_.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(silence_.data()), sizeof silence_));
    Mix_AllocateChannels(Channels::count);
    Mix_HookMusic([](void* self, Uint8* stream,
                     int bytes) { static_cast<Device*>(self)->jukebox_.render(as_frames(stream, bytes)); },
                  this);
    Mix_SetPostMix(
        [](void* self, Uint8* stream, int bytes) {
            Device& device = *static_cast<Device*>(self);
            const std::span<Frame> frames = as_frames(stream, bytes);
            device.limiter_.apply(frames, device.master_gain_);
            device.frames_mixed_ += std::ssize(frames);
        },
        this);
}

Device::~Device() {
    Mix_SetPostMix(nullptr, nullptr);
    Mix_HookMusic(nullptr, nullptr);
    Mix_HaltChannel(-1);
    silent_chunk_.reset();
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Take Device::next_take(Sound sound) {
    std::size_t& last = last_takes_[static_cast<std::size_t>(sound)];
    if (traits(sound).varies) {
        last = (last + 1 + random_.below(effect_takes.size() - 1)) % effect_takes.size(); // Any but the last.
    }
    return effect_takes[last];
}

void Device::play(const Cue& cue) {
    const Samples now(frames_mixed_.load());
    if (channels_.too_soon(cue, now)) {
        return; // As most are in a fight, so it is worth knowing before the score is parsed.
    }
    Score score = load_effect(cue.score());
    const Samples length = sounding_length(score);
    const auto placement = channels_.admit(cue, length, now);
    if (!placement) {
        return;
    }
    const int channel = placement->channel;
    Mix_HaltChannel(channel);
    // SDL_mixer leaves these on a channel whose last loop ended with a buffer.
    Mix_UnregisterAllEffects(channel);

    Synth& synth = synths_[static_cast<std::size_t>(channel)].emplace(std::move(score), Repeat::once,
                                                                      next_take(cue.sound));
    // They run in this order: first the sound, then its panning.
    Mix_RegisterEffect(
        channel,
        [](int /*channel*/, void* stream, int bytes, void* source) {
            static_cast<Synth*>(source)->render(as_frames(stream, bytes));
        },
        nullptr, &synth);
    const Frame gains = ear_gains(placement->gain, cue.pan);
    Mix_SetPanning(channel, to_level(gains.left, SDL_MAX_UINT8), to_level(gains.right, SDL_MAX_UINT8));
    Mix_PlayChannel(channel, silent_chunk_.get(), static_cast<int>(length.count() / buffer_frames));
}

void Device::set_gains(float master, float effects) {
    master_gain_ = master;
    Mix_Volume(-1, to_level(effects, MIX_MAX_VOLUME));
}

} // namespace buckshot::audio
