#include "client/audio/game/ongoing_sounds.hpp"

#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/monster_voices.hpp"

namespace buckshot::audio {
namespace {

/// Something that an entity does audibly.
struct Activity {
    EntityType type;
    std::optional<Pose> pose; ///< If empty, it is heard while it moves.
    Ticks period;
    /// If empty, its wind-up voice. Such a type appears already winding up, and so has no `windup` event.
    std::optional<Sound> sound{};

    [[nodiscard]] bool is_done_by(const EntityView& entity) const {
        return entity.type == type && (pose ? entity.appearance.pose == *pose : entity.velocity != Vec2{});
    }
};

constexpr auto audible_activities = std::to_array<Activity>({
    {EntityType::runaway_cart, Pose::attacking, to_ticks(300ms), Sound::cart_rumble},
    {EntityType::cart, {}, to_ticks(650ms), Sound::cart_creak},
    {EntityType::villager, Pose::attacking, to_ticks(300ms), Sound::cutting},
    {EntityType::beacon, Pose::attacking, to_ticks(750ms), Sound::kindling},
    {EntityType::shrine, Pose::windup, to_ticks(500ms), Sound::shrine_hum},
    {EntityType::spikes, Pose::windup, to_ticks(700ms)},
    {EntityType::chess_piece, Pose::windup, to_ticks(600ms)},
});

/// A beacon's note rises through these as it is lit.
constexpr std::array<std::string_view, 3> kindling_songs{"objectives/kindling", "objectives/kindling_2",
                                                         "objectives/kindling_3"};

// Both are shorter than their sounds, so that the repeats overlap.
constexpr Ticks crackle_period = to_ticks(450ms);
constexpr Ticks rain_period = to_ticks(500ms);

std::optional<SoundRequest> activity_sound(const Activity& activity, const EntityView& entity) {
    if (!activity.sound) {
        return voice_of(entity.type, VoiceEvent::windup);
    }
    SoundRequest request{*activity.sound};
    if (request.sound == Sound::kindling) {
        const std::size_t stage = entity.appearance.variant * kindling_songs.size() / fixture_progress_steps;
        request.variant = kindling_songs[std::min(stage, kindling_songs.size() - 1)];
    }
    return request;
}

const EntityView* nearest_doing(const Activity& activity, const View& view, const Listeners& listeners) {
    const EntityView* nearest = nullptr;
    for (const EntityView& entity : view.entities) {
        if (activity.is_done_by(entity) &&
            (nearest == nullptr ||
             listeners.distance_to(entity.position) < listeners.distance_to(nearest->position))) {
            nearest = &entity;
        }
    }
    return nearest;
}

std::optional<Vec2> nearest_fire(const Terrain& terrain, const Listeners& listeners) {
    std::optional<Vec2> nearest;
    for (std::size_t index = 0; index < terrain.cells().size(); ++index) {
        const Vec2 centre = TilePos::of(index).centre();
        if (terrain.cells()[index].tile == Tile::fire &&
            (!nearest || listeners.distance_to(centre) < listeners.distance_to(*nearest))) {
            nearest = centre;
        }
    }
    return nearest;
}

} // namespace

std::vector<SoundRequest> OngoingSounds::next_sounds(const View& view) {
    static_assert(audible_activities.size() == activity_count);
    std::vector<SoundRequest> requests;
    if (view.outcome != Outcome::running) {
        return requests;
    }
    const Listeners listeners(view);
    const auto add = [&](const std::optional<SoundRequest>& request, std::optional<Vec2> position) {
        if (const auto heard =
                request && position ? heard_from(*request, *position, listeners) : std::nullopt) {
            requests.push_back(*heard);
        }
    };
    // Only the campaign has these entities, and a horde is too large to search for nothing.
    for (std::size_t i = 0; i < activity_count && view.mode == Mode::campaign; ++i) {
        const Activity& activity = audible_activities[i];
        if (const EntityView* const entity = nearest_doing(activity, view, listeners); entity == nullptr) {
            activities_[i].beats(view, std::nullopt);
        } else if (activities_[i].beats(view, activity.period)) {
            add(activity_sound(activity, *entity), entity->position);
        }
    }
    if (fire_.beats(view, crackle_period)) {
        add(SoundRequest{Sound::fire}, nearest_fire(view.terrain, listeners));
    }
    if (rain_.beats(view, rain_period) && view.match_state.road_rules().wind > 0) {
        requests.push_back({.sound = Sound::rain, .gain = def(Sound::rain).others_gain});
    }
    return requests;
}

} // namespace buckshot::audio
