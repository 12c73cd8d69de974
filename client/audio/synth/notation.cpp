#include "client/audio/synth/notation.hpp"

#include "common/base/number.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace buckshot::audio {
namespace {

struct Setting {
    std::string_view name;
    int Instrument::* field;
    int min;
    int max;
};

constexpr int longest_ms = 5000;
constexpr int highest_hz = 20'000;
constexpr int widest_semitones = 96;

constexpr auto settings = std::to_array<Setting>({
    {"duty", &Instrument::duty_percent, 5, 50},
    {"volume", &Instrument::volume_percent, 1, 100},
    {"pan", &Instrument::pan_percent, -100, 100},
    {"attack", &Instrument::attack_ms, 1, longest_ms},
    {"decay", &Instrument::decay_ms, 1, longest_ms},
    {"sustain", &Instrument::sustain_percent, 0, 100},
    {"release", &Instrument::release_ms, 1, longest_ms},
    {"slide", &Instrument::slide_semitones, -widest_semitones, widest_semitones},
    {"over", &Instrument::slide_ms, 1, longest_ms},
    {"vibrato", &Instrument::vibrato_cents, 0, 1200},
    {"rate", &Instrument::vibrato_hz, 1, 100},
    {"onset", &Instrument::vibrato_onset_ms, 0, longest_ms},
    {"arpeggio", &Instrument::arpeggio_ms, 5, longest_ms},
    {"lowpass", &Instrument::lowpass_hz, 20, highest_hz},
    {"sweep", &Instrument::sweep_semitones, -widest_semitones, widest_semitones},
    {"highpass", &Instrument::highpass_hz, 0, highest_hz},
    {"drive", &Instrument::drive_percent, 0, 2000},
    {"echo", &Instrument::echo_percent, 0, 80},
    {"wait", &Instrument::wait_ms, 0, longest_ms},
});

Wave parse_wave(std::string_view word) {
    constexpr std::array<std::string_view, 3> names{"pulse", "triangle", "noise"};
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) {
        throw SongError(fmt::format("the wave must be pulse, triangle or noise, not '{}'", word));
    }
    return static_cast<Wave>(found - names.begin());
}

void apply_setting(Instrument& instrument, std::string_view name, std::string_view value) {
    if (name == "pitch") {
        instrument.pitch = parse_pitch(value);
        return;
    }
    const auto setting = std::ranges::find(settings, name, &Setting::name);
    if (setting == settings.end()) {
        throw SongError(fmt::format("there is no setting '{}'", name));
    }
    instrument.*setting->field = parse_number(value, name, setting->min, setting->max);
}

} // namespace

std::vector<std::string_view> split_words(std::string_view line) {
    constexpr std::string_view spaces = " \t";
    std::vector<std::string_view> words;
    std::size_t start = line.find_first_not_of(spaces);
    while (start != std::string_view::npos && line[start] != '#') {
        const std::size_t end = line.find_first_of(spaces, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(spaces, end);
    }
    return words;
}

std::optional<std::string_view> cut_suffix(std::string_view& word, char separator) {
    const std::size_t at = word.find(separator);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view suffix = word.substr(at + 1);
    word = word.substr(0, at);
    return suffix;
}

int parse_number(std::string_view word, std::string_view what, int min, int max) {
    const bool plus = word.starts_with('+') && !word.starts_with("+-");
    const auto number = parse_decimal<int>(word.substr(plus ? 1 : 0));
    if (!number || *number < min || *number > max) {
        throw SongError(
            fmt::format("{} must be a whole number from {} to {}, not '{}'", what, min, max, word));
    }
    return *number;
}

Pitch parse_pitch(std::string_view word) {
    constexpr std::string_view keyboard = "C.D.EF.G.A.B";
    const bool sharp = word.size() == 3 && word[1] == '#';
    const bool flat = word.size() == 3 && word[1] == 'b';
    const bool well_formed = (word.size() == 2 || sharp || flat) && word[0] >= 'A' && word[0] <= 'G' &&
                             word.back() >= '0' && word.back() <= '8';
    if (!well_formed) {
        throw SongError(fmt::format("'{}' is not a note such as C4, F#2 or Bb5", word));
    }
    const int octave = word.back() - '0';
    return 12 * (octave + 1) + static_cast<int>(keyboard.find(word[0])) + (sharp ? 1 : 0) - (flat ? 1 : 0);
}

Arpeggio parse_arpeggio(std::string_view digits) {
    constexpr std::string_view hexadecimal = "0123456789abcdef";
    Arpeggio arpeggio;
    if (digits.empty() || digits.size() >= arpeggio.semitones.size() ||
        digits.find_first_not_of(hexadecimal) != std::string_view::npos) {
        throw SongError(fmt::format("an arpeggio is one to three of 0-9 and a-f, not '{}'", digits));
    }
    for (const char digit : digits) {
        arpeggio.semitones[arpeggio.size++] = static_cast<std::uint8_t>(hexadecimal.find(digit));
    }
    return arpeggio;
}

Instrument parse_instrument(Words words) {
    Instrument instrument{.wave = parse_wave(words.empty() ? "" : words.front())};
    std::vector<std::string_view> seen;
    for (std::string_view name : words.subspan(1)) {
        const auto value = cut_suffix(name, '=');
        if (!value) {
            throw SongError(fmt::format("a setting looks like decay=80, not '{}'", name));
        }
        if (std::ranges::count(seen, name) > 0) {
            throw SongError(fmt::format("'{}' is set twice", name));
        }
        seen.push_back(name);
        apply_setting(instrument, name, *value);
    }
    return instrument;
}

} // namespace buckshot::audio
