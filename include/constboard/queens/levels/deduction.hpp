// One step of a person's reasoning about a queens puzzle, and the sentence that explains it.
#pragma once

#include "../../support/strings.hpp"
#include "../methods/constraints.hpp"

namespace constboard {

// The hardest rule that a level needs, when the easier ones are always used first. `beyond` if they do not finish it.
enum class difficulty : std::uint8_t { easy, medium, hard, beyond };

constexpr void print_to(auto& out, difficulty value) { out.append_name(value, "easy medium hard beyond"); }

namespace queens {

using constboard::difficulty;

enum class deduction_rule : std::uint8_t {
    last_square,  // a unit has one square left, so its queen stands there
    confinement,  // k units lie within k of another kind, so the rest of those is out
    exclusion,    // a queen on any of these squares would attack all that is left of a unit
    trial,        // a queen on this square would lead, by easy steps, to a unit with no square
};

constexpr void print_to(auto& out, deduction_rule value) {
    out.append_name(value, "last_square confinement exclusion trial");
}

// A row, a column or a region. The index is a square's `row` or `col`, or what `region_of` gives.
struct unit {
    unit_kind kind = unit_kind::row;
    int index = 0;

    friend constexpr bool operator==(unit, unit) = default;
};

namespace detail {

struct unit_set {
    int kind = 0;  // a `unit_kind`, as a number
    mask members = 0;
};

template <int Size, class Step>
class deduction_search;

}  // namespace detail

// `deduction` is a template, so that only a file that uses it compiles it.
template <class Unit>
class basic_deduction {
public:
    [[nodiscard]] constexpr deduction_rule rule() const { return rule_; }

    [[nodiscard]] constexpr difficulty grade() const {
        if (rule_ == deduction_rule::trial) return difficulty::hard;
        return detail::bit_count(units_.members) > 1 ? difficulty::medium : difficulty::easy;
    }

    [[nodiscard]] constexpr bool places_queen() const { return rule_ == deduction_rule::last_square; }
    [[nodiscard]] constexpr int board_size() const { return size_; }

    // The squares that it decides: one that takes a queen, or else those that it crosses out.
    [[nodiscard]] constexpr auto squares() const {
        return detail::squares_where(size_, size_,
                                     [&](square at) { return detail::has_bit(squares_[at.row], at.col); });
    }

    // The units that it is about, and for a confinement, those within which they lie.
    [[nodiscard]] constexpr sequence<Unit> units() const { return listed(units_); }
    [[nodiscard]] constexpr sequence<Unit> enclosing_units() const { return listed(enclosing_); }

private:
    template <int Size, class Step>
    friend class detail::deduction_search;

    static constexpr sequence<Unit> listed(detail::unit_set units) {
        sequence<Unit> list;
        for (detail::mask rest = units.members; rest != 0; rest &= rest - 1)
            list.push_back({static_cast<unit_kind>(units.kind), detail::lowest_index(rest)});
        return list;
    }

    int size_ = 0;
    deduction_rule rule_ = deduction_rule::last_square;
    detail::unit_set units_;
    detail::unit_set enclosing_;
    detail::mask squares_[detail::mask_width]{};
};

using deduction = basic_deduction<unit>;

namespace detail {

// "a", "a and b", or "a, b and c"
constexpr owned_text series(const auto& items, const char* conjunction, auto write) {
    owned_text out;
    for (std::size_t i = 0; i < items.size(); ++i)
        write(out.append(i == 0 ? "" : i + 1 == items.size() ? conjunction : ", "), items[i]);
    return out;
}

constexpr owned_text sentence_of(const auto&... words) {
    auto out = owned_text().append(words...);
    const char first = out.view()[0];
    if (first < 'a' || first > 'z') return out;
    return owned_text().append(static_cast<char>(first - 'a' + 'A'), out.view().substr(1));
}

constexpr const char* noun_for(const auto& units) {
    constexpr const char* nouns[3][2] = {{"row", "rows"}, {"column", "columns"}, {"region", "regions"}};
    return nouns[static_cast<int>(units[0].kind)][units.size() == 1 ? 0 : 1];
}

// "row 8", "columns a and b", "region C", or the caller's names for regions.
constexpr owned_text name_units(const auto& units, int size, const auto& names) {
    if (units[0].kind == unit_kind::region && std::size(names) != 0) {
        require(saturated(std::size(names)) >= size, "describe needs a name for each region",
                {{"names", std::size(names)}, {"regions", size}});
        return series(units, " and ", [&](auto& out, unit one) { out.append(std::begin(names)[one.index]); });
    }
    const auto write = [size](auto& out, unit one) {
        if (one.kind == unit_kind::row) out.append(size - one.index);
        if (one.kind == unit_kind::column) write_file(out, one.index);
        if (one.kind == unit_kind::region) out.append(static_cast<char>(one.index + (one.index < 26 ? 'A' : 'a' - 26)));
    };
    return owned_text(noun_for(units)).append(' ', series(units, " and ", write));
}

}  // namespace detail

// The step as a sentence. If there are `names`, `names[region]` stands for each region in place of its letter.
template <std::same_as<deduction> Step, detail::sized_range Names = std::initializer_list<std::string_view>>
constexpr owned_text describe(const Step& step, const Names& names = {}) {
    const int size = step.board_size();
    const auto subject = detail::name_units(step.units(), size, names);
    if (step.rule() == deduction_rule::confinement) {
        const auto around = step.enclosing_units();
        const bool is_one = around.size() == 1;
        return detail::sentence_of(subject, is_one ? " lies wholly in " : " lie wholly in ",
                                   detail::name_units(around, size, names), ", so the rest of ",
                                   is_one ? "that " : "those ", detail::noun_for(around), " is out.");
    }
    const auto squares =
        detail::series(step.squares(), " or ", [&](auto& out, square at) { detail::write_name(out, at, size); });
    if (step.places_queen())
        return detail::sentence_of(subject, " has only ", squares, " left, so its queen stands there.");
    return detail::sentence_of(
        "a queen on ", squares, step.rule() == deduction_rule::trial ? " would, after some easy steps," : " would",
        " leave ", subject, " with no square, so cross ", step.squares().size() == 1 ? "it out." : "them out.");
}

constexpr void print_to(auto& out, const std::same_as<deduction> auto& step) { out.append(describe(step)); }

}  // namespace queens
}  // namespace constboard
