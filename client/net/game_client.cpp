#include "client/net/game_client.hpp"

#include "client/net/autopilot.hpp"
#include "client/net/client_world.hpp"
#include "client/net/stats/net_graph_sampler.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr std::size_t max_chat_lines = 50;
/// How long the bot leaves the game-over card up.
constexpr Duration bot_mourning = 3s;
constexpr Duration ready_retry = 1s;
/// The view is asked for in steps of this, so that a camera that leads does not ask on every frame.
constexpr float view_size_step = 32;

} // namespace

struct Session::Parts {
    Uplink uplink;
    Lobby lobby;
    std::deque<ChatLine> chat;
    Tally tally;
    LinkMeter meter;
    std::optional<Replica> replica;
    Autopilot autopilot;
    View view;

    RejoinToken token{};
    std::uint32_t runs = 0;
    bool run_confirmed = false; ///< On this connection.
    bool paused = false;
    Vec2 view_size = rules::standard_view;
    std::optional<Instant> now;
    Instant ready_at;

    Parts(std::unique_ptr<Transport> transport, JoinSettings settings)
        : uplink(std::move(transport), std::move(settings)) {}

    void forget_run() {
        replica.reset();
        view = {};
    }

    void take(const Welcome& welcome) {
        // A new token is a new seat, perhaps on a server that has restarted.
        if (std::exchange(token, welcome.token) != welcome.token) {
            forget_run();
        }
        run_confirmed = false;
        uplink.send(Channel::reliable, SetViewSize{view_size});
        uplink.send(Channel::reliable, SetPaused{paused});
    }

    void take(const Lobby& news) {
        if (news.phase == Phase::over && lobby.phase == Phase::playing) {
            ready_at = *now + bot_mourning;
        }
        lobby = news;
        if (lobby.phase == Phase::waiting) {
            forget_run();
        }
    }

    void take(const RunStarted& run) {
        run_confirmed = true;
        if (replica && replica->is(run, uplink.welcome().player)) {
            replica->reconnect();
        } else {
            replica.emplace(run, uplink.welcome(), tally);
            ++runs;
        }
    }

    void take(const Snapshot& snapshot) {
        if (replica && run_confirmed) {
            replica->receive(snapshot);
        }
    }

    void take(const Chat& line) {
        if (chat.size() == max_chat_lines) {
            chat.pop_front();
        }
        const LobbyPlayer* const speaker = lobby.find(line.from);
        chat.push_back({line.from, speaker != nullptr ? speaker->name : "", line.text, *now});
    }

    void take(const Marker& marker) {
        if (view.find(marker.from) != nullptr) {
            std::erase_if(view.markers, [&](const MarkerView& old) { return old.player == marker.from; });
            view.markers.push_back({marker.from, marker.position});
            view.events.push_back(
                {EventKind::marker, static_cast<Tick>(view.tick), marker.position, marker.from});
        }
    }

    /// The rest are the uplink's business.
    static void take(const auto& /*message*/) {}

    void answer_ready_check() {
        const JoinSettings& settings = uplink.settings();
        const LobbyPlayer* const self = lobby.find(uplink.welcome().player);
        const bool answers = settings.autoplay || (settings.auto_ready && view.run == 0);
        if (answers && self != nullptr && !self->ready && lobby.phase != Phase::playing && *now >= ready_at) {
            ready_at = *now + ready_retry;
            uplink.send(Channel::reliable, SetReady{true});
        }
    }

    void buy(Ware ware) {
        if (replica && view.stall) {
            uplink.send(Channel::reliable, Buy{replica->tag(), {ware, view.stall->serial}});
        }
    }

    void play(Seconds elapsed, Intent intent) {
        if (view.run != runs) {
            view = {.run = runs};
        } else if (uplink.settings().autoplay) {
            intent = autopilot.play(elapsed, view, replica->predictor());
            if (const auto order = autopilot.take_order()) {
                uplink.send(Channel::reliable, Buy{replica->tag(), *order});
            }
        }
        if (const auto inputs = replica->play(elapsed, intent, view_size, view); inputs && run_confirmed) {
            uplink.send(Channel::unreliable, *inputs);
        }
        for (PlayerView& player : view.players) {
            if (const LobbyPlayer* const listed = lobby.find(player.id)) {
                player.name = listed->name;
                player.hat = listed->hat;
            }
        }
        for (MarkerView& marker : view.markers) {
            marker.age += elapsed;
        }
        std::erase_if(view.markers,
                      [](const MarkerView& marker) { return marker.age >= MarkerView::lifetime; });
        count_monsters_in_view();
    }

    void count_monsters_in_view() {
        const Box screen = view_around(view.find(view.self)->position, rules::standard_view);
        const auto count = static_cast<std::uint64_t>(
            std::ranges::count_if(view.monsters, [screen](const MonsterView& monster) {
                return screen.contains(monster.position);
            }));
        ++tally.frames;
        tally.monsters_in_view_sum += count;
        tally.monsters_in_view_max = std::max(tally.monsters_in_view_max, count);
    }
};

Session::Session(std::unique_ptr<Transport> transport, JoinSettings settings)
    : parts_(std::make_unique<Parts>(std::move(transport), std::move(settings))) {}

Session::~Session() {
    leave();
}

void Session::update(Instant now, const Intent& intent) {
    Parts& parts = *parts_;
    const bool stopped = parts.paused && parts.uplink.welcome().can_pause;
    const Seconds elapsed = stopped ? Duration{} : now - parts.now.value_or(now);
    parts.now = now;
    parts.view.events.clear();
    if (parts.replica) {
        parts.replica->pass_time(elapsed);
    }
    for (const ServerMessage& message : parts.uplink.receive(now)) {
        std::visit([&parts](const auto& news) { parts.take(news); }, message);
    }
    parts.answer_ready_check();
    if (parts.replica && parts.replica->ready() && (!stopped || parts.view.run != parts.runs)) {
        parts.play(elapsed, intent);
    }
    parts.meter.update(now, parts.uplink, parts.tally,
                       parts.replica ? parts.replica->delay() : Milliseconds{});
    parts.uplink.flush();
}

LinkState Session::state() const {
    return parts_->uplink.state();
}

Ending Session::ending() const {
    return parts_->uplink.ending();
}

std::string Session::ending_message() const {
    return parts_->uplink.ending_message();
}

PlayerId Session::self() const {
    return parts_->uplink.welcome().player;
}

const Lobby& Session::lobby() const {
    return parts_->lobby;
}

bool Session::in_run() const {
    return parts_->view.run != 0;
}

const View& Session::view() const {
    return parts_->view;
}

const std::deque<ChatLine>& Session::chat() const {
    return parts_->chat;
}

const LinkHistory& Session::history() const {
    return parts_->meter.history();
}

Report Session::report() const {
    return player_report(parts_->uplink, parts_->tally, parts_->view);
}

void Session::set_ready(bool ready) {
    parts_->uplink.send(Channel::reliable, SetReady{ready});
}

void Session::choose_mode(Mode mode, Difficulty difficulty) {
    parts_->uplink.send(Channel::reliable, ChooseMode{mode, difficulty});
}

void Session::buy(Ware ware) {
    parts_->buy(ware);
}

void Session::rename(std::string_view name) {
    parts_->uplink.rename(std::string(name));
    parts_->uplink.send(Channel::reliable, Rename{std::string(name)});
}

void Session::say(std::string_view text) {
    parts_->uplink.send(Channel::reliable, Chat{.text = std::string(text)});
}

void Session::mark(Vec2 position) {
    parts_->uplink.send(Channel::reliable, Marker{.position = position});
}

void Session::set_paused(bool paused) {
    if (paused != parts_->paused) {
        parts_->paused = paused;
        parts_->uplink.send(Channel::reliable, SetPaused{paused});
    }
}

void Session::set_view_size(Vec2 size) {
    const auto in_steps = [](float length, float standard) {
        return standard + std::ceil((length - standard) / view_size_step) * view_size_step;
    };
    size = rules::world.clamp(
        {in_steps(size.x, rules::standard_view.x), in_steps(size.y, rules::standard_view.y)});
    if (size != parts_->view_size) {
        parts_->view_size = size;
        parts_->uplink.send(Channel::reliable, SetViewSize{size});
    }
}

void Session::leave() {
    parts_->uplink.leave();
}

} // namespace buckshot
