#pragma once

#include "client/net/game_client.hpp"
#include "client/net/join_target.hpp"
#include "common/cli/change_printer.hpp"

namespace buckshot {

inline std::string obstacle_and_remedies(const SearchStatus& search) {
    return search.obstacle.empty() ? "" : search.obstacle + " " + search.remedies;
}

/// Prints a client's reply on stdout when one is needed, and the reason if it is unlikely to work.
class SearchPrinter {
public:
    void update(const GameClient& client) {
        const SearchStatus search = client.search_status();
        reply_.update(search.reply);
        obstacle_.update(obstacle_and_remedies(search));
    }

private:
    ChangePrinter reply_{"reply"};
    ChangePrinter obstacle_{"warning"};
};

/// The error of a program whose client was not yet in when --quit-after ended it.
inline std::string unanswered_message(const JoinTarget& target, const GameClient& client) {
    const SearchStatus search = client.search_status();
    return search.step == SearchStep::looking_up
               ? fmt::format("The look-up of {} did not finish before --quit-after.", label_of(target))
               : fmt::format("No answer from {} before --quit-after.{}{}", label_of(target),
                             search.obstacle.empty() ? "" : " ", obstacle_and_remedies(search));
}

} // namespace buckshot
