#include "server/sim/commands.hpp"

#include "server/sim/builds/choices.hpp"
#include "server/sim/builds/offers.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/modes/campaign/checkpoint.hpp"
#include "server/sim/modes/campaign/roads.hpp"
#include "server/sim/systems/players.hpp"

namespace buckshot::sim {

namespace {

PlayerId subject_of(const GoOn& /*command*/) {
    return PlayerId::none;
}

PlayerId subject_of(const auto& command) {
    return command.player;
}

} // namespace

bool can_go_on(const World& world) {
    return world.outcome == Outcome::won && !all_are_down(world) && game_mode_of(world).go_on != nullptr;
}

void apply_command(World& world, const Command& command, Events& events) {
    const PlayerId id = std::visit([](const auto& any) { return subject_of(any); }, command);
    Player* const player = world.find(id);
    if (std::holds_alternative<GoOn>(command) && can_go_on(world)) {
        world.outcome = Outcome::running;
        game_mode_of(world).go_on(world, events);
    } else if (player == nullptr) {
        if (const auto* const add = std::get_if<AddPlayer>(&command);
            add != nullptr && world.players.size() < tuning::max_players) {
            add_late_joiner(world, id, events, add->beside);
        }
    } else if (std::holds_alternative<RemovePlayer>(command)) {
        std::erase_if(world.players, [id](const Player& each) { return each.id == id; });
    } else if (const auto* const set_away = std::get_if<SetAway>(&command)) {
        player->away = set_away->away;
    } else if (const auto* const share = std::get_if<ShareScreen>(&command)) {
        player->screen_owner = share->owner;
    } else if (const auto* const purchase = std::get_if<Purchase>(&command);
               purchase != nullptr && player->stall) {
        player->order = purchase->order;
    } else if (const auto* const kit = std::get_if<Equip>(&command)) {
        equip(world, *player, kit->loadout, kit->locked_relics);
    } else if (const auto* const answer = std::get_if<MakePick>(&command)) {
        apply_pick(world, *player, answer->pick, events);
    } else if (const auto* const vote = std::get_if<CastRoadVote>(&command)) {
        cast_road_vote(world, *player, vote->road);
    } else if (const auto* const restore = std::get_if<RestorePlayer>(&command);
               restore != nullptr && world.settings.mode == Mode::campaign) {
        restore_player(world, *player, restore->saved);
    } else if (const auto* const health = std::get_if<RestoreHealth>(&command)) {
        player->hp = health->hp;
        player->cocoon_left = health->cocoon_left;
        player->lives = health->lives;
        player->out = health->out;
    }
}

} // namespace buckshot::sim
