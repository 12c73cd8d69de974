// The members of GameClient that ask something of the server.

#include "client/net/game_client_impl.hpp"

namespace buckshot {
namespace {

/// The view size is rounded up in steps of this, so camera look-ahead does not send a message every frame.
constexpr float view_size_step = 32;

/// Leaves zero and the standard view as they are.
Vec2 rounded_up(Vec2 size) {
    const auto in_steps = [](float length, float standard) {
        return length > 0 ? standard + std::ceil((length - standard) / view_size_step) * view_size_step : 0;
    };
    return tuning::world.clamp(
        {in_steps(size.x, tuning::standard_view.x), in_steps(size.y, tuning::standard_view.y)});
}

} // namespace

void GameClient::add_player(ExtraPlayer player) {
    if (!has_player(player.index)) {
        impl_->stats.players.at(player.index) = {};
        impl_->seats.add(std::move(player));
    }
}

void GameClient::remove_player(LocalIndex index) {
    impl_->seats.remove(index);
    impl_->update_local_players();
}

void GameClient::watch(PlayerId player) {
    impl_->watched = player;
    impl_->connection.send(Channel::reliable, Watch{player});
}

void GameClient::take_place() {
    impl_->connection.send(Channel::reliable, TakePlace{});
}

void GameClient::set_ready(bool ready) {
    impl_->connection.send(Channel::reliable, SetReady{ready});
}

void GameClient::choose_mode(Mode mode, Difficulty difficulty, int peril, bool daily) {
    impl_->connection.send(Channel::reliable, ChooseMode{mode, difficulty, peril, daily});
}

void GameClient::choose_seed(std::optional<Seed> seed) {
    impl_->connection.send(Channel::reliable, ChooseSeed{seed});
}

void GameClient::choose_to_go_on(bool go_on) {
    impl_->connection.send(Channel::reliable, ChooseToGoOn{go_on});
}

void GameClient::choose_kit(const Kit& kit, LocalIndex index) {
    impl_->seats.choose_kit(index, kit);
}

void GameClient::control(const Control& control) {
    impl_->connection.send(Channel::reliable, control);
}

void GameClient::choose_color(std::uint8_t color_index, LocalIndex index) {
    impl_->seats.choose_color(index, color_index);
}

void GameClient::unban(std::string_view name) {
    impl_->connection.send(Channel::reliable, Unban{std::string(name)});
}

void GameClient::cast_ballot(bool yes) {
    impl_->connection.send(Channel::reliable, CastBallot{yes});
}

void GameClient::mute(PlayerId player, bool muted) {
    impl_->connection.send(Channel::reliable, Mute{player, muted});
}

void GameClient::add_local_chat_line(std::string text) {
    impl_->handle(Chat{.text = std::move(text)});
}

void GameClient::buy(Ware ware, LocalIndex index) {
    place_order({ware}, index);
}

void GameClient::place_order(Order order, LocalIndex index) {
    if (const LocalPlayerView* const buyer = view().local_at(index);
        impl_->world && buyer != nullptr && buyer->stall) {
        order.serial = buyer->stall->serial;
        impl_->buy(order, index);
    }
}

void GameClient::pick(std::optional<std::uint8_t> option, LocalIndex index) {
    if (const LocalPlayerView* const picker = view().local_at(index);
        impl_->world && picker != nullptr && picker->choice) {
        impl_->connection.send(Channel::reliable,
                               PickReward{impl_->world->tag(), {picker->choice->serial, option}, index});
    }
}

void GameClient::vote_for_road(Road road, LocalIndex index) {
    if (impl_->world) {
        impl_->connection.send(Channel::reliable, VoteForRoad{impl_->world->tag(), road, index});
    }
}

void GameClient::rename(std::string_view name, LocalIndex index) {
    impl_->seats.rename(index, std::string(name));
}

void GameClient::say(std::string_view text) {
    impl_->connection.send(Channel::reliable, Chat{.text = std::string(text)});
}

void GameClient::send_map_ping(Vec2 position, LocalIndex index) {
    impl_->connection.send(Channel::reliable, MapPing{self(index), position});
}

void GameClient::set_paused(bool paused) {
    if (paused != impl_->paused) {
        impl_->paused = paused;
        impl_->connection.send(Channel::reliable, SetPaused{paused});
    }
}

void GameClient::set_speed(float speed) {
    impl_->speed = speed;
}

void GameClient::set_view_size(ViewSize size) {
    size = {rounded_up(size.each), rounded_up(size.group)};
    if (size != impl_->view_size) {
        impl_->view_size = size;
        impl_->connection.send(Channel::reliable, SetViewSize{size});
    }
}

void GameClient::leave() {
    impl_->connection.leave();
}

} // namespace buckshot
