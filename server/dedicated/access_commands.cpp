#include "server/dedicated/access_commands.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/cli/flags.hpp"
#include "server/dedicated/people.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot::dedicated::access_commands {
namespace {

using server::Ban;
using server::KeyList;

constexpr std::string_view admins_title = "the list of admins";
constexpr std::string_view allowed_title = "the allow list";

Person require_person(const People& people, std::string_view who) {
    const std::optional<Person> person = find_person(people, who);
    if (!person) {
        throw UsageError(fmt::format("no person here is \"{}\"; status lists them", who));
    }
    return *person;
}

/// For a command that takes nothing after its subject.
std::string_view without_quotes(std::string_view argument,
                                const std::function<bool(std::string_view)>& is_known) {
    const bool quoted = argument.size() > 2 && argument.starts_with('"') && argument.ends_with('"');
    return quoted && !is_known(argument) ? argument.substr(1, argument.size() - 2) : argument;
}

auto is_among(const People& people) {
    return [&people](std::string_view who) { return find_person(people, who).has_value(); };
}

People people_on(const KeyList& list) {
    People people;
    for (const KeyList::Entry& entry : list.all()) {
        people.push_back({entry.key, entry.name});
    }
    return people;
}

/// The people who are here or have just left, and those on either list.
People known_people(server::Server& server) {
    People people = recent_people(server.roster());
    server::Admission& admission = server.connections().admission();
    for (const KeyList* const list : {&admission.admins(), &admission.allowed()}) {
        std::ranges::copy(people_on(*list), std::back_inserter(people));
    }
    return people;
}

/// Applies a list that has just been changed, and completes the reply once it is saved.
void apply_change(server::Server& server, auto& list, Reply& reply) {
    server.connections().enforce_admission();
    list.stored().sync(reply.defer("this is in force, but is not saved yet"));
}

std::string describe(const Ban& ban) {
    std::vector<std::string> parts;
    if (ban.key) {
        parts.push_back(name_and_key(ban.name, *ban.key));
    } else if (!ban.name.empty()) {
        parts.push_back(ban.name);
    }
    if (ban.until) {
        parts.push_back("until " + format_wall_time(*ban.until));
    }
    const std::string text =
        fmt::format("{} {}", ban.addresses ? to_string(*ban.addresses) : "", fmt::join(parts, ", "));
    return fmt::format("{}{}{}", trim(text), ban.reason.empty() ? "" : ": ", ban.reason);
}

/// Removes a time such as "2h" or "for 2 hours" from the front of `text`. Anything else that starts with a
/// digit is refused, since a mistyped time would otherwise be the reason for a ban that never ends.
std::optional<Duration> take_ban_time(std::string_view& text) {
    std::string_view rest = text;
    std::string_view word = take_until(rest, ' ');
    if (is_same_name(word, "for")) {
        word = take_until(rest, ' ');
    }
    if (word.find_first_of("0123456789") != 0) {
        return std::nullopt;
    }
    std::optional<Duration> time = parse_duration(word);
    if (!time) {
        time = parse_duration(fmt::format("{} {}", word, take_until(rest, ' ')));
    }
    if (!time || *time < 1s) {
        throw UsageError(fmt::format("expected a time such as 30m, 12h, 7d or 2w, not \"{}\"", word));
    }
    text = trim(rest);
    return time;
}

std::vector<Ban> bans_on(const server::Bans& bans, std::string_view who) {
    const std::optional<IpRange> addresses = parse_ip_range(who);
    using Test = std::function<bool(const Ban&)>;
    std::vector<Ban> found;
    for (const Test& fits : std::to_array<Test>({
             [&](const Ban& ban) { return addresses && ban.addresses == addresses; },
             [&](const Ban& ban) { return ban.key && is_key(who, *ban.key); },
             [&](const Ban& ban) { return ban.name == who; },
             [&](const Ban& ban) { return is_same_name(ban.name, who); },
         })) {
        if (found.empty()) {
            std::ranges::copy_if(bans.all(), std::back_inserter(found), fits);
        }
    }
    return found;
}

void add_or_list(server::Server& server, KeyList& list, std::string_view title, std::string_view argument,
                 Reply& reply) {
    if (argument.empty()) {
        reply.say(fmt::format("{} {}", title, list.all().empty() ? "is empty" : "has:"));
        for (const KeyList::Entry& entry : list.all()) {
            reply.say(fmt::format("  {} {}", to_string(entry.key), entry.name));
        }
        return;
    }
    // Only a whole key, whose owner may never have been here, can be followed by a name.
    std::string_view name = argument;
    const std::string_view first_word = take_until(name, ' ');
    const People people = known_people(server);
    const bool by_key = parse_identity_key(first_word).has_value();
    Person person = require_person(people, by_key ? first_word : without_quotes(argument, is_among(people)));
    // Anyone can take a name that is not in use just now.
    if (is_same_name(without_quotes(argument, is_among(people)), person.name) &&
        std::ranges::any_of(people, [&person](const Person& other) {
            return other.key != person.key && is_same_name(other.name, person.name);
        })) {
        throw UsageError(fmt::format("several people have been \"{}\"; give a number or a key", person.name));
    }
    if (by_key && !name.empty()) {
        if (decode_utf8(trim(name)).size() > max_name_length) {
            throw UsageError(fmt::format("a name may be at most {} characters long", max_name_length));
        }
        person.name = trim(name);
    }
    if (!list.add({person.key, person.name})) {
        throw UsageError(fmt::format("{} may have at most {} people", title, KeyList::max_count));
    }
    reply.say(fmt::format("added to {}: {}", title, name_and_key(person.name, person.key)));
    apply_change(server, list, reply);
}

void remove_from(server::Server& server, KeyList& list, std::string_view title, std::string_view argument,
                 Reply& reply) {
    People people = known_people(server);
    std::erase_if(people, [&list](const Person& each) { return !list.contains(each.key); });
    const std::optional<Person> person = find_person(people, without_quotes(argument, is_among(people)));
    if (!person || !list.contains(person->key)) {
        throw UsageError(fmt::format("\"{}\" is not on {}", argument, title));
    }
    list.remove(person->key);
    reply.say(fmt::format("removed from {}: {}", title, name_and_key(person->name, person->key)));
    apply_change(server, list, reply);
}

} // namespace

void kick(server::Server& server, std::string_view argument, Reply& reply) {
    People people = recent_people(server.roster());
    std::erase_if(people, [](const Person& each) { return !each.here; });
    const Person person = require_person(people, without_quotes(argument, is_among(people)));
    if (!person.here) {
        throw UsageError("no person here has that key; status lists them");
    }
    server.connections().kick(person.id, DisconnectReason::kicked);
    reply.say("kicked " + person.name);
}

void ban(server::Server& server, std::string_view argument, Reply& reply) {
    server::Bans& bans = server.connections().bans();
    const People people = known_people(server);
    Subject subject = split_subject(argument, [&people](std::string_view who) {
        return parse_ip_range(who) || find_person(people, who);
    });
    Ban ban{.addresses = parse_ip_range(subject.who)};
    if (!ban.addresses) {
        const Person person = require_person(people, subject.who);
        ban.key = person.key;
        ban.name = person.name;
        if (person.address && !is_key(subject.who, person.key)) {
            ban.addresses = subscriber_range(*person.address);
        }
    }
    if (const std::optional<Duration> time = take_ban_time(subject.rest)) {
        ban.until = bans.now() + std::chrono::ceil<std::chrono::seconds>(*time);
    }
    if (decode_utf8(subject.rest).size() > Ban::max_reason_length) {
        throw UsageError(fmt::format("a reason may be at most {} characters long", Ban::max_reason_length));
    }
    ban.reason = subject.rest;
    if (!bans.add(ban)) {
        throw UsageError(fmt::format("there may be at most {} bans", server::Bans::max_count));
    }
    reply.say("banned " + describe(ban));
    apply_change(server, bans, reply);
}

void unban(server::Server& server, std::string_view argument, Reply& reply) {
    server::Bans& bans = server.connections().bans();
    const std::string_view who =
        without_quotes(argument, [&bans](std::string_view text) { return !bans_on(bans, text).empty(); });
    const std::vector<Ban> lifted = bans_on(bans, who);
    for (const Ban& ban : lifted) {
        bans.remove(ban);
        reply.say("unbanned " + describe(ban));
    }
    const Ban* const wider = bans.find(parse_ip(who), std::nullopt);
    if (wider != nullptr) {
        reply.fail(fmt::format("{} is still within the ban on {}", who, describe(*wider)));
    } else if (lifted.empty()) {
        throw UsageError(fmt::format("\"{}\" is not banned; status lists the bans", who));
    }
    if (!lifted.empty()) {
        apply_change(server, bans, reply);
    }
}

std::vector<std::string> describe_bans(const server::Bans& bans) {
    std::vector<std::string> lines;
    for (const Ban& ban : bans.all()) {
        lines.push_back("  banned: " + describe(ban));
    }
    return lines;
}

void admin(server::Server& server, std::string_view argument, Reply& reply) {
    add_or_list(server, server.connections().admission().admins(), admins_title, argument, reply);
}

void unadmin(server::Server& server, std::string_view argument, Reply& reply) {
    remove_from(server, server.connections().admission().admins(), admins_title, argument, reply);
}

void allow(server::Server& server, std::string_view argument, Reply& reply) {
    server::Admission& admission = server.connections().admission();
    add_or_list(server, admission.allowed(), allowed_title, argument, reply);
    if (!admission.uses_allow_list()) {
        reply.say("anyone may join, as the allow-list setting is off");
    }
}

void disallow(server::Server& server, std::string_view argument, Reply& reply) {
    remove_from(server, server.connections().admission().allowed(), allowed_title, argument, reply);
}

void reload_lists(server::Server& server, Reply& reply) {
    server::Admission& admission = server.connections().admission();
    const auto reload = [&](auto& list, const std::string& title) {
        list.stored().sync([reply, title, finish = reply.defer("did not reload " + title)](
                               const std::optional<std::string>& error) mutable {
            if (!error) {
                reply.say("reloaded " + title);
            }
            finish(error);
        });
    };
    reload(admission.bans(), "the bans");
    reload(admission.admins(), std::string(admins_title));
    reload(admission.allowed(), std::string(allowed_title));
}

} // namespace buckshot::dedicated::access_commands
