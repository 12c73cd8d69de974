#pragma once

#include "server/match/roster.hpp"

#include <functional>

// How the console's commands name a person.

namespace buckshot::dedicated {

struct Person {
    IdentityKey key;
    std::string name{};          ///< Empty if only the key is known.
    std::optional<Ip> address{}; ///< Known for someone who is here or has just left.
    PlayerId id = PlayerId::none;
    bool here = false; ///< They have a seat.
};
using People = std::vector<Person>;

/// The people with a seat, and then those who have just left, the latest first.
People recent_people(const server::Roster& roster);

/// Whether `text` is this key or its fingerprint, in any case.
bool is_key(std::string_view text, const IdentityKey& key);
bool is_same_name(std::string_view a, std::string_view b);

/// The one of `people` who has `text` as their number, key, fingerprint or name, in that order, so that
/// nobody can hide behind a name. An exact name comes before one in another case, and someone who is here
/// before someone who has left. A whole key needs no match. Throws a UsageError if a name fits several
/// people.
std::optional<Person> find_person(const People& people, std::string_view text);

/// A command's argument, split into whom it is about and what follows.
struct Subject {
    std::string_view who;
    std::string_view rest;
};
/// `who` is the text in quotes, if there is any at the start; or else all of `argument`, or the one run of
/// its first words, for which `is_known` holds. Failing those it is all of `argument`. Throws a UsageError if
/// several runs are known.
Subject split_subject(std::string_view argument, const std::function<bool(std::string_view)>& is_known);

std::string number_of(PlayerId id);
/// "Ann, key 3f2a-9c01-77be-d410", or only the key if there is no name.
std::string name_and_key(std::string_view name, const IdentityKey& key);

} // namespace buckshot::dedicated
