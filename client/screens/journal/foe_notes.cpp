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
    {EntityType::nest, "NEST",
     "Heaves, and lets out spiders, faster when you are near. It cannot run. Shoot the nest, not its "
     "children."},
    {EntityType::quarry, "QUARRY",
     "Lies in wait, calls up an ambush, and lunges. Wounded, it bolts behind a shield: save your shells, and "
     "follow."},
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
    {EntityType::broodmother, "THE BROODMOTHER",
     "Stalks the horde's night. She rears up to lay a ring of spiders, and next to spit a fan of venom. Step "
     "between the drops."},
});

constexpr auto danger_notes = std::to_array<FoeNote>({
    {EntityType::runaway_cart, "RUNAWAY CART",
     "Thunders down the road, and stops for nobody. Get off the road, and let the spiders stay on it."},
    {EntityType::spikes, "BONE THICKET",
     "A broken thicket grows back, points first. When the ground stirs, stand somewhere else."},
    {EntityType::chess_piece, "CHESS PIECE",
     "Shows its move, and then makes it. Keep out of its path, and off the square where it lands."},
});

const FoeNote* find_note(std::span<const FoeNote> notes, EntityType type) {
    const auto note = std::ranges::find(notes, type, &FoeNote::type);
    return note == notes.end() ? nullptr : &*note;
}

} // namespace

std::span<const FoeNote> foe_notes() {
    return all_foe_notes;
}

const FoeNote* find_foe_note(EntityType type) {
    const FoeNote* const note = find_note(all_foe_notes, type);
    return note != nullptr ? note : find_note(danger_notes, type);
}

} // namespace buckshot::app
