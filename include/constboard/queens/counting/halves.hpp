// Lists the halves that take a given set of columns.
//
// Backtracking spends nearly all its time on its last rows, and there it meets the same sets of columns again and
// again. So every way to fill the *band* of a few rows next to the cut is listed once, and filed by its columns. The
// columns left over then name a run of ready-made bands, and one AND for each says whether it fits.
//
// Above the band are the *outer rows*. Up to N = 21 those can be a band too, so that listing only pairs the runs of two
// tables. Otherwise they are filled by backtracking.
//
// Halves go into a batch. Whenever it fills, and once at the end, it is handed to the caller and emptied, so memory
// stays bounded however many halves there are.
#pragma once

#include "pairs.hpp"

namespace constboard::queens::detail {

// A fifth row pays from 15 up. At 27 its mark would not fit in a diagonal_set.
constexpr int best_band_rows(int size) { return size >= 15 && size != 27 ? 5 : lesser(size / 2, 4); }

// No set of columns has more bands than five rows have orders.
inline constexpr std::uint32_t longest_band_run = 120;

constexpr std::int64_t most_bands(int size, int rows) { return rows == 0 ? 1 : size * most_bands(size - 1, rows - 1); }
constexpr std::int64_t band_runs(int size, int rows) { return most_bands(size, rows) / most_bands(rows, rows); }

// Starts to bring a run into the cache. A large table does not fit there, and its runs are read in no order.
// Unless this is inlined, GCC sees a function with no effect, and drops the call.
CONSTBOARD_DETAIL_INLINE constexpr void prefetch([[maybe_unused]] band_run run) {
#ifdef __GNUC__
    constexpr std::size_t per_cache_line = 8;
    for (std::size_t i = 0; i < run.size && !std::is_constant_evaluated(); i += per_cache_line)
        __builtin_prefetch(run.items + i);
#endif
}

// `Set` is `diagonal_set`, here and below. As a parameter, it puts off compiling the join until a count needs it.
template <class Set>
class band_table {
public:
    // A counting sort: measure the runs, lay them end to end, and fill each from its end back to its start.
    constexpr band_table(const diagonal_map& map, int first_row, int rows)
        : end_row_{first_row + rows},
          low_count_{map.half_rows},
          low_columns_{(column_set{1} << low_count_) - 1},
          before_high_{std::int64_t{1} << (map.size - low_count_)},
          before_low_{std::int64_t{1} << low_count_},
          run_start_{band_runs(map.size, rows) + 1} {
        number_the_runs(map.all_columns, rows);
        for_each_band(map, [](std::uint32_t& start, diagonal_set /*band*/) { ++start; }, first_row);
        const std::int64_t runs = band_runs(map.size, rows);
        for (std::int64_t run = 0; run < runs; ++run) run_start_.items[run + 1] += run_start_.items[run];
        bands_ = buffer<Set>(run_start_.items[runs] + vector_overhang);
        for_each_band(
            map, [this](std::uint32_t& start, diagonal_set band) { bands_.items[--start] = band; }, first_row);
    }

    CONSTBOARD_DETAIL_INLINE constexpr band_run on(column_set columns) const {
        const std::uint32_t run = run_of(columns);
        return {bands_.items + run_start_.items[run], run_start_.items[run + 1] - run_start_.items[run]};
    }

private:
    // The sets of columns are numbered in increasing order, so the number of a set is the sum of two small look-ups:
    // the sets with a lesser high half, and those with the same high half and a lesser low half.
    constexpr std::uint32_t run_of(column_set columns) const {
        return before_high_.items[columns >> low_count_] + before_low_.items[columns & low_columns_];
    }

    constexpr void number_the_runs(column_set all_columns, int rows) {
        std::uint32_t lows_of_size[largest_counted_size / 2 + 1]{};
        for (column_set low = 0; low <= low_columns_; ++low) before_low_.items[low] = lows_of_size[bit_count(low)]++;
        std::uint32_t runs = 0;
        for (column_set high = 0; high <= all_columns >> low_count_; ++high) {
            before_high_.items[high] = runs;
            if (const int missing = rows - bit_count(high); missing >= 0) runs += lows_of_size[missing];
        }
    }

    // Calls `visit` with the start of each band's run, and the band.
    constexpr void for_each_band(const diagonal_map& map, auto visit, int row, column_set taken = 0,
                                 column_set left = 0, column_set right = 0, diagonal_set band = 0) {
        if (row == end_row_) return visit(run_start_.items[run_of(taken)], band);
        for (column_set free = map.open[row] & ~(taken | left | right); free != 0; free &= free - 1) {
            const column_set queen = free & (0 - free);
            for_each_band(map, visit, row + 1, taken | queen, (left | queen) >> 1, (right | queen) << 1,
                          band | map.through[row][lowest_index(queen)]);
        }
    }

    int end_row_;
    int low_count_;
    column_set low_columns_;
    buffer<std::uint32_t> before_high_;
    buffer<std::uint32_t> before_low_;
    buffer<std::uint32_t> run_start_;  // and the last's end
    buffer<Set> bands_;
};

template <class Set>
struct half_board {
    diagonal_map map;
    band_table<Set> inner{map, map.outer_rows, map.band_rows()};
    band_table<Set> outer{map, 0, map.has_outer_band ? map.outer_rows : 0};
};

inline constexpr std::uint32_t least_batch_capacity = 2 * longest_band_run;

// Room for all the halves of a part, up to a million. A larger part is taken a batch at a time.
constexpr std::uint32_t best_batch_capacity(int size) { return (1U << lesser(size, 22)) / 4 + least_batch_capacity; }

// `take(batch, is_full)` uses up a batch, and returns false to cut the listing short.
template <class Set, class Take>
class half_lister {
public:
    constexpr half_lister(const half_board<Set>& half, const kernel& loops, buffer<Set>& batch, Take take)
        : half_{half},
          loops_{loops},
          batch_{batch.items},
          full_at_{static_cast<std::size_t>(batch.size()) - longest_band_run - vector_overhang},
          take_{take} {}

    // On an odd board, the half may come with a queen on the middle row, as a set of one column.
    // With `centre_nearer`, a queen in the centre column may be no farther from the centre than that one.
    constexpr void list(column_set columns, column_set middle = 0, bool centre_nearer = false) {
        const diagonal_map& map = half_.map;
        const int reach = centre_nearer ? distance_between(lowest_index(middle), map.half_rows) : map.half_rows;
        const diagonal_set attacked =
            middle == 0 ? 0 : map.through[map.half_rows][lowest_index(middle)] | map.centre_beyond(reach);
        if (map.has_outer_band) {
            share_out(columns ^ middle, columns ^ middle, 0, map.outer_rows, attacked);
            return pair_runs({}, {}, attacked);
        }
        for (int row = 0; row < map.outer_rows; ++row) {
            const int distance = map.half_rows - row;
            const column_set centre = distance > reach ? column_set{1} << map.half_rows : 0;
            barred_[row] = ~map.open[row] | middle << distance | middle >> distance | centre;
        }
        place(0, columns ^ middle, 0, 0, attacked);
    }

    constexpr void flush() {
        wanted_ = wanted_ && (size_ == 0 || take_(halves{batch_, size_}, size_ > full_at_));
        size_ = 0;
    }

private:
    // Tries each way to give the outer band `missing` more of the columns, from those `left`.
    constexpr void share_out(column_set columns, column_set left, column_set outer, int missing,
                             diagonal_set attacked) {
        while (left != 0) {
            const column_set next = left & (0 - left);
            left ^= next;
            if (missing == 1) {
                pair_runs(half_.outer.on(outer | next), half_.inner.on(columns ^ outer ^ next), attacked);
            } else {
                share_out(columns, left, outer | next, missing - 1, attacked);
            }
        }
    }

    // Pairs the runs of the call before, while these are on their way from memory.
    CONSTBOARD_DETAIL_INLINE constexpr void pair_runs(band_run uppers, band_run lowers, diagonal_set attacked) {
        prefetch(uppers);
        prefetch(lowers);
        uppers = exchange_for(waiting_uppers_, uppers);
        lowers = exchange_for(waiting_lowers_, lowers);
        diagonal_set fitting[longest_band_run + vector_overhang];
        if (attacked != 0) uppers = {fitting, join_bands({&attacked, 1}, uppers, ~diagonal_set{0}, fitting)};
        if (uppers.size == 0) return;
        if (size_ + uppers.size * lowers.size <= full_at_) return append(uppers, lowers);
        for (std::size_t i = 0; i != uppers.size; ++i) append({uppers.items + i, 1}, lowers);
    }

    constexpr void place(int row, column_set columns, column_set left, column_set right, diagonal_set attacked) {
        if (row == half_.map.outer_rows) return append({&attacked, 1}, half_.inner.on(columns));
        for (column_set free = columns & ~(left | right | barred_[row]); free != 0 && wanted_; free &= free - 1) {
            const column_set queen = free & (0 - free);
            place(row + 1, columns ^ queen, (left | queen) >> 1, (right | queen) << 1,
                  attacked | half_.map.through[row][lowest_index(queen)]);
        }
    }

    CONSTBOARD_DETAIL_INLINE constexpr void append(band_run uppers, band_run lowers) {
        size_ += loops_.join_bands(uppers, lowers, half_.map.shared, batch_ + size_);
        if (size_ > full_at_) flush();
    }

    const half_board<Set>& half_;
    const kernel& loops_;
    Set* batch_;
    std::size_t size_ = 0;
    std::size_t full_at_;  // past this size, one more run of bands might not fit
    Take take_;
    column_set barred_[largest_counted_size / 2]{};  // by outer row
    band_run waiting_uppers_{};
    band_run waiting_lowers_{};
    bool wanted_ = true;
};

}  // namespace constboard::queens::detail
