#include "client/audio/device.hpp"

#include "client/audio/score_parser.hpp"

#include <SDL.h>

namespace buckshot::audio {
namespace {

/// 11 ms: a shot is heard with its flash.
constexpr int buffer_frames = 512;

std::span<Frame> as_frames(Uint8* stream, int bytes) {
    return {reinterpret_cast<Frame*>(stream), static_cast<std::size_t>(bytes) / sizeof(Frame)};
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
    for (const SoundTraits& sound : sounds) {
        effects_.push_back(record(sound));
    }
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
    effects_.clear();
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Device::Effect Device::record(const SoundTraits& sound) {
    const Score score = load_effect(sound.id);
    Effect effect;
    for (const Take take : std::span(effect_takes).first(sound.varies ? effect_takes.size() : 1)) {
        std::vector<Frame> frames = render(score, take);
        Mix_Chunk* const chunk = Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(frames.data()),
                                                   static_cast<Uint32>(std::span(frames).size_bytes()));
        effect.takes.push_back({std::move(frames), {chunk, Mix_FreeChunk}});
    }
    return effect;
}

void Device::play(const Cue& cue) {
    Effect& effect = effects_[static_cast<std::size_t>(cue.sound)];
    const Samples length(effect.takes.front().frames.size());
    const auto placement = channels_.admit(cue, length, Samples(frames_mixed_.load()));
    if (!placement) {
        return;
    }
    if (const std::size_t takes = effect.takes.size(); takes > 1) {
        effect.last_take = (effect.last_take + 1 + random_.below(takes - 1)) % takes; // Any but the last.
    }
    // Ending a sound clears its channel's panning, so that has to come first.
    Mix_HaltChannel(placement->channel);
    const Frame gains = ear_gains(placement->gain, cue.pan);
    Mix_SetPanning(placement->channel, to_level(gains.left, SDL_MAX_UINT8),
                   to_level(gains.right, SDL_MAX_UINT8));
    Mix_PlayChannel(placement->channel, effect.takes[effect.last_take].chunk.get(), 0);
}

void Device::set_gains(float master, float effects) {
    master_gain_ = master;
    Mix_Volume(-1, to_level(effects, MIX_MAX_VOLUME));
}

} // namespace buckshot::audio
