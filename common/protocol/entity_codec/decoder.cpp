#include "common/protocol/entity_codec/decoder.hpp"

#include "common/protocol/entity_codec/delta_compression.hpp"

namespace buckshot::crowd {
namespace {

/// Reads the monsters of one baseline's ids into `part`. Returns whether they were sound.
bool follow(Grammar<RangeReader>& grammar, const TrackedPart* baseline, IdRange ids, TrackedPart& part) {
    std::span<const Track> known =
        baseline != nullptr ? baseline->tracks_from(ids.first) : std::span<const Track>{};
    const Ticks age = baseline != nullptr ? part.tick - baseline->tick : 0;
    for (MonsterId least_id = ids.first; part.tracks.size() <= rules::max_monsters;) {
        Track track = known.empty() ? Track{} : coast(known.front(), age);
        const Step step = grammar.step(known.empty() ? nullptr : &track, {});
        if (step == Step::ends) {
            return true;
        }
        if (step == Step::enters) {
            track = grammar.enter({}, least_id);
        } else {
            known = known.subspan(1);
        }
        if (step == Step::changes) {
            grammar.change(track, {});
        }
        if (step == Step::changes || step == Step::moves) {
            grammar.correct(track, {}, age);
        }
        if (track.id < least_id || track.id >= ids.end) {
            return false;
        }
        // One that leaves may enter again at once, after a teleport.
        least_id = track.id;
        if (step != Step::leaves) {
            ++least_id;
            part.tracks.push_back(track);
        }
    }
    return false;
}

} // namespace

SharedPart Decoder::decode(const MonsterPart& wire, Tick tick) {
    if (wire.baselines.empty() || acks_.has(wire.number) || acks_.has_forgotten(wire.number)) {
        return nullptr;
    }
    TrackedPart part{wire.number, tick, {wire.first, wire.first}, wire.precision};
    RangeReader reader(wire.code);
    Grammar grammar(reader, wire.precision);
    for (const auto& [end, back] : wire.baselines) {
        const TrackedPart* const baseline =
            back == 0 ? nullptr : find(wire.number - static_cast<PartNumber>(back));
        const bool usable = back == 0 || (baseline != nullptr && baseline->tick <= tick &&
                                          tick - baseline->tick <= TrackedPart::max_baseline_age);
        if (!usable || end <= part.ids.end || !follow(grammar, baseline, {part.ids.end, end}, part)) {
            return nullptr;
        }
        part.ids.end = end;
    }
    if (!reader.at_end()) {
        return nullptr;
    }
    for (SharedPart& old : recent_) {
        if (old && tick - old->tick > 2 * TrackedPart::max_baseline_age) {
            old.reset();
        }
    }
    acks_.add(wire.number);
    part.tracks.shrink_to_fit();
    return recent_[wire.number % recent_.size()] = std::make_shared<const TrackedPart>(std::move(part));
}

const TrackedPart* Decoder::find(PartNumber number) const {
    const SharedPart& part = recent_[number % recent_.size()];
    return part && part->number == number ? part.get() : nullptr;
}

} // namespace buckshot::crowd
