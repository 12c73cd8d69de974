#include "common/net/portmap/router_mapper.hpp"

#include "common/net/portmap/router_client.hpp"
#include "common/platform/thread.hpp"

#include <condition_variable>
#include <mutex>

namespace buckshot {
namespace {

using portmap::RouterClient;
using MappingState = PortMapping::State;

constexpr Duration renew_interval = 20s;
constexpr Duration first_retry_interval = 5s;
constexpr Duration max_retry_interval = 60s;
/// A mapping is taken to be there until this many renewals in a row have failed, which is well within its
/// lease.
constexpr int max_failed_renewals = 3;
/// A server must exit within 2 s of being told to.
constexpr Duration max_exit_wait = 1200ms;

/// Tries each protocol, and stays with the one that works.
class AnyProtocol {
public:
    AnyProtocol(Ip bind, Port port) : bind_(bind), port_(port) {}

    /// Returns nothing if a renewal has failed and the last mapping probably still holds.
    std::optional<PortMapping> map(const std::function<bool()>& still_wanted) {
        follow_default_route();
        if (renewals_left_ > 0) {
            const PortMapping renewed = clients_.front()->map();
            const bool mapped = renewed.state == MappingState::mapped;
            renewals_left_ = mapped ? max_failed_renewals : renewals_left_ - 1;
            return mapped ? std::optional(renewed) : std::nullopt;
        }
        PortMapping outcome{MappingState::no_answer};
        for (auto client = clients_.begin(); client != clients_.end() && still_wanted(); ++client) {
            const PortMapping mapping = (*client)->map();
            if (mapping.state == MappingState::mapped) {
                std::rotate(clients_.begin(), client, client + 1);
                renewals_left_ = max_failed_renewals;
                return mapping;
            }
            if (mapping.state == MappingState::carrier_nat) {
                (*client)->unmap();
                return mapping;
            }
            outcome = mapping.state == MappingState::refused ? mapping : outcome;
        }
        return outcome;
    }

    void unmap() {
        renewals_left_ = 0;
        for (const std::unique_ptr<RouterClient>& client : clients_) {
            client->unmap();
        }
    }

private:
    /// A laptop may move to another network while it hosts. A mapping on the old one is left to lapse.
    void follow_default_route() {
        const std::vector<LocalAddress> addresses = reachable_addresses(interface_addresses(), bind_);
        const auto local = std::ranges::find_if(
            addresses, [](const LocalAddress& each) { return each.gateway && is_dialable(*each.gateway); });
        if (local == addresses.end() || *local != local_) {
            clients_.clear();
            renewals_left_ = 0;
        }
        if (local != addresses.end() && clients_.empty()) {
            local_ = *local;
            for (const auto make : {portmap::natpmp_client, portmap::pcp_client, portmap::upnp_client}) {
                clients_.push_back(make(local_, port_));
            }
        }
    }

    Ip bind_;
    Port port_;
    LocalAddress local_;
    std::vector<std::unique_ptr<RouterClient>> clients_; ///< The last to have worked is first.
    int renewals_left_ = 0; ///< Tries with that one before the others are tried again.
};

/// What the owner and the thread share.
struct MapperState {
    std::mutex mutex;
    std::condition_variable changed;
    PortMapping mapping;
    bool wanted = true;
    bool closing = false;
    bool closed = false;
};

void keep_mapped(MapperState& state, AnyProtocol router) {
    const auto is_wanted = [&state] { return state.wanted && !state.closing; };
    const auto still_wanted = [&] {
        const std::scoped_lock lock(state.mutex);
        return is_wanted();
    };
    Duration retry_interval = first_retry_interval;
    std::unique_lock lock(state.mutex);
    while (!state.closing) {
        while (is_wanted()) {
            lock.unlock();
            const std::optional<PortMapping> mapping = router.map(still_wanted);
            lock.lock();
            state.mapping = mapping.value_or(state.mapping);
            const bool renewed = mapping && mapping->state == MappingState::mapped;
            state.changed.wait_for(lock, renewed ? renew_interval : retry_interval, std::not_fn(is_wanted));
            retry_interval = state.mapping.state == MappingState::mapped
                                 ? first_retry_interval
                                 : std::min(2 * retry_interval, max_retry_interval);
        }
        state.mapping = {};
        lock.unlock();
        router.unmap();
        lock.lock();
        state.changed.wait(lock, [&state] { return state.wanted || state.closing; });
    }
    state.closed = true;
    state.changed.notify_all();
}

class RouterMapper final : public PortMapper {
public:
    RouterMapper(Ip bind, Port port) {
        run_detached([state = state_, bind, port] { keep_mapped(*state, AnyProtocol(bind, port)); });
    }

    ~RouterMapper() override {
        std::unique_lock lock(state_->mutex);
        state_->closing = true;
        state_->changed.notify_all();
        state_->changed.wait_until(lock, unwanted_since_.value_or(Clock::now()) + max_exit_wait,
                                   [this] { return state_->closed; });
    }

    [[nodiscard]] PortMapping mapping() const override {
        const std::scoped_lock lock(state_->mutex);
        return state_->mapping;
    }

    void set_wanted(bool wanted) override {
        const std::scoped_lock lock(state_->mutex);
        state_->wanted = wanted;
        unwanted_since_ = wanted ? std::nullopt : std::optional(Clock::now());
        state_->changed.notify_all();
    }

private:
    std::shared_ptr<MapperState> state_ = std::make_shared<MapperState>();
    std::optional<Instant> unwanted_since_;
};

} // namespace

std::unique_ptr<PortMapper> start_port_mapping(Ip bind, Port port) {
    return std::make_unique<RouterMapper>(bind, port);
}

} // namespace buckshot
