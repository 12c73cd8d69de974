#pragma once

#include "common/base/time.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/state/match_settings.hpp"
#include "common/net/listen_settings.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace buckshot {

/// How a configuration file's value without quotes, such as 1_000, reaches a flag.
enum class FlagValue : std::uint8_t {
    parsed, ///< "1000"
    text,   ///< "1_000"
    list,   ///< A list is accepted too, and its items are joined with commas.
};

/// One long flag, which is also a key of the server's configuration file.
struct Flag {
    std::string name;       ///< Without its dashes.
    std::string value_name; ///< Empty for a switch, which is given "true" or "false".
    std::string help;
    /// Stores the value, or throws a UsageError that says what was expected.
    std::function<void(std::string_view)> set;
    FlagValue value = FlagValue::parsed;
};
using Flags = std::vector<Flag>;

Flag switch_flag(std::string name, std::string help, bool& target);
Flag number_flag(std::string name, std::string help, int& target, int min, int max);
Flag seconds_flag(std::string name, std::string help, std::optional<double>& target);
/// A leading ~ is the home directory.
Flag path_flag(std::string name, std::string value_name, std::string help, std::filesystem::path& target);
/// Rejects text that is longer than `max_characters` or not printable.
Flag text_flag(std::string name, std::string value_name, std::string help, std::string& target,
               std::size_t max_characters);
Flag endpoint_flag(std::string name, std::string help, std::optional<Endpoint>& target);
Flag bind_flag(Ip& target);
Flag hunter_flag(LoadoutChoice& target);
Flag gun_flag(LoadoutChoice& target);
Flag stun_flag(std::vector<Endpoint>& target);

/// The names of the flags that were given.
using GivenFlags = std::set<std::string, std::less<>>;
/// The same flags, which also add their names to `given` as they are set.
Flags recording(Flags flags, GivenFlags& given);

/// The match and listen flags that the server and the client share. --continue sets `resumes`.
Flags match_flags(MatchSettings& match, ListenSettings& listen, bool& resumes);
/// Adds what --peril and --daily imply. Throws a UsageError if the match flags contradict each other.
void complete_match(MatchSettings& match, const GivenFlags& given, bool resumes);
/// Warnings about the given flags that --continue overrules as it resumes `point`.
std::vector<std::string> overruled_flags(const MatchSettings& match, const GivenFlags& given,
                                         const Checkpoint& point);

/// Throws a UsageError unless `text` is a whole number in the range.
std::int64_t parse_number(std::string_view text, std::int64_t min, std::int64_t max);
/// Parses a time such as "90s", "30m", "1.5h", "2 days" or "1w", in any case, of at most 30 years.
std::optional<Duration> parse_duration(std::string_view text);
/// Throws a UsageError that lists the modes if `text` is not one of them.
Mode parse_mode(std::string_view text);

/// Applies the command line (without the program name) to `flags`. Returns false if it printed --help or
/// --version instead. Throws a UsageError on a bad argument.
bool parse_flags(std::string_view program, std::string_view summary, const Flags& flags,
                 std::span<const std::string> arguments);

} // namespace buckshot
