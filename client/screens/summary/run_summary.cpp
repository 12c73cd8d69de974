#include "client/screens/summary/run_summary.hpp"

#include "client/screens/journal/foe_notes.hpp"

namespace buckshot::app {
namespace {

/// Empty for a foe's own body.
std::string_view weapon_words(EntityType weapon) {
    switch (weapon) {
    case EntityType::venom: return "with venom";
    case EntityType::bolt: return "with a bolt";
    case EntityType::ball: return "with chain shot";
    case EntityType::banana: return "with a banana";
    case EntityType::buckshot: return "with buckshot";
    case EntityType::cannon: return "with a cannon";
    case EntityType::rocket: return "with a rocket";
    case EntityType::pulsar: return "with a pulsar";
    default: return "";
    }
}

Ending ending_of(const View& view, const std::optional<DamageSource>& killed_by) {
    const HordeState* const horde = view.match_state.horde();
    // A run that has seen the dawn stays won, but something ends it.
    const bool fell_after_dawn =
        horde != nullptr && killed_by && horde->seconds > HordeState::dawn_time / ticks_per_second;
    if (view.outcome == Outcome::won && horde != nullptr && !fell_after_dawn) {
        return {"YOU SAW", "THE DAWN", "", gfx::icon_of(gfx::MiscIcon::dawn), ""};
    }
    if (view.outcome == Outcome::won && horde == nullptr) {
        return {"YOU BEAT", "THE QUEEN", "", EntityType::queen, ""};
    }
    if (view.match_state.defeat_reason == DefeatReason::no_trees) {
        return {"YOU LOST", "THE HEART TREES", "", EntityType::heart_tree,
                "Every spider that reaches a tree takes a bite. Shoot the fastest first."};
    }
    if (view.match_state.defeat_reason == DefeatReason::in_debt) {
        return {"YOU LOST", "EVERY POINT", "", EntityType::heart_tree,
                "A spider that reaches a tree costs points, and the run ends below zero."};
    }
    if (killed_by && std::holds_alternative<OwnTail>(*killed_by)) {
        return {"KILLED BY", "YOUR OWN TAIL", "", OwnTail{}, "It grows with every kill. Make wide turns."};
    }
    const FoeAttack* const attack = killed_by ? std::get_if<FoeAttack>(&*killed_by) : nullptr;
    if (const FoeNote* const note = attack != nullptr ? find_foe_note(attack->foe) : nullptr) {
        const bool boss = def(note->type).entity_class == EntityClass::boss;
        return {"KILLED BY", (boss ? "" : "A ") + std::string(note->name),
                std::string(fell_after_dawn ? "after dawn" : weapon_words(attack->weapon)), note->type,
                note->trick};
    }
    // The others fell while this player's connection was silent.
    return {"YOU LOST", "YOUR TEAM", "while away", EntityType::rival, ""};
}

} // namespace

std::optional<RunSummary> summarize_run(const View& view, PlayerId player) {
    const LocalPlayerView* const local = view.find_local(player);
    if (local == nullptr || !local->record || !local->record->complete) {
        return std::nullopt;
    }
    const RunStats& stats = local->record->latest.stats;
    // In Defend a hit takes a life, and no HP.
    const Figure taken = view.match_state.defend() != nullptr
                             ? Figure{"LIVES LOST", format_count(stats[Stat::deaths])}
                             : Figure{"HP LOST", format_count(stats[Stat::damage_taken])};
    return RunSummary{ending_of(view, local->record->latest.killed_by),
                      {{"TIME", format_play_time(stats[Stat::ticks])},
                       {"KILLS", format_count(stats[Stat::kills])},
                       {"ACCURACY", format_accuracy(stats[Stat::hits], stats[Stat::shots])},
                       {"DAMAGE", format_count(stats[Stat::damage_dealt])},
                       taken},
                      build_of(view, player)};
}

} // namespace buckshot::app
