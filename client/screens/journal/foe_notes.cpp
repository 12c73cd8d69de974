#include "client/screens/journal/foe_notes.hpp"

#include <algorithm>

namespace buckshot::app {
namespace {

constexpr auto all_foe_notes = std::to_array<FoeNote>({
    {EntityType::spider, "SPIDER",
     "Runs straight at you, and brings friends. The mark on its back gives away its speed. Back off while "
     "you reload."},
    {EntityType::large, "LARGE SPIDER",
     "Slower than its cousins, and bites much harder. Let it come close, so that every pellet lands."},
    {EntityType::marcher, "MARCHER",
     "Crosses the forest in a column, and has no quarrel with you unless you are in the way. Step aside."},
    {EntityType::spitter, "SPITTER",
     "Keeps its distance, swells up, and spits at where you are heading. The venom is slow: change course."},
    {EntityType::dart, "DART",
     "Aims once, then flies along the dashed line. Leave the line. One with a shield stops pellets from the "
     "front."},
    {EntityType::weaver, "WEAVER",
     "Circles one spot and leaves web behind, which slows you until it frays. Fight somewhere else."},
    {EntityType::drifter, "DRIFTER",
     "Floats on the wind and bounces off the forest's edges. It means no harm, and stings all the same."},
    {EntityType::stunner, "STUNNER",
     "Flashes and bursts. That does not hurt, but it turns your upgrades off for a while. Get out of its "
     "ring."},
    {EntityType::blinker, "BLINKER",
     "Shuts its eye, and opens it again in the ring ahead. Aim at the ring, and do not stand in it."},
    {EntityType::wisp, "WISP",
     "Unseen until it is hit, so shoot the middle of its light. The light changes just before it lunges."},
    {EntityType::stalker, "STALKER",
     "Works round behind your back, and lunges at where you are going to be. Go somewhere else."},
    {EntityType::negative, "NEGATIVE",
     "Does everything backward: pulls push it, and shooting it may breed more. Left alone, it dies."},
    {EntityType::sinkhole, "SINKHOLE",
     "Pulls in everything, pellets too. What it swallows comes out elsewhere. Walk out, or feed it lead."},
    {EntityType::stitched, "STITCHED",
     "A knot that ties monsters together, each pulling its own way. It cannot be shot, but they can."},
    {EntityType::guard, "GUARD",
     "Marches round his mistress and shoots. Once there are enough of them they all charge, so thin the "
     "pack."},
    {EntityType::spiderling, "SPIDERLING",
     "One is nothing. There is never one. Cut a lane through the crowd, and keep moving."},
    {EntityType::monkey, "MONKEY",
     "Screeches, then throws. A banana that misses lies in wait as a peel, for anyone who runs."},
    {EntityType::rival, "RIVAL",
     "A hunter with a shotgun just like yours. Slip out of the dashed cone, and strike while he reloads."},
    {EntityType::cannoneer, "THE CANNONEER",
     "Break his cannons to drop his shield. The chain between two balls hurts too. Unarmed, he backs off, "
     "and rams."},
    {EntityType::gravitron, "THE GRAVITRON",
     "Its rockets shield it, so shoot them down in flight. One that you miss becomes a pulsar, and then "
     "comes back."},
    {EntityType::hydra, "THE HYDRA",
     "Only heads can be hurt. Cut one neck and another grows, so keep at the same neck until it is gone."},
    {EntityType::clockwork, "THE CLOCKWORK",
     "Hurt him too much between two saves, and he turns back time. Hold your fire before the gauge fills."},
    {EntityType::queen, "THE QUEEN",
     "Her wounds call her champions back. Beat each one before you hurt her further, or face them all at "
     "once."},
});

} // namespace

std::span<const FoeNote> foe_notes() {
    return all_foe_notes;
}

const FoeNote* find_foe_note(EntityType type) {
    const auto note = std::ranges::find(all_foe_notes, type, &FoeNote::type);
    return note == all_foe_notes.end() ? nullptr : &*note;
}

} // namespace buckshot::app
