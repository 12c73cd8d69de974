#include "tests/support/lan.hpp"

#include <nlohmann/json.hpp>

#include <stdexcept>
#include <utility>

namespace buckshot::test {
namespace {

constexpr std::size_t max_log_lines = 1000;

} // namespace

double Guest::reported(std::string_view key, LocalIndex index) const {
    const JsonObject value = session.report_of(index).at(key);
    return value.is_boolean() ? static_cast<double>(value.get<bool>()) : value.get<double>();
}

Lan::Lan(const MatchSettings& match, const ListenSettings& listen, server::Bans bans)
    : server(match, listen, std::move(bans), logger(), server_identity) {
    server.connections().attach(network.listen(), server::TransportKind::network);
}

server::Log Lan::logger() {
    return [this](std::string_view line) {
        if (log.size() < max_log_lines) {
            log.emplace_back(line);
        }
    };
}

Guest& Lan::join(JoinSettings settings, NetworkConditions conditions, Ip address) {
    return guests.emplace_back(
        std::make_unique<NetworkSimulator>(network.client(address), conditions, ++simulator_seed_),
        std::move(settings));
}

Guest& Lan::play(NetworkConditions conditions, const Identity& identity) {
    Guest& guest = join({.name = "Guest", .auto_ready = true, .identity = identity}, conditions);
    if (!run_until(30s, [&guest] { return guest.session.in_run(); })) {
        throw std::runtime_error("the run did not begin");
    }
    return guest;
}

Guest& Lan::play_together(std::size_t count, NetworkConditions conditions, JoinSettings settings) {
    settings.auto_ready = true;
    for (LocalIndex index = 1; index < count; ++index) {
        settings.extra_players.push_back({index, settings.name + " " + std::to_string(index + 1)});
    }
    Guest& guest = join(std::move(settings), conditions);
    if (!run_until(30s, [&] { return guest.session.view().local_players.size() == count; })) {
        throw std::runtime_error("they are not all in the run");
    }
    return guest;
}

void Lan::remove(const Guest& guest) {
    guests.remove_if([&guest](const Guest& each) { return &each == &guest; });
}

void Lan::kill(const Guest& guest) {
    guest.simulator->set_conditions({.cut = true});
    remove(guest);
}

void Lan::replace_server(Duration downtime, const MatchSettings& match, const ListenSettings& listen) {
    std::destroy_at(&server);
    std::construct_at(&server, match, listen, server::Bans(), logger(), server_identity);
    server_down_ = true;
    run(downtime);
    server_down_ = false;
    std::unique_ptr<Transport> transport = network.listen();
    while (transport->poll(now)) {
    }
    server.connections().attach(std::move(transport), server::TransportKind::network);
}

void Lan::run(Duration time) {
    run_until(time, [] { return false; });
}

bool Lan::run_until(Duration limit, const std::function<bool()>& done) {
    for (const Instant end = now + limit; now < end; advance()) {
        if (done()) {
            return true;
        }
    }
    return done();
}

void Lan::advance() {
    now += step;
    for (const Guest& guest : guests) {
        guest.simulator->pump(now);
    }
    const std::uint64_t ticks = server.match().totals().ticks;
    const Instant start = Clock::now();
    if (!server_down_) {
        server.update(now);
    }
    server_time_ += Clock::now() - start;
    if (server.match().totals().ticks > ticks) {
        on_tick(std::exchange(server_time_, {}));
    }
    for (Guest& guest : guests) {
        guest.simulator->pump(now);
        if (now < guest.next_frame) {
            continue;
        }
        guest.next_frame = std::max(guest.next_frame, now - step) + guest.frame_time;
        if (guest.steer && guest.session.in_run()) {
            guest.steer(guest);
        }
        guest.session.update(now, guest.intents);
        if (guest.watch && guest.session.in_run()) {
            guest.watch(guest.session.view());
        }
    }
}

std::function<void(Guest&)> circling(float radius, bool firing) {
    return [radius, firing, heading = std::optional<float>()](Guest& guest) mutable {
        const float turn = tuning::player_speed / radius * Seconds(guest.frame_time).count();
        heading = std::fmod(heading.value_or(2.4F * static_cast<float>(guest.session.self())) + turn, tau);
        for (LocalIndex index = 0; index < max_local_players; ++index) {
            const float own = *heading + 1.7F * static_cast<float>(index);
            guest.intents.at(index) = {direction(own), Angle::from_radians(own), firing};
        }
    };
}

std::function<void(Guest&)> walking_together(const Lan& lan) {
    return [&lan](Guest& guest) {
        constexpr float radius = 350;
        const float time = Seconds(lan.now - Instant(1h)).count();
        const Vec2 leader = tuning::world.centre() + direction(std::fmod(time * 0.5F, tau)) * radius;
        for (const LocalPlayerView& player : guest.session.view().local_players) {
            const float place = 1.3F * static_cast<float>(player.id);
            const Vec2 way = leader + direction(place) * 90 - guest.self(player.index).position;
            guest.intents.at(player.index) = {way / 20, Angle::from_radians(std::fmod(place + time, tau)),
                                              true};
        }
    };
}

} // namespace buckshot::test
