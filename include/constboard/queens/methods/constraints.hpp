// What queens attack, and so what given queens and blocked squares leave of a board before any search.
//
// A search is at its worst when twenty rows share nineteen columns: it tries them in every order. But each queen needs
// a column of her own, and two diagonals or a region, and a shortage of those can be seen at once, by counting.
// The longer functions take the puzzle as `auto`, so that only a file that calls them compiles them.
#pragma once

#include "../../search/solver.hpp"
#include "../types/puzzle.hpp"

namespace constboard::queens {

// A unit is a set of squares that needs exactly one queen.
enum class unit_kind : std::uint8_t { row, column, region };

constexpr void print_to(auto& out, unit_kind value) { out.append_name(value, "row column region"); }

namespace detail {

// The row, column or region of a square. `kind` is a `unit_kind`, as a number.
constexpr int unit_at(const puzzle& problem, int kind, int row, int col) {
    return kind == 0 ? row : kind == 1 ? col : problem.regions[row * problem.side + col];
}

// Polya (1918): a torus has a solution only if its size has no factor 2 or 3.
constexpr bool is_refuted_by_polya(const puzzle& problem) {
    return problem.is_toroidal() && problem.size() != 0 && (problem.size() % 2 == 0 || problem.size() % 3 == 0);
}

// What some queens attack on a board of up to 64 x 64, in a few words that can be asked about any row.
//
// A diagonal is marked by the column in which it meets row 0 or row 63, and every diagonal meets one of the two.
// Shifting those marks by the distance gives the columns in which the diagonals cross any other row. On a torus
// every diagonal meets row 0, and the shift is a rotation.
struct attack_map {
    static constexpr int last_row = mask_width - 1;

    constexpr void add(const puzzle& problem, int row, int col) {
        const mask queen = mask{1} << col;
        columns |= queen;
        if (problem.is_divided || problem.leaps) column_in[row] = static_cast<std::uint8_t>(col + 1);
        if (problem.is_divided) {
            regions |= bit(problem.regions[row * problem.side + col]);
        } else if (problem.wraps) {
            rightward_at_top |= bit((col - row + problem.side) % problem.side);
            leftward_at_top |= bit((col + row) % problem.side);
        } else {
            rightward_at_top |= queen >> row;
            leftward_at_top |= queen << row;
            rightward_at_bottom |= queen << (last_row - row);
            leftward_at_bottom |= queen >> (last_row - row);
        }
    }

    // Adds the given queens, or stops and says why they cannot be part of a solution.
    constexpr const char* add_givens(const auto& problem) {
        if (is_refuted_by_polya(problem))
            return "by Polya's theorem, a toroidal board whose size is a multiple of 2 or 3 has no solution";
        for (int row = 0; problem.given.size != 0 && row < problem.side; ++row) {
            const mask here = problem.given.rows[row];
            if (here == 0) continue;
            if (bit_count(here) > 1 || safe_among(problem, row, here) == 0) return "the given queens attack each other";
            if ((here & problem.blocked.rows[row]) != 0) return "a given queen stands on a blocked square";
            add(problem, row, lowest_index(here));
        }
        return nullptr;
    }

    // The squares attacked along columns and diagonals, which under the standard rules is all of them.
    constexpr mask in_row(int row) const {
        return columns | rightward_at_top << row | leftward_at_top >> row | rightward_at_bottom >> (last_row - row) |
               leftward_at_bottom << (last_row - row);
    }

    // Those of `squares`, in a row without a queen, that are safe under any rules.
    constexpr mask safe_among(const puzzle& problem, int row, mask squares) const {
        if (problem.is_divided) {
            squares &= ~(columns | leaps_to(problem, row, 1, 1));
            for (mask rest = squares; rest != 0; rest &= rest - 1) {
                if ((regions >> problem.regions[row * problem.side + CONSTBOARD_DETAIL_LOWEST_INDEX(rest)] & 1) != 0)
                    squares ^= rest & (0 - rest);
            }
            return squares;
        }
        if (problem.wraps && row != 0)
            squares &= ~(rightward_at_top >> (problem.side - row) | leftward_at_top << (problem.side - row));
        if (problem.leaps) squares &= ~(leaps_to(problem, row, 1, 2) | leaps_to(problem, row, 2, 1));
        return squares & ~in_row(row);
    }

    // The squares of a row that are `down` rows and `across` columns from a queen, either way.
    constexpr mask leaps_to(const puzzle& problem, int row, int down, int across) const {
        const int size = problem.side;
        if (size <= down) return 0;
        mask queens = 0;
        if (row >= down || problem.wraps) queens = queen_in(row >= down ? row - down : row - down + size);
        if (row + down < size || problem.wraps) queens |= queen_in(row + down < size ? row + down : row + down - size);
        const mask wrapped = problem.wraps && queens != 0 ? queens >> (size - across) | queens << (size - across) : 0;
        return queens << across | queens >> across | wrapped;
    }

    constexpr mask queen_in(int row) const { return column_in[row] == 0 ? 0 : mask{1} << (column_in[row] - 1); }

    mask columns = 0;
    mask rightward_at_top = 0;
    mask leftward_at_top = 0;
    mask rightward_at_bottom = 0;
    mask leftward_at_bottom = 0;
    mask regions = 0;
    std::uint8_t column_in[mask_width]{};  // plus one, and only where the rules need it
};

// What `safe_among` costs for one row, when so many rows are empty.
constexpr work work_per_row(const puzzle& problem, int empty_rows) {
    return problem.has_standard_rules() ? 1 : problem.has_regions() ? 3 + static_cast<work>(empty_rows) : 3;
}

// The extent of a search's storage: an entry for each row of a board that fits a mask, and one more.
constexpr std::int64_t search_extent(int size) { return extent_from(size, lesser(size, mask_width) + 1); }

// Why there is no solution, if the size or the given queens show it. Otherwise null.
constexpr const char* infeasibility(const auto& problem) { return attack_map().add_givens(problem); }

// What it means that a complete search has met no solution. One on a board too wide for a mask has not even begun.
constexpr outcome outcome_if_none(const auto& problem, const char* too_wide, const char* shortage = nullptr) {
    if (const char* reason = infeasibility(problem)) return impossible(reason);
    if (problem.size() > mask_width) return gave_up(too_wide);
    return impossible(shortage != nullptr ? shortage : "every way to place the queens has been tried");
}

// The rows that have no given queen. The board is at most 64 x 64.
constexpr mask free_rows(const auto& problem) {
    mask rows = 0;
    for (int row = 0; row < problem.size(); ++row) rows |= problem.given.rows[row] == 0 ? bit(row) : 0;
    return rows;
}

// For each row, the columns still open to its queen, then one empty row as a sentinel. The board is at most 64 x 64.
template <int Size>
constexpr buffer<mask, search_extent(Size)> open_squares(const auto& problem) {
    const int size = problem.size();
    buffer<mask, search_extent(Size)> open(size + 1);
    attack_map attacked;
    if (attacked.add_givens(problem) != nullptr) return open;
    for (int row = 0; row < size; ++row) {
        const mask given = problem.given.rows[row];
        open.items[row] =
            given != 0 ? given : attacked.safe_among(problem, row, first_bits(size) & ~problem.blocked.rows[row]);
    }
    return open;
}

// Bipartite matching by augmenting paths. A row that finds its options taken asks their owners to move, and so on.
struct matching {
    constexpr bool augment(int row) {
        const mask vacant = options[row] & ~taken;
        for (mask rest = vacant != 0 ? vacant : options[row] & ~visited; rest != 0; rest &= ~visited) {
            const int option = lowest_index(rest);
            visited |= bit(option);
            if (vacant != 0 || augment(owner[option])) {
                taken |= bit(option);
                owner[option] = row;
                return true;
            }
        }
        return false;
    }

    constexpr bool add_all(mask rows) {
        for (; rows != 0; rows &= rows - 1) {
            visited = 0;
            if (!augment(lowest_index(rows))) return false;
        }
        return true;
    }

    const mask* options;
    mask taken = 0;
    mask visited = 0;
    int owner[mask_width]{};
};

// Whether each of `rows`, and each column that is open in them, can have a region of its own.
constexpr bool has_enough_regions(const auto& problem, const mask* open, mask rows) {
    mask in_row[puzzle::largest_region_size]{};
    mask in_column[puzzle::largest_region_size]{};
    mask columns = 0;
    for (mask rest = rows; rest != 0; rest &= rest - 1) {
        const int row = lowest_index(rest);
        columns |= open[row];
        for (mask squares = open[row]; squares != 0; squares &= squares - 1) {
            const int col = lowest_index(squares);
            const mask region = bit(problem.regions[row * problem.side + col]);
            in_row[row] |= region;
            in_column[col] |= region;
        }
    }
    return matching{in_row}.add_all(rows) && matching{in_column}.add_all(columns);
}

// Why the open squares of these rows cannot hold a queen each, or null if counting does not show it.
constexpr const char* shortage_in(const auto& problem, const mask* open) {
    const int size = problem.size();
    matching columns{open};
    mask rightward = 0;
    mask leftward = 0;
    int rightward_count = 0;
    int leftward_count = 0;
    for (int row = 0; row < size; ++row) {
        if (open[row] == 0) return "a row has no square left for its queen";
        if (!columns.add_all(bit(row))) return "some rows have too few columns left between them";
        rightward_count += bit_count(open[row] & ~rightward);
        leftward_count += bit_count(open[row] & ~leftward);
        rightward = (rightward | open[row]) << 1;
        leftward = (leftward | open[row]) >> 1;
    }
    if (problem.has_regions() && !has_enough_regions(problem, open, first_bits(size)))
        return "some rows or columns have too few regions left between them";
    const bool lacks_diagonals = !problem.has_regions() && lesser(rightward_count, leftward_count) < size;
    return lacks_diagonals ? "the squares that are left lie on too few diagonals" : nullptr;
}

}  // namespace detail
}  // namespace constboard::queens
