#include "client/audio/game/monster_voices.hpp"

#include "client/audio/synth/song_parser.hpp"
#include "common/base/enum_array.hpp"

#include <fmt/core.h>

namespace buckshot::audio {
namespace {

struct DeedTraits {
    Deed deed;
    std::string_view id; ///< Its score's name in a monster's folder.
    Sound sound;
};

constexpr auto deeds = std::to_array<DeedTraits>({
    {Deed::spawn, "spawn", Sound::burrow},
    {Deed::warn, "warn", Sound::warn},
    {Deed::attack, "attack", Sound::attack},
    {Deed::jump, "jump", Sound::jump},
    {Deed::vanish, "vanish", Sound::vanish},
    {Deed::kill, "kill", Sound::kill},
});
static_assert(in_order(deeds, &DeedTraits::deed));

Sound common_sound(const MonsterTraits& monster, const DeedTraits& deed) {
    if (monster.role == Role::boss || monster.role == Role::ally) {
        return Sound::cry;
    }
    const float usual = traits(MonsterKind::spider).radius;
    if (deed.deed == Deed::kill && monster.radius != usual) {
        return monster.radius < usual ? Sound::kill_small : Sound::kill_large;
    }
    return deed.sound;
}

std::optional<Cue> find_voice(const MonsterTraits& monster, const DeedTraits& deed) {
    const auto own = find_effect(fmt::format("voices/{}/{}", monster.id, deed.id));
    if (!own && (!monster.hostile || monster.role == Role::shot)) {
        return std::nullopt;
    }
    return Cue{.sound = common_sound(monster, deed), .variant = own.value_or("")};
}

} // namespace

std::optional<Cue> voice_of(MonsterKind kind, Deed deed) {
    // Looked up once, since a horde asks hundreds of times in a frame.
    static const auto voices = [] {
        ByEnum<MonsterKind, ByEnum<Deed, std::optional<Cue>>> found;
        for (const MonsterTraits& monster : monster_kinds) {
            for (const DeedTraits& row : deeds) {
                found[monster.kind][row.deed] = find_voice(monster, row);
            }
        }
        return found;
    }();
    return voices[kind][deed];
}

} // namespace buckshot::audio
