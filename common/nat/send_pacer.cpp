#include "common/nat/send_pacer.hpp"

namespace buckshot {

void SendPacer::send_due(std::vector<RepeatedSend*> sends, Duration interval, DatagramSocket& socket,
                         std::optional<Ip> own_v6, Instant now) {
    std::erase_if(last_sent_, [now](const auto& entry) { return now - entry.second >= min_gap; });
    std::erase_if(sends, [now](const RepeatedSend* send) { return send->due > now; });
    std::ranges::stable_sort(sends, {}, &RepeatedSend::due);
    for (RepeatedSend* const send : sends) {
        const Ip ip = send->to.ip;
        if (last_sent_.try_emplace(subscriber_range(ip), now).second) {
            send->due = now + interval;
            socket.send({send->to, !ip.is_v4() && is_public(ip) ? own_v6.value_or(Ip{}) : Ip{}}, send->bytes);
        }
    }
}

} // namespace buckshot
