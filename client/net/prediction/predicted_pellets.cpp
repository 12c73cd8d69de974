#include "client/net/prediction/predicted_pellets.hpp"

namespace buckshot {
namespace {

constexpr std::size_t max_pellets = 4096;
/// A monster is drawn a little off its true place, so a graze is left for the server to judge:
/// a kill that shows late is better than one that is taken back.
constexpr float graze = 1.5F;

} // namespace

void ShownPellets::fire(const Event& shot, const Loadout& loadout, Seed seed) {
    if (pellets_.size() < max_pellets) {
        scatter(shot, loadout, seed, 0, pellets_);
    }
}

void ShownPellets::step(const View& view, Tick tick, ShownMonsters& monsters, Events& events) {
    std::erase_if(pellets_, [](const Pellet& pellet) { return pellet.spent(); });
    if (pellets_.empty()) {
        return;
    }
    const float ahead = static_cast<float>(tick - view.tick) * tick_seconds;
    grid_.fill(view.monsters.size(), [&](std::size_t i) {
        const MonsterView& monster = view.monsters[i];
        return Grid::Entry{monster.id, monster.position + monster.velocity * ahead,
                           traits(monster.kind).radius - graze};
    });
    const auto can_be_hit = [&](MonsterId id) {
        const MonsterView* const monster = monsters.find_living(id);
        return monster != nullptr && traits(monster->kind).hurtable && std::ranges::count(passed_, id) == 0;
    };
    for (Pellet& pellet : pellets_) {
        passed_.clear();
        bend(pellet, {view.fields, static_cast<Tick>(view.tick) - tick});
        fly(pellet, grid_, can_be_hit, [&](const Grid::Entry& target) {
            const MonsterView& monster = *monsters.find_living(target.id);
            const int damage = pellet.payload.damage();
            if (monster.guise.stops(pellet.direction)) {
                events.push_back(strike_event(EventKind::glance, pellet, target, monster.kind, tick));
                events.back().position = pellet.position;
                return Strike::glanced;
            }
            if (pellet.owner != view.self || pellet.shot == 0) {
                passed_.push_back(target.id);
                return monster.hp <= damage ? Strike::killed : Strike::wounded;
            }
            events.push_back(strike_event(EventKind::hit, pellet, target, monster.kind, tick));
            if (!monsters.predict_hit(target.id, damage)) {
                return Strike::wounded;
            }
            events.push_back(strike_event(EventKind::kill, pellet, target, monster.kind, tick));
            return Strike::killed;
        });
    }
}

void ShownPellets::draw(float into_tick, std::vector<PelletView>& pellets) const {
    pellets.clear();
    const float behind = (1 - std::max(into_tick, 0.0F)) * pellet_step;
    for (const Pellet& pellet : pellets_) {
        pellets.push_back({pellet.position - pellet.direction * behind, pellet.direction, pellet.owner,
                           pellet.flown / pellet.range, pellet.payload});
    }
}

} // namespace buckshot
