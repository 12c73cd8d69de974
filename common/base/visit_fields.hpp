#pragma once

#include <cstddef>
#include <type_traits>

// Visits the fields of a plain struct without a list of their names, so that a new field cannot be
// forgotten. The number of fields is the largest number of initialisers that the struct accepts, and a
// structured binding of that size then names them. A struct may have one base class, which must be empty.

namespace buckshot {
namespace reflection {

struct AnyValue {
    template <typename Value>
    operator Value() const;
};

template <typename Struct>
struct AnyBase {
    template <typename Base>
        requires(std::is_base_of_v<Base, Struct> && !std::is_same_v<Base, Struct>)
    operator Base() const;
};

template <typename Struct, typename... Values>
consteval std::size_t initialiser_count() {
    if constexpr (requires { Struct{Values{}..., AnyValue{}}; }) {
        return initialiser_count<Struct, Values..., AnyValue>();
    } else {
        return sizeof...(Values);
    }
}

template <typename Struct>
concept HasBase = requires { Struct{AnyBase<Struct>{}}; };

} // namespace reflection

/// Calls `visit(fields...)` once, with every field in order of declaration.
template <typename Struct, typename Visit>
    requires std::is_aggregate_v<Struct>
void visit_fields(const Struct& value, Visit& visit) {
    constexpr std::size_t count = std::is_empty_v<Struct> ? 0
                                                          : reflection::initialiser_count<Struct>() -
                                                                (reflection::HasBase<Struct> ? 1 : 0);
    static_assert(count <= 34, "add a case below");
#define BUCKSHOT_FIELDS(size, ...)                                                                           \
    if constexpr (count == (size)) {                                                                         \
        const auto& [__VA_ARGS__] = value;                                                                   \
        visit(__VA_ARGS__);                                                                                  \
    }
    // clang-format off
    BUCKSHOT_FIELDS(1, a)
    BUCKSHOT_FIELDS(2, a, b)
    BUCKSHOT_FIELDS(3, a, b, c)
    BUCKSHOT_FIELDS(4, a, b, c, d)
    BUCKSHOT_FIELDS(5, a, b, c, d, e)
    BUCKSHOT_FIELDS(6, a, b, c, d, e, f)
    BUCKSHOT_FIELDS(7, a, b, c, d, e, f, g)
    BUCKSHOT_FIELDS(8, a, b, c, d, e, f, g, h)
    BUCKSHOT_FIELDS(9, a, b, c, d, e, f, g, h, i)
    BUCKSHOT_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
    BUCKSHOT_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
    BUCKSHOT_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    BUCKSHOT_FIELDS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    BUCKSHOT_FIELDS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    BUCKSHOT_FIELDS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    BUCKSHOT_FIELDS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    BUCKSHOT_FIELDS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    BUCKSHOT_FIELDS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    BUCKSHOT_FIELDS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    BUCKSHOT_FIELDS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    BUCKSHOT_FIELDS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    BUCKSHOT_FIELDS(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    BUCKSHOT_FIELDS(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    BUCKSHOT_FIELDS(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    BUCKSHOT_FIELDS(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
    BUCKSHOT_FIELDS(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
    BUCKSHOT_FIELDS(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa)
    BUCKSHOT_FIELDS(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab)
    BUCKSHOT_FIELDS(29, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab,
                    ac)
    BUCKSHOT_FIELDS(30, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab,
                    ac, ad)
    BUCKSHOT_FIELDS(31, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab,
                    ac, ad, ae)
    BUCKSHOT_FIELDS(32, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab,
                    ac, ad, ae, af)
    BUCKSHOT_FIELDS(33, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab,
                    ac, ad, ae, af, ag)
    BUCKSHOT_FIELDS(34, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab,
                    ac, ad, ae, af, ag, ah)
    // clang-format on
#undef BUCKSHOT_FIELDS
}

} // namespace buckshot
