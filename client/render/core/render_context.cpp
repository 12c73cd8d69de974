#include "client/render/core/render_context.hpp"

namespace buckshot::render {
namespace {

void note(PlayerCues& cues, const Event& event, SceneTime now) {
    switch (event.kind) {
    case EventKind::shot: cues.shot = now; break;
    case EventKind::hit: cues.hit = now; break;
    case EventKind::reloaded: cues.reloaded = now; break;
    case EventKind::cocooned: cues.cocooned = now; break;
    case EventKind::pickup:
        cues.grew = event.number == static_cast<std::uint32_t>(Item::mushroom) ? now : cues.grew;
        break;
    case EventKind::bite:
        cues.bitten = now;
        cues.bitten_from = event.angle.unit();
        break;
    default: break;
    }
}

void match_roster(std::vector<PlayerCues>& players, const View& view) {
    std::erase_if(players, [&](const PlayerCues& cues) { return view.find(cues.id) == nullptr; });
    for (const PlayerView& player : view.players) {
        if (std::ranges::find(players, player.id, &PlayerCues::id) == players.end()) {
            players.push_back({.id = player.id});
        }
    }
}

/// Bosses, their parts and lights each look at all the others as they are drawn. No true fight has nearly
/// this many, but a faulty server could stall the client with thousands.
void drop_excess(std::vector<MonsterView>& monsters) {
    int bosses = 0;
    int others = 0;
    std::erase_if(monsters, [&](const MonsterView& monster) {
        const MonsterTraits& kind = traits(monster.kind);
        if (kind.role == Role::boss) {
            return ++bosses > most_bosses_drawn;
        }
        return (kind.role == Role::part || kind.light > 0) && ++others > most_parts_and_lights_drawn;
    });
}

} // namespace

bool Moment::advance(const View& next, Seconds elapsed) {
    now += elapsed;
    const bool another_run = next.run != view.run || next.seed != view.seed;
    if (another_run) {
        players.clear();
        wave_began = run_seen = now;
        scored = paid = life_lost = quaked = long_ago;
    } else {
        scored = next.score > view.score ? now : scored;
        paid = next.coins > view.coins ? now : paid;
    }

    view = next;
    drop_excess(view.monsters);

    match_roster(players, view);
    for (const Event& event : view.events) {
        if (event.kind == EventKind::wave) {
            wave_began = now;
        } else if (event.kind == EventKind::boss) {
            quaked = now;
        } else if (event.kind == EventKind::boss_down) {
            quaked = now + boss_throes;
        }
        if (event.kind == EventKind::life_lost &&
            (event.player == PlayerId::none || event.player == view.self)) {
            life_lost = now;
            lives_left = static_cast<int>(std::min<std::uint32_t>(event.number, Situation::max_lives));
        }
        if (const auto cues = std::ranges::find(players, event.player, &PlayerCues::id);
            cues != players.end()) {
            note(*cues, event, now);
        }
    }
    return another_run;
}

PlayerCues Moment::cues(PlayerId id) const {
    const auto found = std::ranges::find(players, id, &PlayerCues::id);
    return found == players.end() ? PlayerCues{} : *found;
}

std::optional<float> Moment::left_by_rewind() const {
    return view.situation.rewind_left > 0 ? std::optional(1 - view.situation.rewind()) : std::nullopt;
}

float Moment::alarm() const {
    const PlayerView* player = self();
    if (player == nullptr || player->stance != Stance::standing || player->hp > low_hp) {
        return 0;
    }
    constexpr float between_beats = 0.4F;
    return std::max(between_beats, 1 - 1.5F * cycle(now, 800ms));
}

} // namespace buckshot::render
