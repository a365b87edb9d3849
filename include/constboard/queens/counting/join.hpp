// Counts by meeting in the middle. There is a part for each set of columns that the top half of the board may take.
//
// List the top halves that take the part's columns, and the bottom halves that take the others. A top and a bottom make
// a solution exactly when they share no diagonal. Listing both is far less work than a search of the whole board, which
// finds the same bottoms again under every top; and of the pairs, though they are many, most are never looked at.
//
// Symmetry says that most parts equal another. Only the least of each family is counted, with a weight.
//   - Mirroring the board mirrors the set. Turning it upside down gives the top the bottom's columns.
//     That makes families of four on an even board, and on an odd board whose centre square holds a queen.
//   - Otherwise an odd board has one queen in its middle row and another in its centre column. They stand at different
//     distances from the centre, or they would share a diagonal. So of the eight images of a solution, exactly two have
//     the centre column's queen in the bottom half and the nearer of the two, and those are each other's mirror.
#pragma once

#include "../../search/shards.hpp"
#include "../../support/box.hpp"
#include "../methods/enumerators.hpp"
#include "halves.hpp"
#include "simd.hpp"

namespace constboard::queens::detail {

struct join_part {
    column_set top_columns = 0;
    unsigned weight = 0;             // of a solution on an even board, or with a queen on the centre square
    unsigned off_centre_weight = 0;  // of any other, counted only as described above
};

// The next greater number with as many ones (Gosper's hack). After 0 comes 1, which ends any loop.
constexpr column_set next_subset(column_set subset) {
    const column_set lowest = subset & (0 - subset);
    const column_set carried = subset + lowest;
    return lowest == 0 ? 1 : carried | (carried ^ subset) / lowest >> 2;
}

// Goes through the parts of a board in a fixed order. A choice is half of the columns.
class part_cursor {
public:
    // Without symmetry, the top must take the columns that only it can reach, and none that it cannot.
    constexpr explicit part_cursor(int size, bool is_symmetric = true, column_set top_only = 0, column_set not_top = 0)
        : size_{size}, is_symmetric_{is_symmetric}, top_only_{top_only}, not_top_{not_top} {
        if (!settle()) advance();
    }

    constexpr bool done() const { return choice_ > last_; }
    constexpr join_part current() const { return current_; }

    constexpr void advance() {
        do {
            choice_ = next_subset(choice_);
        } while (!done() && !settle());
    }

private:
    // Makes the choice a part, and says whether it is one that is counted.
    constexpr bool settle() {
        if (!is_symmetric_) {
            current_ = {.top_columns = choice_, .weight = 1};
            return ((choice_ & not_top_) | (~choice_ & top_only_)) == 0;
        }
        // The columns are numbered as if the centre column were not there.
        const column_set all = first_ | last_;
        const column_set mirror = reversed_bits(choice_) >> 1 >> (31 - size_ / 2 * 2);
        if (mirror < choice_) return false;
        const unsigned mirrors = mirror == choice_ ? 1 : 2;
        const unsigned flips = choice_ == (all ^ mirror) ? 1 : 2;
        const bool is_least = choice_ <= (all ^ choice_) && choice_ <= (all ^ mirror);
        // Either half of an even board may be the top. A top is cheaper to join than a bottom, so the top takes the
        // columns that the choice leaves: they lie nearer the edges, and so have more halves.
        const bool is_odd = size_ % 2 != 0;
        current_ = {.top_columns = is_odd ? (choice_ & first_) | (choice_ & last_) << 1 : all ^ choice_,
                    .weight = is_least ? mirrors * flips : 0,
                    .off_centre_weight = is_odd ? mirrors * 4 : 0};
        return is_least || is_odd;
    }

    int size_;
    bool is_symmetric_;
    column_set top_only_;
    column_set not_top_;
    column_set first_ = (column_set{1} << size_ / 2) - 1;
    column_set last_ = first_ << (is_symmetric_ ? size_ : size_ + 1) / 2;
    column_set choice_ = first_;
    join_part current_;
};

// The working storage of one thread. `Stop` is asked whenever a batch fills, which it does only in a long part.
template <class Set, class Stop>
class half_joiner {
public:
    // On a plain board the two halves are one.
    constexpr half_joiner(const half_board<Set>& top, const half_board<Set>& bottom, const kernel& loops,
                          std::uint32_t capacity, Stop stop)
        : top_{top}, bottom_{bottom}, loops_{loops}, capacity_{capacity}, stop_{stop} {}

    constexpr subtotal count(const join_part& wanted) {
        sum_ = {.cost = work_per_list};
        half_lister lister(top_, loops_, tops_, [&](halves tops, bool is_full) {
            sum_.cost += work_per_half * tops.size;
            const column_set others = bottom_.map.all_columns ^ wanted.top_columns;
            if (wanted.weight != 0) join(tops, others, false, wanted.weight);
            if (wanted.off_centre_weight != 0) join(tops, others, true, wanted.off_centre_weight);
            return may_go_on(is_full);
        });
        lister.list(wanted.top_columns);
        lister.flush();
        return sum_;
    }

private:
    // The work is reckoned from the halves alone, so that it is the same with every kernel.
    static constexpr work work_per_list = 60;
    static constexpr work work_per_half = 4;
    static constexpr work pairs_per_work = 256;

    constexpr bool may_go_on(bool is_time_to_ask) {
        if (is_time_to_ask && stop_(sum_.cost)) sum_.complete = false;
        return sum_.complete;
    }

    // Adds the solutions made of one of the tops and any bottom on `columns`. On an odd board the bottom includes the
    // middle row. A queen there that is `off_centre` must leave the centre column a nearer square.
    constexpr void join(halves tops, column_set columns, bool off_centre, unsigned weight) {
        const diagonal_map& map = bottom_.map;
        sum_.cost += work_per_list * static_cast<work>(off_centre ? map.half_rows : 1);
        half_lister lister(bottom_, loops_, bottoms_, [&](halves bottoms, bool is_full) {
            const halves scratch{scratch_.items, static_cast<std::size_t>(scratch_.size())};
            sum_.solutions += weight * count_pairs(tops, bottoms, shared_diagonals(map.size), loops_, scratch);
            sum_.cost += work_per_half * bottoms.size + work{tops.size} * bottoms.size / pairs_per_work;
            return may_go_on(is_full);
        });
        if (!map.is_odd()) lister.list(columns);
        const column_set middles = off_centre ? ~(column_set{7} << map.half_rows >> 1) : map.middles;
        for (column_set rest = columns & middles; rest != 0; rest &= rest - 1)
            lister.list(columns, rest & (0 - rest), off_centre);
        lister.flush();
    }

    const half_board<Set>& top_;
    const half_board<Set>& bottom_;
    kernel loops_;
    std::uint32_t capacity_;
    buffer<Set> tops_{capacity_};
    buffer<Set> bottoms_{capacity_};
    buffer<Set> scratch_{std::is_constant_evaluated() ? 0 : scratch_batches * capacity_};
    Stop stop_;
    subtotal sum_;
};

constexpr int countable_size(int size) {
    require(size <= largest_counted_size, "past N = 28 a count is not expected to fit 64 bits",
            {{"size", size}, {"limit", largest_counted_size}});
    return size;
}

inline constexpr std::uint64_t default_count_memory = 900'000'000;

// Less memory means a lower band and smaller batches: slower, but the same count.
struct memory_plan {
    int band_rows;
    std::uint32_t batch_capacity;
};

// An upper bound, for the band next to the cut and any outer one.
constexpr std::uint64_t table_bytes(int size, int rows, bool is_outer = false) {
    const auto numbering = 2 * bit(size - size / 2) + static_cast<std::uint64_t>(band_runs(size, rows)) + 1;
    const auto bands = static_cast<std::uint64_t>(most_bands(size, rows)) + vector_overhang;
    const auto outer = !is_outer && suits_outer_band(size, rows) ? table_bytes(size, size / 2 - rows, true) : 0;
    return numbering * sizeof(std::uint32_t) + bands * sizeof(diagonal_set) + outer;
}

constexpr memory_plan plan_memory(int size, std::uint64_t limit, std::int64_t thread_count, unsigned tables = 1) {
    // A thread has one bundle, a batch of tops, one of bottoms, and scratch space.
    constexpr std::uint64_t bundle_bytes = 50'000;
    constexpr std::uint64_t bytes_per_half = (2 + scratch_batches) * sizeof(diagonal_set);

    const std::uint64_t memory = limit_or(limit, default_count_memory);
    const auto threads = static_cast<std::uint64_t>(thread_count);
    const std::uint64_t least_for_threads = threads * (bundle_bytes + least_batch_capacity * bytes_per_half);
    int rows = best_band_rows(size);
    while (rows > 1 && tables * table_bytes(size, rows) + least_for_threads > memory) --rows;
    const std::uint64_t table = tables * table_bytes(size, rows);
    require(table + least_for_threads <= memory, "the count needs more than limits::memory",
            {{"needed", table + least_for_threads}, {"limit", memory}});
    const std::uint64_t room = ((memory - table) / threads - bundle_bytes) / bytes_per_half;
    return {rows, static_cast<std::uint32_t>(lesser<std::uint64_t>(room, best_batch_capacity(size)))};
}

// A board ready to be counted part by part. It owns the band tables, and lends each thread a joiner.
template <class Placement = placement<>>
class join_board {
    using half = half_board<deferred<diagonal_set, Placement>>;

public:
    // Given queens and blocked squares make the halves differ, and then the bottom needs tables of its own.
    constexpr join_board(const puzzle& problem, std::uint64_t memory, std::int64_t threads = 1)
        : plan_(plan_memory(countable_size(problem.size()), memory, threads, problem.is_plain() ? 1 : 2)),
          top_{map_of(problem, false)} {
        if (!problem.is_plain()) bottom_ = box(half{map_of(problem, true)});
    }

    constexpr part_cursor parts() const {
        if (bottom_.get() == nullptr) return part_cursor(top_.map.size);
        column_set top = 0;
        column_set bottom = top_.map.middles;
        for (int row = 0; row < top_.map.half_rows; ++row) {
            top |= top_.map.open[row];
            bottom |= bottom_.get()->map.open[row];
        }
        return part_cursor(top_.map.size, false, top_.map.all_columns & ~bottom, ~top);
    }

    // Calls `use` with a part counter, which lives only as long as that call. By default it has the widest kernel.
    constexpr auto with_part_counter(auto stop, auto use, kernel loops = {}) const {
        if (loops.name == nullptr) for_each_kernel([&loops](const kernel& next) { loops = next; });
        const half& bottom = bottom_.get() != nullptr ? *bottom_.get() : top_;
        half_joiner joiner(top_, bottom, loops, plan_.batch_capacity, stop);
        return use([&joiner](const join_part& next) { return joiner.count(next); });
    }

private:
    constexpr diagonal_map map_of(const puzzle& problem, bool is_bottom) const {
        diagonal_map map(problem.size(), plan_.band_rows);
        if (problem.is_plain()) return map;
        const auto open = open_squares<Placement::extent>(problem);
        for (int row = 0; row < map.half_rows; ++row)
            map.open[row] = static_cast<column_set>(open.items[is_bottom ? map.size - 1 - row : row]);
        if (map.is_odd()) map.middles = static_cast<column_set>(open.items[map.half_rows]);
        return map;
    }

    memory_plan plan_;
    half top_;
    box<half> bottom_;
};

// The join knows only the standard rules. It looks at every set of columns however few solutions there are, so a
// constrained puzzle goes to it only if a search would be long. Memory that is enough for a search stays enough.
template <int Size>
constexpr bool suits_join(const puzzle& problem, std::uint64_t memory, std::int64_t threads = 1, work long_search = 0) {
    constexpr std::uint64_t ample_per_thread = 1'000'000;
    if (problem.is_plain()) return true;
    return problem.has_standard_rules() && problem.size() <= largest_counted_size && !std::is_constant_evaluated() &&
           limit_or(memory, default_count_memory) / ample_per_thread >= static_cast<std::uint64_t>(threads) &&
           has_far_too_many<Size>(problem, greater(bit(problem.size()) / 4, long_search), limits::none);
}

}  // namespace constboard::queens::detail
