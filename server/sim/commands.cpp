#include "server/sim/commands.hpp"

#include "server/sim/modes/campaign/checkpoint.hpp"
#include "server/sim/modes/campaign/roads.hpp"
#include "server/sim/systems/players.hpp"

namespace buckshot::sim {

void apply_command(World& world, const Command& command, Events& events) {
    const PlayerId id = std::visit([](const auto& any) { return any.player; }, command);
    Player* const player = world.find(id);
    if (player == nullptr) {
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
