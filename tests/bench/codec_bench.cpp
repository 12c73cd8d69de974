// Compares the entity codec with two simple encodings of the same entities, all of them in view.

#include "common/protocol/entity_codec/decoder.hpp"
#include "common/protocol/entity_codec/encoder.hpp"
#include "common/protocol/wire.hpp"
#include "server/sim/step.hpp"

#include <benchmark/benchmark.h>
#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace buckshot {

void serialize(auto& archive, Vec2& v) {
    archive(v.x, v.y);
}

namespace {

constexpr std::size_t recording_length = 200;
constexpr Ticks interval = 3;
/// How many snapshots pass before a sent one is acknowledged as a baseline, at a round trip of 100 ms.
constexpr std::size_t ack_delay = 3;

using Recording = std::vector<Entities>;

/// Ten seconds of a horde chasing one player who circles and fires.
Recording record_horde(std::int64_t population) {
    const std::array team{PlayerId{1}};
    sim::World world = sim::begin_run(
        {.mode = Mode::horde, .practice = true, .population = static_cast<int>(population)}, 1, team);
    Recording recording;
    for (Events events; recording.size() < recording_length; events.clear()) {
        const float heading = static_cast<float>(world.tick) / 100;
        const Intent intent{direction(heading), Angle::from_radians(heading), true};
        sim::step(world, {}, std::array{sim::PlayerCmd{team[0], UserCmd::from(intent, world.tick)}}, events);
        if (world.tick > 2 * ticks_per_second && world.tick % interval == 0) {
            recording.push_back(world.state.entities);
        }
    }
    return recording;
}

/// Times `send(frame)`, which returns a size in bytes, looping over the recording.
template <typename Send>
void measure(benchmark::State& state, Send send) {
    std::size_t bytes = 0;
    while (state.KeepRunningBatch(recording_length)) {
        for (std::size_t frame = 0; frame < recording_length; ++frame) {
            bytes += send(frame);
        }
    }
    state.counters["bits_each"] =
        8 * static_cast<double>(bytes) / static_cast<double>(state.iterations() * state.range(0));
}

class Sender {
public:
    std::vector<Bytes> send(const Recording& recording, std::size_t frame) {
        if (frame == 0) {
            *this = {};
        }
        if (frame >= ack_delay) {
            encoder_.acknowledge({last_chunks_[frame - ack_delay], UINT32_MAX});
        }
        constexpr entity_codec::Budget unlimited{1060, 1060, 16'000, 1'000'000};
        const auto tick = static_cast<Tick>(1000 + frame * interval);
        std::vector<Bytes> packets;
        for (EntityChunk& chunk : encoder_.encode(recording[frame], tick,
                                                  {{tuning::world.centre()}, {tuning::world}}, unlimited)) {
            last_chunks_[frame] = chunk.number;
            packets.push_back(buckshot::encode(ServerMessage(Snapshot{0, tick, {}, std::move(chunk)})));
        }
        return packets;
    }

private:
    entity_codec::Encoder encoder_;
    std::array<ChunkNumber, recording_length> last_chunks_{};
};

std::size_t total_size(const std::vector<Bytes>& packets) {
    std::size_t size = 0;
    for (const Bytes& packet : packets) {
        size += packet.size();
    }
    return size;
}

void encode(benchmark::State& state) {
    const Recording recording = record_horde(state.range(0));
    Sender sender;
    measure(state, [&](std::size_t frame) { return total_size(sender.send(recording, frame)); });
}

void decode(benchmark::State& state) {
    const Recording recording = record_horde(state.range(0));
    Sender sender;
    std::vector<std::vector<Bytes>> sent;
    sent.reserve(recording_length);
    for (std::size_t frame = 0; frame < recording_length; ++frame) {
        sent.push_back(sender.send(recording, frame));
    }
    entity_codec::Decoder decoder;
    measure(state, [&](std::size_t frame) {
        if (frame == 0) {
            decoder = {};
        }
        for (const Bytes& packet : sent[frame]) {
            const auto snapshot = std::get<Snapshot>(buckshot::decode<ServerMessage>(packet).value());
            if (!decoder.decode(snapshot.entities, snapshot.tick)) {
                state.SkipWithError("a chunk did not decode");
            }
        }
        return total_size(sent[frame]);
    });
}

void baseline_portable_binary(benchmark::State& state) {
    const Recording recording = record_horde(state.range(0));
    measure(state, [&](std::size_t frame) {
        const Entities& entities = recording[frame];
        std::ostringstream stream;
        cereal::PortableBinaryOutputArchive archive(stream);
        archive(entities.id, entities.type, entities.hp, entities.position);
        return static_cast<std::size_t>(stream.tellp());
    });
}

void put_varint(Bytes& bytes, std::int64_t value) {
    auto bits = static_cast<std::uint64_t>(value << 1 ^ value >> 63);
    for (; bits >= 128; bits >>= 7U) {
        bytes.push_back(static_cast<std::uint8_t>(bits | 128U));
    }
    bytes.push_back(static_cast<std::uint8_t>(bits));
}

/// Writes each field, in whole units, as a varint delta from its value in the acknowledged snapshot.
void baseline_varint_deltas(benchmark::State& state) {
    const Recording recording = record_horde(state.range(0));
    const Entities no_entities;
    const auto fields = [](const Entities& entities, std::size_t i) {
        const auto [x, y] = entities.position[i];
        return std::array<std::int64_t, 4>{static_cast<int>(entities.type[i]), entities.hp[i],
                                           static_cast<int>(x), static_cast<int>(y)};
    };
    measure(state, [&](std::size_t frame) {
        const Entities& current = recording[frame];
        const Entities& baseline = frame >= ack_delay ? recording[frame - ack_delay] : no_entities;
        Bytes bytes;
        for (std::size_t i = 0, old = 0; i < current.size(); ++i) {
            while (old < baseline.size() && baseline.id[old] < current.id[i]) {
                ++old;
            }
            const auto current_fields = fields(current, i);
            const auto baseline_fields = old < baseline.size() && baseline.id[old] == current.id[i]
                                             ? fields(baseline, old)
                                             : decltype(current_fields){};
            put_varint(bytes, current.id[i] - (i > 0 ? current.id[i - 1] : 0));
            for (std::size_t field = 0; field < current_fields.size(); ++field) {
                put_varint(bytes, current_fields[field] - baseline_fields[field]);
            }
        }
        return bytes.size();
    });
}

void sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->RangeMultiplier(10)
        ->Range(100, 10'000)
        ->Iterations(2 * recording_length)
        ->Unit(benchmark::kMicrosecond);
}

BENCHMARK(encode)->Apply(sizes);
BENCHMARK(decode)->Apply(sizes);
BENCHMARK(baseline_portable_binary)->Apply(sizes);
BENCHMARK(baseline_varint_deltas)->Apply(sizes);

} // namespace
} // namespace buckshot
