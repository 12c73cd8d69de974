#include "client/input/pads/pad_assignment.hpp"

#include <algorithm>
#include <vector>

namespace buckshot::input {
namespace {

template <typename Predicate>
std::optional<LocalIndex> first_place_where(Predicate matches) {
    for (LocalIndex player = 0; player < max_local_players; ++player) {
        if (matches(player)) {
            return player;
        }
    }
    return std::nullopt;
}

} // namespace

void PadAssignment::plug_in(PadId pad, const std::string& identity) {
    const auto [entry, is_new] = identities_.try_emplace(pad, identity);
    if (!is_new) {
        return;
    }
    const auto is_its_own = [&known = entry->second](const Place& place) { return place.lost == known; };
    const auto own_places = std::ranges::count_if(places_, is_its_own);
    if (own_places == 1) {
        *std::ranges::find_if(places_, is_its_own) = {.taken = true, .pad = pad};
    } else if (own_places == 0) {
        fill_reserved_place(pad);
    }
}

void PadAssignment::unplug(PadId pad) {
    if (const std::optional<LocalIndex> player = owner_of(pad)) {
        places_[*player] = {.taken = true, .lost = identities_.at(pad)};
    }
    identities_.erase(pad);
}

void PadAssignment::use(PadId pad, PadUse use, NonPadActivity non_pad, bool may_join) {
    const std::optional<LocalIndex> owner = owner_of(pad);
    const bool pressed = use != PadUse::push;
    const bool handed_to_a_friend = owner == LocalIndex{0} && pressed && non_pad.walking && may_join;
    if (owner && !handed_to_a_friend) {
        return;
    }
    std::optional<LocalIndex> place = pressed ? held_place_for(pad) : std::nullopt;
    if (!place && pressed && may_join && is_another_person(use, non_pad)) {
        place = vacant_place();
    }
    if (place) {
        if (handed_to_a_friend) {
            release(0);
        }
        seat(pad, *place);
    } else if (is_first_player(use, non_pad) || (!may_join && alone())) {
        seat(pad, 0);
    }
}

void PadAssignment::reserve(std::size_t count) {
    std::vector<PadId> free_pads;
    for (const auto& [pad, identity] : identities_) {
        if (!owner_of(pad)) {
            free_pads.push_back(pad);
        }
    }
    for (LocalIndex player = 1; player < count; ++player) {
        places_.at(player).taken = true;
    }
    // With a pad for everyone, nobody needs the keyboard.
    const bool first_has_pad = count > 1 && free_pads.size() >= count && !places_[0].pad;
    for (const PadId pad : free_pads) {
        if (first_has_pad && pad == free_pads.front()) {
            seat(pad, 0);
        } else {
            fill_reserved_place(pad);
        }
    }
}

void PadAssignment::release(LocalIndex player) {
    places_[player] = {};
}

bool PadAssignment::alone() const {
    return std::none_of(places_.begin() + 1, places_.end(), [](const Place& place) { return place.taken; });
}

std::optional<LocalIndex> PadAssignment::owner_of(PadId pad) const {
    return first_place_where([&](LocalIndex player) { return places_[player].pad == pad; });
}

bool PadAssignment::waiting(LocalIndex player) const {
    const Place& place = places_[player];
    return player == 0 ? place.lost.has_value() : place.taken && !place.pad;
}

std::optional<PadId> PadAssignment::pad_that_could_join(NonPadActivity non_pad) const {
    for (const auto& [pad, identity] : identities_) {
        if (!owner_of(pad) && !held_place_for(pad) && vacant_place() &&
            is_another_person(PadUse::start, non_pad)) {
            return pad;
        }
    }
    return std::nullopt;
}

void PadAssignment::fill_reserved_place(PadId pad) {
    if (const std::optional<LocalIndex> reserved = first_place_where(
            [this](LocalIndex player) { return waiting(player) && !places_[player].lost; })) {
        seat(pad, *reserved);
    }
}

std::optional<LocalIndex> PadAssignment::held_place_for(PadId pad) const {
    const std::optional<LocalIndex> own =
        first_place_where([&](LocalIndex player) { return places_[player].lost == identities_.at(pad); });
    return own ? own : first_place_where([this](LocalIndex player) { return waiting(player); });
}

std::optional<LocalIndex> PadAssignment::vacant_place() const {
    return first_place_where([this](LocalIndex player) { return !has_player(player); });
}

bool PadAssignment::is_another_person(PadUse use, NonPadActivity non_pad) const {
    return places_[0].pad || non_pad.busy || (non_pad.ever_used && (use == PadUse::start || !alone()));
}

bool PadAssignment::is_first_player(PadUse use, NonPadActivity non_pad) const {
    if (places_[0].pad || non_pad.walking) {
        return false;
    }
    // Someone alone may hold a pad in one hand and the mouse in the other.
    if (alone() || !non_pad.ever_used) {
        return true;
    }
    // In a menu, a friend who picks up a pad often knocks its stick.
    return !non_pad.busy && (use != PadUse::push || non_pad.in_play);
}

} // namespace buckshot::input
