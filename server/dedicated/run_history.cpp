#include "server/dedicated/run_history.hpp"

#include "server/dedicated/reports.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace buckshot::dedicated {
namespace {

constexpr int history_format_version = 1;

void append_to_history(const std::filesystem::path& data_dir, std::string_view line) {
    const std::filesystem::path file = data_dir / "history.jsonl";
    storage::create_private_directories(data_dir);
    const storage::DirectoryLock lock(data_dir);
    if (std::filesystem::exists(file) && std::filesystem::file_size(file) >= RunHistory::max_file_bytes) {
        std::filesystem::rename(file, data_dir / "history.old.jsonl");
    }
    storage::append_line(file, line);
}

} // namespace

RunHistory::RunHistory(server::Server& server, std::filesystem::path data_dir, server::Log log,
                       WallClock clock)
    : server_(server), data_dir_(std::move(data_dir)), log_(std::move(log)), clock_(std::move(clock)) {
    server_.on_run_end([this] { record(); });
}

RunHistory::~RunHistory() {
    server_.on_run_end([] {});
}

void RunHistory::update() {
    if (server_.match().phase() == MatchPhase::playing) {
        note_players();
    }
    worker_.poll();
}

void RunHistory::note_players() {
    for (const sim::Player& player : server_.match().world()->players) {
        const server::PlayerSlot* const slot = server_.roster().find(player.id);
        if (slot != nullptr && (players_.size() < max_players || players_.contains(player.id))) {
            Player& noted = players_[player.id] = {slot->player, slot->key};
            noted.results.kills = player.kills;
            noted.results.revives = player.revives;
            noted.results.points = player.points;
        }
    }
}

void RunHistory::record() {
    note_players();
    std::vector<JsonObject> players;
    for (const auto& [id, player] : std::exchange(players_, {})) {
        const LobbyPlayer& results = player.results;
        players.push_back({{"name", results.name},
                           {"key", results.bot ? JsonObject() : JsonObject(to_string(player.key))},
                           {"kills", results.kills},
                           {"revives", results.revives},
                           {"points", results.points}});
    }
    const server::Match& match = server_.match();
    const sim::World& world = *match.world();
    const std::string line = format_json_line({
        {"version", history_format_version},
        {"ended", format_wall_time(clock_())},
        {"server", server_.status().name},
        {"run", fmt::format("{:016x}", static_cast<std::uint64_t>(match.run_id()))},
        {"mode", def(world.settings.mode).id},
        {"difficulty", difficulty_ids[world.settings.difficulty]},
        {"seed", world.seed},
        {"outcome", name_of(world.outcome)},
        {"wave", world.wave},
        {"score", world.score},
        {"seconds", world.tick / ticks_per_second},
        {"ranked", world.settings.ranked()},
        {"resumed", match.resumed()},
        {"players", players},
    });
    const auto failure = std::make_shared<std::string>();
    worker_.post(
        [data_dir = data_dir_, line, failure] {
            try {
                append_to_history(data_dir, line);
            } catch (const std::system_error& error) {
                *failure = error.code().message();
            }
        },
        [this, failure] {
            if (!failure->empty()) {
                log_(
                    fmt::format("cannot add the run to the history in {}: {}", data_dir_.string(), *failure));
            }
        });
}

} // namespace buckshot::dedicated
