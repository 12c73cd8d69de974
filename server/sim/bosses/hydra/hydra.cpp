#include "server/sim/bosses/hydra/hydra.hpp"

#include "common/math/noise.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/systems/entity_damage.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

struct HydraNeck {
    std::vector<MonsterId> sections; ///< From the body to the head.
    Vec2 root;                       ///< The way in which it leaves the body.
    Seed whim = 0;

    bool operator==(const HydraNeck&) const = default;
};

/// Only its heads can be hurt, and each head's loss moves a section to another neck.
struct Hydra : Boss {
    static constexpr int neck_count = 4;
    static constexpr int summoned_neck_count = 3;
    static constexpr std::array first_sections{Section::plain, Section::plain, Section::shooting,
                                               Section::head};
    /// A new head has this share of a first head's HP, and each later one a little less. So staying
    /// with one neck pays, and even fire that is spread about wins in the end.
    static constexpr float new_head_vigour = 0.65F;
    static constexpr float vigour_kept = 0.98F;

    static constexpr float root_reach = 88;
    static constexpr float section_gap = 36;
    /// A neck that would be longer bunches up, so that its head stays on the screen.
    static constexpr float longest_neck = 300;
    static constexpr float spin_radians_per_second = 0.3F;
    static constexpr float sway_radians = 0.6F;
    static constexpr float sways_per_second = 0.45F;
    static constexpr float lean_radians = 0.4F; ///< Of each joint, toward the prey.
    static constexpr float firing_range = 110;  ///< From the end of its shortest neck.

    static constexpr float turning_speed = 60;
    static constexpr float lunge_speed = 290;
    static constexpr float acceleration = 190;
    static constexpr float turning_radians_per_second = 1.3F;
    static constexpr float lunging_radians_per_second = 0.3F;
    /// The cosine of the angle within which a player is ahead.
    static constexpr float sight_cone = 0.8F;

    std::vector<HydraNeck> necks;
    int first_necks = 0;
    /// The necks' mean length when one was last lost.
    float usual_length = first_sections.size();
    int head_hp = 1;
    float vigour = new_head_vigour;
    Vec2 ahead{0, 1};
    float pace = 0; ///< Of its swimming.
    Ticks age = 0;

    void born(Self self) {
        enter(self);
        first_necks = is_summoned(self) ? summoned_neck_count : neck_count;
        necks.resize(static_cast<std::size_t>(first_necks));
        for (std::size_t n = 0; n < necks.size(); ++n) {
            necks[n] = {.root = even_root(n), .whim = self.world.random.next()};
            for (const Section section : first_sections) {
                const float reach = root_reach + section_gap * static_cast<float>(necks[n].sections.size());
                necks[n].sections.push_back(grow(self, section, necks[n].root * reach));
            }
        }
        head_hp = self.other(necks.front().sections.back())->hp();
        show_necks(self);
    }

    [[nodiscard]] Vec2 even_root(std::size_t neck) const {
        return swung(ahead, tau * (static_cast<float>(neck) + 0.5F) / static_cast<float>(necks.size()));
    }

    static MonsterId grow(Self self, Section section, Vec2 offset) {
        const Self grown = add_part(self, MonsterKind::neck, self.position() + offset);
        grown.guise().variant = static_cast<std::uint8_t>(section);
        grown.guise().set(Mark::guarded);
        return grown.id();
    }

    void show_necks(Self self) const {
        self.guise().variant = static_cast<std::uint8_t>(necks.size());
        for (const HydraNeck& neck : necks) {
            MonsterId inner = self.id();
            for (const MonsterId id : neck.sections) {
                self.other(id)->guise().link = Guise::link_to(std::exchange(inner, id));
            }
        }
    }

    void lose(Self self, MonsterId head, const Blow& blow) {
        const auto cut =
            std::ranges::find(necks, head, [](const HydraNeck& it) { return it.sections.back(); });
        if (cut == necks.end()) {
            return;
        }
        cut->sections.pop_back();
        if (cut->sections.empty()) {
            necks.erase(cut);
            usual_length = static_cast<float>(count_of_kind(self.world, MonsterKind::neck)) /
                           static_cast<float>(std::max<std::size_t>(necks.size(), 1));
        } else {
            promote(*self.other(cut->sections.back()));
            lengthen_another(self, static_cast<std::size_t>(cut - necks.begin()));
        }
        show_necks(self);
        if (necks.empty()) {
            slay(self, blow);
        }
    }

    void promote(Self section) {
        section.guise().variant = static_cast<std::uint8_t>(Section::head);
        section.guise().set(Mark::guarded, false);
        section.hp() = static_cast<std::uint16_t>(std::ceil(static_cast<float>(head_hp) * vigour));
        vigour *= vigour_kept;
    }

    void lengthen_another(Self self, std::size_t cut) {
        if (necks.size() > 1) {
            HydraNeck& other = necks[(cut + 1 + self.world.random.below(necks.size() - 1)) % necks.size()];
            other.sections.insert(other.sections.begin(),
                                  grow(self, Section::shooting, other.root * section_gap));
        }
    }

    void act(Self self) {
        ++age;
        if (necks.size() > 1) {
            writhe(self);
        } else {
            swim(self);
            trail_tail(self);
        }
        self.guise().face(ahead);
    }

    static float gap_in(const HydraNeck& neck) {
        return std::min(section_gap, longest_neck / static_cast<float>(neck.sections.size()));
    }

    [[nodiscard]] const HydraNeck& shortest() const {
        return *std::ranges::min_element(necks, {},
                                         [](const HydraNeck& neck) { return neck.sections.size(); });
    }

    void writhe(Self self) {
        constexpr float root_radians_per_tick = 0.02F;
        ahead = normalized(swung(ahead, spin_radians_per_second * tick_seconds));
        const float reach =
            root_reach + gap_in(shortest()) * static_cast<float>(shortest().sections.size() - 1);
        cruise(self, orbit(self, reach + firing_range, 0.3F));

        const Vec2 prey = self.prey().value_or(self.position());
        const float time = static_cast<float>(age) * tick_seconds * sways_per_second;
        for (std::size_t n = 0; n < necks.size(); ++n) {
            HydraNeck& neck = necks[n];
            Vec2 way = neck.root = swung_toward(neck.root, even_root(n), root_radians_per_tick);
            Vec2 joint = next_place(self) + way * (root_reach - gap_in(neck));
            for (std::size_t i = 0; i < neck.sections.size(); ++i) {
                const float lean = dot(perpendicular(way), normalized(prey - joint));
                way = swung(way, sway_radians * noise(mix(neck.whim, i), time) + lean_radians * lean);
                joint += way * gap_in(neck);
                bring(self, *self.other(neck.sections[i]), joint);
            }
        }
    }

    /// A section eases to its place, so that a neck slides out when it grows.
    static void bring(Self self, Self section, Vec2 place) {
        constexpr float stiffness = 12;
        constexpr float top_speed = 300;
        const Vec2 miss = place - section.position() - self.velocity() * tick_seconds;
        section.velocity() = self.velocity() + limited(miss * stiffness, top_speed);
    }

    void swim(Self self) {
        const Vec2 to_prey = way_to_prey(self);
        const bool lunges = self.prey() && dot(ahead, to_prey) > sight_cone;
        const float change = (lunges ? acceleration : -acceleration) * tick_seconds;
        pace = std::clamp(pace + change, turning_speed, lunge_speed);
        const bool fast = pace > (turning_speed + lunge_speed) / 2;
        const float turn = fast ? lunging_radians_per_second : turning_radians_per_second;
        ahead = swung_toward(ahead, to_prey, turn * tick_seconds);
        self.velocity() = ahead * pace;
        const Pose slow_pose = lunges ? Pose::warning : Pose::idle;
        self.guise().pose = fast ? Pose::attacking : slow_pose;
    }

    /// Each section follows the one before, and the first wags.
    void trail_tail(Self self) {
        constexpr Ticks wag_time = to_ticks(900ms);
        constexpr float wag_radians = 0.45F;
        constexpr float straightening = 0.03F;
        constexpr float top_speed = 2 * lunge_speed;
        HydraNeck& tail = necks.front();
        const float wag = wag_radians * sine(tau * static_cast<float>(age % wag_time) / wag_time);
        Vec2 way = tail.root = swung_toward(tail.root, swung(-ahead, wag), 0.06F);
        Vec2 joint = next_place(self) + way * (root_reach - gap_in(tail));
        for (const MonsterId id : tail.sections) {
            const Self section = *self.other(id);
            if (id != tail.sections.front()) {
                way = normalized(lerp(normalized(section.position() - joint), way, straightening));
            }
            section.velocity() =
                limited((joint + way * gap_in(tail) - section.position()) / tick_seconds, top_speed);
            joint = next_place(section);
        }
    }

    /// Each neck is an equal part of the bar, and only the shortest one's losses count. So the bar
    /// falls for fire that stays with one neck, and climbs back for fire that is spread about.
    [[nodiscard]] BossBar bar(Self self) const {
        const std::vector<MonsterId>& sections = shortest().sections;
        const float head =
            static_cast<float>(self.other(sections.back())->hp()) / static_cast<float>(head_hp);
        const float neck = std::min((static_cast<float>(sections.size() - 1) + head) / usual_length, 1.0F);
        return bar_at(self, (static_cast<float>(necks.size() - 1) + neck) / static_cast<float>(first_necks));
    }

    bool operator==(const Hydra&) const = default;
};

} // namespace

void behead(Self hydra, Self head, const Blow& blow) {
    hydra.state<Hydra>().lose(hydra, head.id(), blow);
}

Behaviour behaviour(Of<MonsterKind::hydra>) {
    return minded<Hydra>();
}

} // namespace buckshot::sim
