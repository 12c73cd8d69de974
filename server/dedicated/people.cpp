#include "server/dedicated/people.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/protocol/identity.hpp"

#include <fmt/format.h>

#include <ranges>

namespace buckshot::dedicated {

People recent_people(const server::Roster& roster) {
    People people;
    const auto add = [&people](const server::PlayerSlot& slot, bool here) {
        if (!slot.player.bot) {
            people.push_back({slot.key, slot.player.name, slot.address, slot.player.id, here});
        }
    };
    for (const std::span<const server::PlayerSlot> list : {roster.slots(), roster.spectators()}) {
        for (const server::PlayerSlot& slot : list) {
            add(slot, true);
        }
    }
    for (const server::PlayerSlot& slot : std::views::reverse(roster.departed())) {
        add(slot, false);
    }
    return people;
}

bool is_key(std::string_view text, const IdentityKey& key) {
    return parse_identity_key(text) == key || is_same_name(text, fingerprint(key));
}

bool is_same_name(std::string_view a, std::string_view b) {
    return !a.empty() && to_upper(a) == to_upper(b);
}

std::optional<Person> find_person(const People& people, std::string_view text) {
    using Test = std::function<bool(const Person&)>;
    const auto tests = std::to_array<Test>({
        [&](const Person& each) { return each.id != PlayerId::none && number_of(each.id) == text; },
        [&](const Person& each) { return is_key(text, each.key); },
        [&](const Person& each) { return each.here && each.name == text; },
        [&](const Person& each) { return !text.empty() && each.name == text; },
        [&](const Person& each) { return each.here && is_same_name(each.name, text); },
        [&](const Person& each) { return is_same_name(each.name, text); },
    });
    for (const Test& fits : tests) {
        const auto found = std::ranges::find_if(people, fits);
        if (found == people.end()) {
            continue;
        }
        if (std::ranges::any_of(
                people, [&](const Person& other) { return fits(other) && other.key != found->key; })) {
            throw UsageError(fmt::format("several people are \"{}\"; give a number or a key", text));
        }
        return *found;
    }
    const std::optional<IdentityKey> key = parse_identity_key(text);
    return key ? std::optional(Person{*key}) : std::nullopt;
}

Subject split_subject(std::string_view argument, const std::function<bool(std::string_view)>& is_known) {
    if (is_known(argument)) {
        return {argument, ""};
    }
    if (const std::size_t end = argument.find('"', 1);
        argument.starts_with('"') && end != std::string_view::npos) {
        return {argument.substr(1, end - 1), trim(argument.substr(end + 1))};
    }
    constexpr std::size_t longest_subject = 64; // A key, or a name of the widest characters.
    std::optional<Subject> found;
    for (std::size_t end = argument.find(' '); end <= longest_subject; end = argument.find(' ', end + 1)) {
        const Subject subject{argument.substr(0, end), trim(argument.substr(end))};
        if (!is_known(subject.who)) {
            continue;
        }
        if (found) {
            throw UsageError(
                fmt::format(R"(this could mean "{}" or "{}"; put the one that you mean in quotes)",
                            found->who, subject.who));
        }
        found = subject;
    }
    return found.value_or(Subject{argument, ""});
}

std::string number_of(PlayerId id) {
    return std::to_string(static_cast<std::uint32_t>(id));
}

std::string name_and_key(std::string_view name, const IdentityKey& key) {
    return fmt::format("{}{}key {}", name, name.empty() ? "" : ", ", fingerprint(key));
}

} // namespace buckshot::dedicated
