#include "client/audio/synth/song_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace buckshot::audio {
namespace {

constexpr int steps_per_beat = 4;
constexpr int echo_steps = 3;
constexpr int max_steps = 16'384;
constexpr std::size_t max_notes = 50'000;
constexpr std::chrono::minutes max_length{10};
constexpr int max_transposition = 48;

struct PatternNote {
    Tone tone;
    int start = 0;
    int steps = 0;
};

struct Pattern {
    std::vector<PatternNote> notes;
    int steps = 0;

    void lengthen(int by) {
        steps += by;
        if (steps > max_steps) {
            throw SongError(fmt::format("a pattern may have at most {} steps", max_steps));
        }
    }

    void append(const Pattern& other) {
        for (PatternNote note : other.notes) {
            note.start += steps;
            notes.push_back(note);
        }
        lengthen(other.steps);
    }
};

/// The pattern being parsed, with the instrument and note length that apply to its next note.
struct PatternCursor {
    Pattern* pattern = nullptr;
    std::optional<std::size_t> instrument;
    int steps = 1;
};

/// Symbol table for one kind of definition: instruments or patterns.
template <typename Value>
class SymbolTable {
public:
    explicit SymbolTable(std::string_view kind) : kind_(kind) {}

    Value& define(std::string_view name, Value value) {
        constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789_";
        if (name.find_first_not_of(allowed) != std::string_view::npos || name.front() < 'a') {
            throw SongError(fmt::format("a name is a-z, then a-z, 0-9 or _, not '{}'", name));
        }
        const auto [entry, added] = values_.emplace(name, std::move(value));
        if (!added) {
            throw SongError(fmt::format("the {} '{}' is already defined", kind_, name));
        }
        return entry->second;
    }

    [[nodiscard]] const Value& at(std::string_view name) const {
        const auto found = values_.find(name);
        if (found == values_.end()) {
            throw SongError(fmt::format("no {} '{}' is defined above", kind_, name));
        }
        return found->second;
    }

private:
    std::string_view kind_;
    std::map<std::string_view, Value> values_;
};

/// Removes the first line from `text` and returns it. Lines may end in LF, CRLF or CR.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

class Parser {
public:
    void read(const Asset& file) {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        std::string_view text = file.text;
        text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        cursor_ = {};
        for (int line = 1; !text.empty(); ++line) {
            try {
                read_line(split_words(take_line(text)));
            } catch (const SongError& error) {
                throw SongError(fmt::format("{}:{}: {}", file.path, line, error.what()));
            }
        }
    }

    Song finish() && {
        std::ranges::sort(song_.notes, {}, [](const Note& note) {
            return std::tie(note.start, note.tone.instrument, note.tone.pitch);
        });
        return std::move(song_);
    }

private:
    struct Command {
        std::string_view name;
        void (Parser::*read)(Words);
        std::size_t min_words;
        std::size_t max_words;
        std::string_view usage;
    };

    void read_line(Words words) {
        constexpr std::size_t many = 1000;
        static constexpr auto commands = std::to_array<Command>({
            {"tempo", &Parser::set_tempo, 1, 1, "BEATS_A_MINUTE"},
            {"bar", &Parser::set_bar, 1, 1, "STEPS"},
            {"instrument", &Parser::define_instrument, 2, many, "NAME WAVE SETTING..."},
            {"layer", &Parser::add_layer, 1, many, "WAVE SETTING..."},
            {"pattern", &Parser::define_pattern, 2, many, "NAME NOTE..."},
            {"|", &Parser::continue_pattern, 1, many, "NOTE..."},
            {"chain", &Parser::define_chain, 2, many, "NAME PART..."},
            {"play", &Parser::play, 1, many, "PART..."},
        });
        if (words.empty()) {
            return;
        }
        const auto command = std::ranges::find(commands, words.front(), &Command::name);
        if (command == commands.end()) {
            throw SongError(fmt::format("there is no command '{}'", words.front()));
        }
        const Words rest = words.subspan(1);
        if (rest.size() < command->min_words || rest.size() > command->max_words) {
            throw SongError(fmt::format("expected '{} {}'", command->name, command->usage));
        }
        if (command->read != &Parser::continue_pattern) {
            cursor_ = {};
        }
        (this->*command->read)(rest);
    }

    void set_tempo(Words words) { tempo_ = parse_number(words[0], "the tempo", 30, 1000); }
    void set_bar(Words words) { bar_steps_ = parse_number(words[0], "a bar", 1, 64); }

    std::size_t add_instrument(Words words) {
        song_.instruments.push_back(parse_instrument(words));
        return song_.instruments.size() - 1;
    }

    void define_instrument(Words words) { instruments_.define(words[0], add_instrument(words.subspan(1))); }

    void add_layer(Words words) {
        const Tone tone = default_tone(add_instrument(words));
        const Instrument& instrument = song_.instruments.back();
        add_note(tone, song_.length, std::chrono::milliseconds(instrument.attack_ms + instrument.decay_ms));
    }

    void define_pattern(Words words) {
        cursor_.pattern = &patterns_.define(words[0], {});
        write(words.subspan(1));
        if (cursor_.pattern->steps == 0) {
            throw SongError("a pattern needs a note or a rest on its first line");
        }
    }

    void continue_pattern(Words words) {
        if (cursor_.pattern == nullptr) {
            throw SongError("a line that starts with '|' must follow a pattern");
        }
        check_bar_line();
        write(words);
    }

    void write(Words words) {
        for (const std::string_view word : words) {
            if (word == "|") {
                check_bar_line();
            } else if (word.starts_with('@')) {
                cursor_.instrument = instruments_.at(word.substr(1));
            } else {
                write_note(word);
            }
        }
    }

    void check_bar_line() const {
        if (const int over = cursor_.pattern->steps % bar_steps_; over != 0) {
            throw SongError(fmt::format("bar {} ends after {} of its {} steps",
                                        cursor_.pattern->steps / bar_steps_ + 1, over, bar_steps_));
        }
    }

    void write_note(std::string_view word) {
        if (const auto steps = cut_suffix(word, ':')) {
            cursor_.steps = parse_number(*steps, "a length", 1, 256);
        }
        if (word != ".") {
            const bool is_name = !word.empty() && word.front() >= 'a' && word.front() <= 'z';
            const Tone tone = is_name ? default_tone(instruments_.at(word)) : parse_tone(word);
            cursor_.pattern->notes.push_back({tone, cursor_.pattern->steps, cursor_.steps});
        }
        cursor_.pattern->lengthen(cursor_.steps);
    }

    [[nodiscard]] Tone default_tone(std::size_t instrument) const {
        return {.instrument = instrument, .pitch = song_.instruments[instrument].pitch};
    }

    /// Reads [~]PITCH[^ARPEGGIO].
    [[nodiscard]] Tone parse_tone(std::string_view word) const {
        const bool glides = word.starts_with('~');
        const auto digits = cut_suffix(word, '^');
        const Pitch pitch = parse_pitch(word.substr(glides ? 1 : 0));
        if (!cursor_.instrument) {
            throw SongError("a note needs an @instrument before it");
        }
        if (glides && cursor_.pattern->notes.empty()) {
            throw SongError("a glide needs a note before it");
        }
        return {.instrument = *cursor_.instrument,
                .pitch = pitch,
                .glide_semitones = glides ? cursor_.pattern->notes.back().tone.pitch - pitch : 0,
                .arpeggio = digits ? parse_arpeggio(*digits) : Arpeggio{}};
    }

    /// Reads PATTERN[+SEMITONES or -SEMITONES][@INSTRUMENT][*TIMES].
    [[nodiscard]] Pattern parse_part(std::string_view word) const {
        const auto times = cut_suffix(word, '*');
        const auto instrument = cut_suffix(word, '@');
        const std::string_view name = word.substr(0, word.find_first_of("+-"));
        const std::string_view shift = name == word ? "0" : word.substr(name.size());
        const int semitones = parse_number(shift, "a transposition", -max_transposition, max_transposition);

        Pattern once = patterns_.at(name);
        for (PatternNote& note : once.notes) {
            note.tone.pitch += semitones;
            note.tone.instrument = instrument ? instruments_.at(*instrument) : note.tone.instrument;
            if (note.tone.pitch < 0 || note.tone.pitch > 127) {
                throw SongError(fmt::format("'{}' takes a note out of range", word));
            }
        }
        Pattern part;
        for (int left = parse_number(times.value_or("1"), "a repeat", 1, 64); left > 0; --left) {
            part.append(once);
        }
        return part;
    }

    void define_chain(Words words) {
        Pattern chain;
        for (const std::string_view word : words.subspan(1)) {
            chain.append(parse_part(word));
        }
        patterns_.define(words[0], std::move(chain));
    }

    void play(Words words) {
        int steps = 0;
        for (const std::string_view word : words) {
            steps = std::max(steps, parse_part(word).steps);
        }
        for (const std::string_view word : words) {
            fill(steps, word);
        }
        song_.length += duration(steps);
        if (song_.length > max_length) {
            throw SongError(fmt::format("a score may last at most {} minutes", max_length.count()));
        }
    }

    /// Repeats the part `word` to fill the next `steps` steps of the song.
    void fill(int steps, std::string_view word) {
        const Pattern part = parse_part(word);
        if (steps % part.steps != 0) {
            throw SongError(
                fmt::format("'{}' has {} steps, which do not divide the line's {}", word, part.steps, steps));
        }
        for (int offset = 0; offset < steps; offset += part.steps) {
            for (const PatternNote& note : part.notes) {
                add_note(note.tone, song_.length + duration(offset + note.start), duration(note.steps));
            }
        }
    }

    void add_note(const Tone& tone, Samples start, Samples length) {
        if (song_.notes.size() == max_notes) {
            throw SongError(fmt::format("a score may have at most {} notes", max_notes));
        }
        song_.notes.push_back({tone, start, length, duration(echo_steps)});
    }

    [[nodiscard]] Samples duration(int steps) const {
        return Samples(std::chrono::minutes(steps)) / (tempo_ * steps_per_beat);
    }

    Song song_;
    SymbolTable<std::size_t> instruments_{"instrument"};
    SymbolTable<Pattern> patterns_{"pattern"};
    PatternCursor cursor_;
    int tempo_ = 120;
    int bar_steps_ = 16;
};

constexpr std::string_view effect_folder = "sounds/";
constexpr std::string_view tune_folder = "music/";

std::string song_path(std::string_view folder, std::string_view name) {
    return fmt::format("{}{}.score", folder, name);
}

std::optional<std::string_view> find_song(std::string_view folder, std::string_view name) {
    const std::span<const Asset> assets = all_assets();
    const std::string path = song_path(folder, name);
    const auto found = std::ranges::find(assets, std::string_view(path), &Asset::path);
    return found == assets.end() ? std::nullopt
                                 : std::optional(found->path.substr(folder.size(), name.size()));
}

Song load(const std::string& path, const Asset& shared_instruments) {
    return parse_song({path, asset_text(path)}, shared_instruments);
}

} // namespace

Song parse_song(const Asset& file, const Asset& shared_instruments) {
    Parser parser;
    parser.read(shared_instruments);
    parser.read(file);
    Song song = std::move(parser).finish();
    if (song.notes.empty()) {
        throw SongError(fmt::format("{}:1: nothing is played; add a 'play' or 'layer' line", file.path));
    }
    return song;
}

std::optional<std::string_view> find_effect(std::string_view name) {
    return find_song(effect_folder, name);
}

bool has_tune(std::string_view name) {
    return find_song(tune_folder, name).has_value();
}

Song load_effect(std::string_view name) {
    return load(song_path(effect_folder, name), {});
}

Song load_tune(std::string_view name) {
    constexpr std::string_view shared_instruments = "music/band.txt";
    return load(song_path(tune_folder, name), {shared_instruments, asset_text(shared_instruments)});
}

} // namespace buckshot::audio
