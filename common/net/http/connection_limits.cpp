#include "common/net/http/connection_limits.hpp"

namespace buckshot::http {

std::optional<PeerId> ConnectionLimits::add(PeerId id, std::optional<Ip> address) {
    const std::optional<IpRange> own = address ? std::optional(subscriber_range(*address)) : std::nullopt;
    entries_.push_back({id, own});
    // The newcomer is the newest idle connection, so it is chosen only if its address has no other.
    std::optional<PeerId> evicted;
    if (own && count(Use::idle, own) + count(Use::busy, own) > max_http_per_address) {
        evicted = oldest(Use::idle, own);
    } else if (count(Use::idle) + count(Use::busy) > max_http) {
        const std::optional<IpRange> greediest = address_with_most_http();
        evicted = oldest(Use::idle, greediest);
        evicted = evicted ? evicted : oldest(Use::busy, greediest);
    }
    if (evicted) {
        remove(*evicted);
    }
    return evicted;
}

void ConnectionLimits::remove(PeerId id) {
    std::erase_if(entries_, [id](const Entry& entry) { return entry.id == id; });
}

bool ConnectionLimits::begin_request(PeerId id, Ip client) {
    const auto entry = std::ranges::find(entries_, id, &Entry::id);
    const IpRange address = subscriber_range(client);
    if (entry == entries_.end() || count(Use::busy, address) >= max_http_per_address) {
        return false;
    }
    *entry = {id, address, Use::busy};
    return true;
}

void ConnectionLimits::end_request(PeerId id) {
    if (const auto entry = std::ranges::find(entries_, id, &Entry::id); entry != entries_.end()) {
        entry->use = Use::idle;
        std::rotate(entry, entry + 1, entries_.end());
    }
}

bool ConnectionLimits::upgrade(PeerId id) {
    const auto entry = std::ranges::find(entries_, id, &Entry::id);
    if (entry == entries_.end() || count(Use::websocket) >= max_websockets ||
        count(Use::websocket, entry->address) >= max_websockets_per_address) {
        return false;
    }
    entry->use = Use::websocket;
    return true;
}

std::size_t ConnectionLimits::count(Use use) const {
    return static_cast<std::size_t>(std::ranges::count(entries_, use, &Entry::use));
}

std::size_t ConnectionLimits::count(Use use, const std::optional<IpRange>& address) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        entries_, [&](const Entry& entry) { return entry.use == use && entry.address == address; }));
}

std::optional<PeerId> ConnectionLimits::oldest(Use use, const std::optional<IpRange>& address) const {
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return entry.use == use && entry.address == address; });
    return found == entries_.end() ? std::nullopt : std::optional(found->id);
}

std::optional<IpRange> ConnectionLimits::address_with_most_http() const {
    std::map<std::optional<IpRange>, std::size_t> counts;
    std::optional<IpRange> greediest;
    std::size_t most = 0;
    for (const Entry& entry : entries_) {
        // Of addresses with equally many, this keeps the one that had them first, and so not a newcomer's.
        if (entry.use != Use::websocket && ++counts[entry.address] > most) {
            most = counts[entry.address];
            greediest = entry.address;
        }
    }
    return greediest;
}

bool RequestRates::allow(Ip client, Instant now) {
    if (now - last_sweep_ >= 10s) {
        last_sweep_ = now;
        for (auto entry = addresses_.begin(); entry != addresses_.end();) {
            entry = entry->second.is_full(now) ? addresses_.erase(entry) : std::next(entry);
        }
    }
    // A request that its own address's limit refuses costs the others nothing.
    const bool allowed =
        total_.available(now) >= 1 &&
        addresses_.try_emplace(subscriber_range(client), per_address).first->second.take(now);
    total_.spend(allowed ? 1 : 0);
    return allowed;
}

} // namespace buckshot::http
