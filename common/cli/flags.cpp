#include "common/cli/flags.hpp"

#include "common/base/error.hpp"
#include "common/base/number.hpp"
#include "common/base/utf8.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "common/game/state/match_state.hpp"
#include "common/platform/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

namespace buckshot {
namespace {

constexpr double max_seconds = 1e9;

[[noreturn]] void throw_expected(std::string_view what, std::string_view got) {
    throw UsageError(fmt::format("expected {}, not \"{}\"", what, clean_text(got, 60)));
}

/// Named values are ASCII, in lower case.
std::string as_named_value(std::string_view text) {
    std::string name(trim(text));
    for (char& letter : name) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return name;
}

std::string mode_ids() {
    std::string ids;
    for (const ModeDef& mode : modes) {
        ids += fmt::format("{}{}", ids.empty() ? "" : ", ", mode.id);
    }
    return ids;
}

Flag difficulty_flag(Difficulty& target) {
    const std::string choices = fmt::format("one of {}", fmt::join(difficulty_ids.values, ", "));
    return {"difficulty", "D",
            fmt::format("Of the campaign: {} (default: {})", choices, difficulty_ids[target]),
            [&target, choices](std::string_view text) {
                const auto difficulty = difficulty_ids.find(as_named_value(text));
                if (!difficulty) {
                    throw_expected(choices, text);
                }
                target = *difficulty;
            }};
}

/// A flag that names one row of a table.
template <typename Row, std::size_t size, typename Enum>
Flag row_flag(std::string name, const std::array<Row, size>& table, Enum Row::* key,
              std::optional<Enum>& target) {
    std::vector<std::string_view> ids;
    std::ranges::transform(table, std::back_inserter(ids), &Row::id);
    const std::string choices = fmt::format("one of {}", fmt::join(ids, ", "));
    return {std::move(name), "ID", fmt::format("For this program's players and bots: {}", choices),
            [&table, key, &target, choices](std::string_view text) {
                target = find_by_id(table, key, as_named_value(text));
                if (!target) {
                    throw_expected(choices, text);
                }
            }};
}

Flag daily_flag(std::optional<Day>& target) {
    return {"daily", "", "Plays the campaign with the seed, hunter, gun and twists of the UTC date",
            [&target](std::string_view text) {
                bool on = false;
                switch_flag("", "", on).set(text);
                target = on ? std::optional(day_of(std::chrono::system_clock::now())) : std::nullopt;
            }};
}

Flag seed_flag(std::optional<Seed>& target) {
    return {"seed", "N", "Fixes the run's randomness", [&target](std::string_view text) {
                target = parse_decimal<Seed>(text);
                if (!target) {
                    throw_expected(
                        fmt::format("a whole number from 0 to {}", std::numeric_limits<Seed>::max()), text);
                }
            }};
}

Flag trusted_proxy_flag(std::vector<IpRange>& target) {
    return {"trusted-proxy", "ADDR",
            "Believes X-Forwarded-For from these addresses or ranges, with commas between",
            [&target](std::string_view text) {
                target.clear();
                while (!trim(text).empty()) {
                    const std::string_view item = trim(take_until(text, ','));
                    // One IPv6 address means only itself here, and not its /64 as in a ban.
                    const std::optional<Ip> ip = parse_ip(item);
                    const std::optional<IpRange> range = ip ? IpRange{*ip} : parse_ip_range(item);
                    if (!range) {
                        throw_expected("an IP address such as 127.0.0.1, or a range such as 10.0.0.0/8",
                                       item);
                    }
                    target.push_back(*range);
                }
            },
            FlagValue::list};
}

} // namespace

std::int64_t parse_number(std::string_view text, std::int64_t min, std::int64_t max) {
    const auto number = parse_decimal<std::int64_t>(text);
    if (!number || *number < min || *number > max) {
        throw_expected(fmt::format("a whole number from {} to {}", min, max), text);
    }
    return *number;
}

std::optional<Duration> parse_duration(std::string_view text) {
    using namespace std::chrono;
    struct Unit {
        std::array<std::string_view, 5> names;
        seconds length;
    };
    constexpr std::array units{Unit{{"s", "sec", "secs", "second", "seconds"}, 1s},
                               Unit{{"m", "min", "mins", "minute", "minutes"}, 1min},
                               Unit{{"h", "hr", "hrs", "hour", "hours"}, 1h},
                               Unit{{"d", "day", "days"}, days(1)}, Unit{{"w", "week", "weeks"}, weeks(1)}};
    const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
    const auto count = parse_decimal<double>(text.substr(0, digits));
    const std::string name = as_named_value(text.substr(digits));
    for (const Unit& unit : units) {
        if (count && !name.empty() && std::ranges::count(unit.names, name) > 0 &&
            *count * unit.length <= years(30)) {
            return round<Duration>(*count * unit.length);
        }
    }
    return std::nullopt;
}

Mode parse_mode(std::string_view text) {
    const auto mode = find_mode(as_named_value(text));
    if (!mode) {
        throw_expected("one of " + mode_ids(), text);
    }
    return *mode;
}

Flag switch_flag(std::string name, std::string help, bool& target) {
    return {std::move(name), "", std::move(help), [&target](std::string_view text) {
                const std::string value = as_named_value(text);
                if (value != "true" && value != "false") {
                    throw_expected("true or false", text);
                }
                target = value == "true";
            }};
}

Flag number_flag(std::string name, std::string help, int& target, int min, int max) {
    return {std::move(name), "N", std::move(help), [&target, min, max](std::string_view text) {
                target = static_cast<int>(parse_number(text, min, max));
            }};
}

Flag seconds_flag(std::string name, std::string help, std::optional<double>& target) {
    return {std::move(name), "SECONDS", std::move(help), [&target](std::string_view text) {
                target = parse_decimal<double>(text);
                if (!target || std::isnan(*target) || *target < 0 || *target > max_seconds) {
                    throw_expected(fmt::format("seconds from 0 to {:.0f}", max_seconds), text);
                }
            }};
}

Flag path_flag(std::string name, std::string value_name, std::string help, std::filesystem::path& target) {
    return {std::move(name), std::move(value_name), std::move(help),
            [&target](std::string_view text) {
                if (text.empty() || text.find('\0') != std::string_view::npos) {
                    throw_expected("a path", text);
                }
                target = storage::expand_home(text);
            },
            FlagValue::text};
}

Flag text_flag(std::string name, std::string value_name, std::string help, std::string& target,
               std::size_t max_characters) {
    return {std::move(name), std::move(value_name), std::move(help),
            [&target, max_characters](std::string_view text) {
                // The text is not quoted back, as it may be a password.
                const std::u32string characters = decode_utf8(text);
                if (characters.size() > max_characters) {
                    throw UsageError(fmt::format("expected at most {} characters", max_characters));
                }
                if (encode_utf8(characters) != text || !std::ranges::all_of(characters, is_printable)) {
                    throw UsageError("expected UTF-8 text without control characters");
                }
                target = text;
            },
            FlagValue::text};
}

Flag endpoint_flag(std::string name, std::string help, std::optional<Endpoint>& target) {
    return {std::move(name), "HOST[:PORT]", std::move(help),
            [&target](std::string_view text) { target = parse_endpoint(text); }};
}

Flag bind_flag(Ip& target) {
    return {"bind", "ADDR", "Uses only this address of the machine (default: all)",
            [&target](std::string_view text) {
                const auto ip = as_named_value(text) == "localhost" ? loopback_ip : parse_ip(trim(text));
                if (!ip || (!ip->is_unspecified() && !is_dialable(*ip))) {
                    throw_expected("an IP address such as 127.0.0.1 or ::1, and not a link-local one", text);
                }
                target = *ip;
            }};
}

Flag stun_flag(std::vector<Endpoint>& target) {
    std::vector<std::string> defaults;
    std::ranges::transform(default_stun_servers(), std::back_inserter(defaults), &Endpoint::host);
    return {"stun", "HOST[:PORT]",
            fmt::format("STUN servers, with commas between, or none (default: {})", fmt::join(defaults, ",")),
            [&target](std::string_view text) {
                target.clear();
                do {
                    const std::string item = as_named_value(take_until(text, ','));
                    const std::size_t scheme_length =
                        item.starts_with("stun:") && item.find('.') != std::string::npos ? 5 : 0;
                    if (item != "none") {
                        target.push_back(parse_endpoint(item.substr(scheme_length), default_stun_port));
                    }
                } while (!trim(text).empty());
                if (target.size() > max_stun_servers) {
                    throw UsageError(fmt::format("expected at most {} servers", max_stun_servers));
                }
            },
            FlagValue::list};
}

Flag hunter_flag(LoadoutChoice& target) {
    return row_flag("hunter", hunter_defs, &HunterDef::hunter, target.hunter);
}

Flag gun_flag(LoadoutChoice& target) {
    return row_flag("gun", gun_defs, &GunDef::gun, target.gun);
}

Flags recording(Flags flags, GivenFlags& given) {
    for (Flag& flag : flags) {
        flag.set = [set = flag.set, name = flag.name, &given](std::string_view text) {
            set(text);
            given.insert(name);
        };
    }
    return flags;
}

Flags match_flags(MatchSettings& match, ListenSettings& listen, bool& resumes) {
    return {
        {"mode", "M", fmt::format("One of {} (default: {})", mode_ids(), def(match.mode).id),
         [&match](std::string_view text) { match.mode = parse_mode(text); }},
        difficulty_flag(match.difficulty),
        switch_flag("continue", "Resumes the campaign from the stored recovery point", resumes),
        seed_flag(match.seed),
        number_flag("peril",
                    fmt::format("Of the campaign: 1 to {}, each harder than hard; 0 for none", max_peril),
                    match.stakes.peril, 0, max_peril),
        daily_flag(match.stakes.daily),
        hunter_flag(match.bot_loadout),
        gun_flag(match.bot_loadout),
        number_flag("bots", "Computer teammates; they give up their places to people", match.bots, 0,
                    tuning::max_players),
        switch_flag("practice", "Players take no damage; no high scores", match.practice),
        number_flag("wave", "Starts at this wave; no high scores", match.first_wave, 1, tuning::max_wave),
        number_flag("population", "Horde only: holds this many monsters alive; no high scores",
                    match.population, 1, tuning::max_entities),
        {"port", "N", fmt::format("The UDP port (default: {}; 0 takes any free one)", default_port),
         [&listen](std::string_view text) {
             listen.port = static_cast<std::uint16_t>(parse_number(text, 0, 65535));
         }},
        bind_flag(listen.bind),
        switch_flag("internet", "Opens the way for friends elsewhere, by asking the router and a STUN server",
                    listen.internet),
        stun_flag(listen.stun_servers),
        switch_flag("web", "Serves the game to browsers too, on the same port number in TCP", listen.web),
        path_flag("web-root", "DIR", "The site for --web (default: the installed one, or the checkout's)",
                  listen.web_root),
        trusted_proxy_flag(listen.trusted_proxies),
        number_flag("max-players",
                    fmt::format("At most {} (default: {})", tuning::max_players, listen.max_players),
                    listen.max_players, 1, tuning::max_players),
        text_flag("password", "P", "Needed to join (default: none)", listen.password, max_password_length),
    };
}

void complete_match(MatchSettings& match, const GivenFlags& given, bool resumes) {
    const bool daily = match.stakes.daily.has_value();
    const bool perilous = match.stakes.peril > 0;
    if ((daily || perilous) && !given.contains("mode")) {
        match.mode = Mode::campaign;
    }
    if (daily &&
        (match.mode != Mode::campaign || match.seed || perilous || match.difficulty != Difficulty::normal)) {
        throw UsageError(
            "--daily is a campaign on normal with its own seed, so it takes no --seed or --peril, and no "
            "other --mode or --difficulty");
    }
    if (perilous && given.contains("difficulty") && match.difficulty != Difficulty::hard) {
        throw UsageError("--peril lies above hard, so it takes no other --difficulty");
    }
    match.difficulty = perilous ? Difficulty::hard : match.difficulty;
    if (match.mode == Mode::campaign && match.first_wave > last_campaign_wave) {
        throw UsageError(fmt::format("--wave: the campaign has {} waves", last_campaign_wave));
    }
    const bool other_mode = match.mode != Mode::campaign && match.mode != MatchSettings{}.mode;
    if (resumes && (other_mode || match.first_wave > 1)) {
        throw UsageError("--continue resumes a campaign, so it takes no --wave and no other --mode");
    }
    if (match.population > 0 && match.mode != Mode::horde) {
        throw UsageError("--population needs --mode horde");
    }
}

std::vector<std::string> overruled_flags(const MatchSettings& match, const GivenFlags& given,
                                         const Checkpoint& point) {
    std::vector<std::string> warnings;
    if (given.contains("mode") && match.mode != Mode::campaign) {
        warnings.push_back(
            fmt::format("--continue resumes a campaign, so --mode {} is ignored", def(match.mode).id));
    }
    if (given.contains("difficulty") && match.difficulty != point.difficulty) {
        warnings.push_back(fmt::format("--continue resumes a campaign on {}, so --difficulty {} is ignored",
                                       difficulty_ids[point.difficulty], difficulty_ids[match.difficulty]));
    }
    if ((given.contains("peril") && match.stakes.peril != point.stakes.peril) ||
        (match.stakes.daily && !point.stakes.daily)) {
        warnings.emplace_back("--continue resumes a campaign as it was, so --peril and --daily are ignored");
    }
    if (match.seed && *match.seed != point.seed) {
        warnings.push_back(fmt::format("--continue resumes a campaign with seed {}, so --seed {} is ignored",
                                       point.seed, *match.seed));
    }
    return warnings;
}

} // namespace buckshot
