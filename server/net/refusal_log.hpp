#pragma once

#include "common/base/token_bucket.hpp"
#include "common/net/address.hpp"
#include "common/protocol/messages.hpp"
#include "server/net/log.hpp"

namespace buckshot::server {

/// Logs each refused join with its address and cause. Anyone can cause a refusal, so the rate is limited: ten
/// lines at once, then one a second. The rest are counted, and the count is logged.
class RefusalLog {
public:
    explicit RefusalLog(Log log) : log_(std::move(log)) {}

    /// `join` is the request, if the client got as far as proving its identity.
    void add(Ip address, DisconnectReason reason, const std::optional<Join>& join, Instant now);
    /// Call once per server update.
    void update(Instant now);

private:
    Log log_;
    TokenBucket lines_{1, 10};
    std::uint64_t left_out_ = 0;
    Instant count_due_;
};

} // namespace buckshot::server
