#include "client/audio/game/monster_voices.hpp"

#include "client/audio/synth/song_parser.hpp"
#include "common/base/enum_array.hpp"

#include <fmt/format.h>

namespace buckshot::audio {
namespace {

struct VoiceEventDef {
    VoiceEvent event;
    std::string_view id; ///< The song's file name in an entity type's voice folder.
    Sound sound;
};

constexpr auto voice_event_defs = std::to_array<VoiceEventDef>({
    {VoiceEvent::spawn, "spawn", Sound::burrow},
    {VoiceEvent::windup, "warn", Sound::windup},
    {VoiceEvent::attack, "attack", Sound::attack},
    {VoiceEvent::teleport, "jump", Sound::teleport},
    {VoiceEvent::despawn, "vanish", Sound::despawn},
    {VoiceEvent::kill, "kill", Sound::kill},
});
static_assert(in_order(voice_event_defs, &VoiceEventDef::event));

Sound default_voice_sound(const EntityDef& entity_def, const VoiceEventDef& voice_event) {
    if (entity_def.entity_class == EntityClass::boss || entity_def.entity_class == EntityClass::ally) {
        return Sound::cry;
    }
    const float spider_radius = def(EntityType::spider).radius;
    if (voice_event.event == VoiceEvent::kill && entity_def.radius != spider_radius) {
        return entity_def.radius < spider_radius ? Sound::kill_small : Sound::kill_large;
    }
    return voice_event.sound;
}

std::optional<SoundRequest> find_voice(const EntityDef& entity_def, const VoiceEventDef& voice_event) {
    const auto custom_song = find_effect(fmt::format("voices/{}/{}", entity_def.id, voice_event.id));
    if (!custom_song && (!entity_def.hostile || entity_def.entity_class == EntityClass::projectile)) {
        return std::nullopt;
    }
    return SoundRequest{.sound = default_voice_sound(entity_def, voice_event),
                        .variant = custom_song.value_or("")};
}

} // namespace

std::optional<SoundRequest> voice_of(EntityType type, VoiceEvent voice_event) {
    // Built once, because a horde causes hundreds of lookups in a frame.
    static const auto voices = [] {
        EnumArray<EntityType, EnumArray<VoiceEvent, std::optional<SoundRequest>>> found;
        for (const EntityDef& entity_def : entity_defs) {
            for (const VoiceEventDef& row : voice_event_defs) {
                found[entity_def.type][row.event] = find_voice(entity_def, row);
            }
        }
        return found;
    }();
    return voices[type][voice_event];
}

} // namespace buckshot::audio
