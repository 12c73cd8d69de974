#include "client/audio/game/monster_voices.hpp"

#include "client/audio/synth/song_parser.hpp"
#include "common/base/enum_array.hpp"

#include <fmt/format.h>

namespace buckshot::audio {
namespace {

struct VoiceEventDef {
    VoiceEvent deed;
    std::string_view id; ///< Its score's name in a monster's folder.
    Sound sound;
};

constexpr auto deeds = std::to_array<VoiceEventDef>({
    {VoiceEvent::spawn, "spawn", Sound::burrow},
    {VoiceEvent::windup, "warn", Sound::windup},
    {VoiceEvent::attack, "attack", Sound::attack},
    {VoiceEvent::teleport, "jump", Sound::teleport},
    {VoiceEvent::despawn, "vanish", Sound::despawn},
    {VoiceEvent::kill, "kill", Sound::kill},
});
static_assert(in_order(deeds, &VoiceEventDef::deed));

Sound common_sound(const EntityDef& entity_def, const VoiceEventDef& voice_event) {
    if (entity_def.entity_class == EntityClass::boss || entity_def.entity_class == EntityClass::ally) {
        return Sound::cry;
    }
    const float usual = def(EntityType::spider).radius;
    if (voice_event.deed == VoiceEvent::kill && entity_def.radius != usual) {
        return entity_def.radius < usual ? Sound::kill_small : Sound::kill_large;
    }
    return voice_event.sound;
}

std::optional<SoundRequest> find_voice(const EntityDef& entity_def, const VoiceEventDef& voice_event) {
    const auto own = find_effect(fmt::format("voices/{}/{}", entity_def.id, voice_event.id));
    if (!own && (!entity_def.hostile || entity_def.entity_class == EntityClass::projectile)) {
        return std::nullopt;
    }
    return SoundRequest{.sound = common_sound(entity_def, voice_event), .variant = own.value_or("")};
}

} // namespace

std::optional<SoundRequest> voice_of(EntityType type, VoiceEvent voice_event) {
    // Looked up once, since a horde asks hundreds of times in a frame.
    static const auto voices = [] {
        EnumArray<EntityType, EnumArray<VoiceEvent, std::optional<SoundRequest>>> found;
        for (const EntityDef& entity_def : entity_defs) {
            for (const VoiceEventDef& row : deeds) {
                found[entity_def.type][row.deed] = find_voice(entity_def, row);
            }
        }
        return found;
    }();
    return voices[type][voice_event];
}

} // namespace buckshot::audio
