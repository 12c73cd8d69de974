// The texts of invites and replies.

#include "common/math/random.hpp"
#include "common/protocol/invite/code_word.hpp"
#include "tests/server/dedicated/helpers.hpp"
#include "tests/support/loopback.hpp"

namespace buckshot {
namespace {

using dedicated::usage_error_of;

const Invite sample_invite{{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
                           {0xA1, 0xA2, 0xA3, 0xA4, 0xA5, 0xA6, 0xA7, 0xA8, 0xA9},
                           true,
                           {{{ip_of("192.168.1.20"), 27616},
                             {ip_of("203.0.113.7"), 27617},
                             {ip_of("2001:db8::7"), 27616},
                             {ip_of("10.8.0.1"), 27616}},
                            NatKind::probably_symmetric}};
const InviteReply sample_reply =
    InviteReply::answering(sample_invite, {1, 2, 3, 4, 5, 6, 7, 8},
                           {{{ip_of("198.51.100.9"), 50'000}, {ip_of("2001:db8:2::9"), 40'000}}}, "Zoë");

std::string stored(const std::string& name) {
    return std::string(trim(contents_of(BUCKSHOT_SOURCE_DIR "/tests/common/version-1/" + name)));
}

std::string with_every(std::string text, std::size_t period, std::string_view inserted) {
    for (std::size_t at = period; at < text.size(); at += period + inserted.size()) {
        text.insert(at, inserted);
    }
    return text;
}

TEST(InviteText, Version1IsStillWrittenAndRead) {
    EXPECT_EQ(to_text(sample_invite), stored("invite.txt"));
    EXPECT_EQ(find_invite(stored("invite.txt")), sample_invite);
    EXPECT_EQ(to_text(sample_reply), stored("reply.txt"));
    EXPECT_EQ(find_reply(stored("reply.txt")), sample_reply);
}

TEST(InviteText, IsOneWordOfAtMost140CharactersThatKeepsTheFirstAddresses) {
    Random random{1};
    for (int round = 0; round < 300; ++round) {
        Invite invite = sample_invite;
        invite.host.addresses.resize(1 + random.next_int(12U));
        for (SocketAddress& address : invite.host.addresses) {
            const auto byte = static_cast<std::uint8_t>(random.next());
            address = {random.chance(0.3F) ? Ip::v6({0x20, byte, 3})
                                           : Ip::v4(0x0B000000 + random.next_int(1U << 24U)),
                       static_cast<std::uint16_t>(1 + random.next_int(2U))};
        }
        const InviteReply reply = InviteReply::answering(invite, {}, invite.host, "ЩЩЩЩЩЩЩЩЩЩЩЩЩЩЩЩ");
        for (const std::string& text : {to_text(invite), to_text(reply)}) {
            EXPECT_LE(text.size(), 140U);
            EXPECT_EQ(text.find_first_not_of("0123456789ABCDEFINPRSV"), std::string::npos) << text;
        }
        EXPECT_EQ(find_invite(to_text(invite))->host.addresses.front(), invite.host.addresses.front());
        EXPECT_TRUE(reply.name.starts_with(find_reply(to_text(reply))->name));
    }
}

TEST(InviteText, SurvivesWhatChatsDo) {
    const std::string word = to_text(sample_invite);
    std::string lower = word;
    std::ranges::transform(word, lower.begin(), [](char c) { return static_cast<char>(std::tolower(c)); });
    for (const std::string& text :
         {lower, "S" + lower.substr(1), "“" + word + "”", "`" + word + "`.",
          "invite:" + word + "be there by 8",
          "[20:14] Ann: come play, wood.example is down! " + word + " and be quick",
          with_every(word, 30, "\r\n"), with_every(word, 4, "\n> "), with_every(word, 20, "\u00AD"),
          with_every(word, 9, "\u200B"), with_every(word, 40, "-\n"), "https://wood.example/#" + word,
          "\xFF" + word, word.substr(0, 50) + " sorry, all of it: " + word}) {
        EXPECT_EQ(parse_join_target(text), JoinTarget(sample_invite)) << text;
    }
    EXPECT_EQ(find_reply("Here: \"" + with_every(to_text(sample_reply), 25, "\n") + "\" ok?"), sample_reply);
}

TEST(InviteText, EveryTypoAndCutIsRefusedInPlainWords) {
    const std::string word = to_text(sample_invite);
    for (std::size_t at = 0; at < word.size(); ++at) {
        for (const std::string& typed :
             {word.substr(0, at) + (word[at] == '7' ? "8" : "7") + word.substr(at + 1),
              word.substr(0, at) + "X" + word.substr(at + 1), word.substr(0, at) + word.substr(at + 1),
              word.substr(0, std::max<std::size_t>(at, 6))}) {
            const std::string error = usage_error_of([&] { parse_join_target(typed); });
            EXPECT_TRUE(error.starts_with("this invite is") && contains(error, "again"))
                << typed << ": " << error;
        }
    }
}

TEST(InviteText, AnotherFormatVersionIsNamed) {
    EXPECT_TRUE(contains(usage_error_of([] { find_invite("SBINV2ABCD"); }),
                         "format 2, and this game reads format 1"));
}

TEST(InviteText, AReplyIsNotTakenForAnInviteOrForAnAddress) {
    EXPECT_EQ(find_invite(to_text(sample_reply)), std::nullopt);
    EXPECT_EQ(find_reply(to_text(sample_invite)), std::nullopt);
    EXPECT_TRUE(
        contains(usage_error_of([] { parse_join_target(to_text(sample_reply)); }), "this is a reply"));
}

TEST(InviteText, AHostNameThatLooksLikeItsStartIsStillAHostName) {
    EXPECT_EQ(parse_join_target("sbinv1.example:99"), JoinTarget(Endpoint{"sbinv1.example", 99}));
}

TEST(InviteText, NamesOnlySingleMachines) {
    for (const SocketAddress& address : {SocketAddress{ip_of("255.255.255.255"), 1},
                                         {ip_of("224.0.0.1"), 1},
                                         {ip_of("ff02::1"), 1},
                                         {ip_of("0.0.0.0"), 1},
                                         {loopback_ip, 0}}) {
        const std::string text = to_text(Invite{.host = {{address}}});
        EXPECT_TRUE(contains(usage_error_of([&] { find_invite(text); }), "not one that the game makes"));
    }
}

TEST(InviteText, AReplyShowsWhichInviteItAnswers) {
    EXPECT_TRUE(sample_reply.answers(sample_invite.secret));
    EXPECT_FALSE(sample_reply.answers({}));
}

} // namespace
} // namespace buckshot
