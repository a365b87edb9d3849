// The states of a sweep, each with the number of ways to reach it: how they are stored, and how they are added up.
//
// Profiles that have the same loose ends have much the same pairings, and a choice changes those alike. So states are
// kept in *tiles*: tables with a column for each pairing and a row, or *run*, for each profile. A pairing is then
// spliced and looked up once for its whole column, and what is left to do for each state is one addition.
//
// A run has as many 32-bit limbs as its largest number needs, so a count is exact on a board of any length.
#pragma once

#include "../../search/limits.hpp"
#include "frontier.hpp"
#include "paged_vector.hpp"

namespace constboard::knights::detail::sweep {

using word = std::uint32_t;

inline constexpr int longest_run = 1024;  // in words, with two for each pairing
inline constexpr int widest_tile = longest_run / 3;
inline constexpr int most_limbs = 256;

struct state_run {
    degree_profile profile;
    int size;
    int limbs;
    const pairing* ends;
    const word* ways;  // the lowest limb of each state, then the next of each, and so on
};

// A run as a list holds it. Those of one tile are neighbours.
struct run_header {
    degree_profile profile;
    word tile;  // where its pairings begin
    word first_limb;
    int size;
    int limbs;
};

template <std::int64_t Extent>
struct state_list {
    constexpr state_run operator[](int index) const {
        const run_header& run = runs[index];
        return {run.profile, run.size, run.limbs, &ends[run.tile], &ways[run.first_limb]};
    }

    // The caller writes the tile's pairings, and then the limbs of each of its runs.
    constexpr pairing* add_tile(int size) {
        bytes += 9 * size;  // a little more than 8, for the gaps at the ends of pages
        return ends.extend(size);
    }

    constexpr word* add_run(degree_profile profile, int size, int limbs) {
        const int count = size * limbs;
        word* const first = ways.extend(count);
        runs.push(
            {profile, static_cast<word>(ends.size() - size), static_cast<word>(ways.size() - count), size, limbs});
        bytes += std::int64_t{sizeof(run_header)} + 4 * count + count / 8;
        return first;
    }

    paged_vector<run_header, Extent> runs;
    paged_vector<pairing, Extent> ends;
    paged_vector<word, extent_from(Extent, 2 * Extent)> ways;
    std::int64_t bytes = 0;
};

// A hash table that numbers profiles or pairings from 1, as it meets them. `no_pairing` is number 0.
template <std::int64_t Extent>
class key_numbers {
public:
    constexpr void restart(std::int64_t expected) {
        // A roomy table has few collisions, but a large one must fit the cache.
        int bits = expected < 1 << 11 ? 3 : expected < 1 << 16 ? 2 : 1;
        for (; expected != 0 && (Extent == dynamic || 1 << bits < 2 * Extent); expected >>= 1) ++bits;
        shift_ = mask_width - bits;
        const std::int64_t size = std::int64_t{1} << bits;
        if (Extent != dynamic && std::is_constant_evaluated()) {
            table_ = {};  // the evaluators make a fresh array at no cost
        } else if (size > table_.size()) {
            table_ = decltype(table_)(size);
        } else {
            for (word *place = table_.items, *const end = place + size; place != end; ++place) *place = 0;
        }
        keys.count = 0;
        keys.push_back(no_pairing);
        most_keys_ = size / 2;
    }

    CONSTBOARD_DETAIL_INLINE constexpr word number_of(mask key) {
        mask place = key * golden_ratio >> shift_;
        for (word at = table_.items[place];; at = table_.items[place = (place + 1) & ~mask{0} >> shift_]) {
            if (keys.items[at] == key) return at;
            if (at == 0) break;
        }
        const word number = table_.items[place] = static_cast<word>(keys.count);
        keys.push_back(key);
        if (number > most_keys_) grow();
        return number;
    }

    // Those that are not marked get 0.
    constexpr void number_each(const mask* sought, const word* marks, int size, word* numbers) {
#if defined(__GNUC__) && !defined(__CUDACC__)
        if (Extent == dynamic && most_keys_ > 1 << 12 && !std::is_constant_evaluated()) {  // past the nearest cache
            for (int k = 0; k != size; ++k) __builtin_prefetch(table_.items + (sought[k] * golden_ratio >> shift_));
        }
#endif
        for (int k = 0; k != size; ++k) numbers[k] = marks[k] == 0 ? 0 : number_of(sought[k]);
    }

    sequence<mask, Extent> keys;

private:
    // Begins again with a larger table, and gives each key the number that it had.
    constexpr void grow() {
        const int count = keys.count;
        for (restart(count); keys.count != count;) number_of(keys.items[keys.count]);
    }

    buffer<word, extent_from(Extent, 2 * Extent)> table_;
    int shift_ = 0;
    std::int64_t most_keys_ = 0;
};

// Adds up the states that arrive at one set of loose ends, in one table, and then cuts that into tiles. The table stays
// in the processor's cache though the states take gigabytes. It has 64 bits for each limb, so carries can wait.
template <std::int64_t Extent>
class state_merger {
public:
    constexpr bool has_unwritten() const { return next_row_ < rows_.count; }
    constexpr std::int64_t bytes() const { return 8 * std::int64_t{sums_.count} + 32 * most_width_; }

    // Gets ready for so many different pairings, with at most so many limbs.
    constexpr void open(std::int64_t pairings, int limbs) {
        has_room = limbs < most_limbs && (Extent == dynamic || pairings < Extent);
        columns_.restart(pairings);
        width_ = pairings + 1;
        if (width_ > most_width_) most_width_ = width_;
        limbs_ = limbs;
        next_row_ = rows_.count = 0;
        next_column_ = 1;
    }

    // Finds the column of each pairing that is marked. The others get column 0, which is dropped.
    constexpr void find_columns(const pairing* ends, const word* marks, int size, word* columns) {
        columns_.number_each(ends, marks, size, columns);
        has_room = columns_.keys.count <= width_;  // only a forged saved sweep has more
    }

    constexpr work add(degree_profile profile, const state_run& run, const word* columns) {
        int row = 0;
        while (row != rows_.count && rows_.items[row] != profile) ++row;
        if (row == rows_.count && !add_row(profile)) return 1;
        mask* sums = sums_.items + row * width_ * limbs_;
        for (const word *ways = run.ways, *const last = ways + run.size * run.limbs; ways != last; sums += width_) {
            for (const word *column = columns, *const next = ways + run.size; ways != next;) sums[*column++] += *ways++;
            *sums = 0;
        }
        return 4 + static_cast<work>(row + run.size * run.limbs) / 4;
    }

    // Moves the next tile to a list, as seen in the mirror if there is one.
    constexpr work write(state_list<Extent>& list, const reflection* mirror) {
        const int size = lesser(columns_.keys.count - next_column_, longest_run / (3 + limbs_));
        const int rows = lesser(rows_.count - next_row_, most_rows);
        has_room = list.ends.has_room_for(size) && list.runs.has_room_for(rows) &&
                   list.ways.has_room_for(size * rows * (limbs_ + 1));
        if (size != 0 && has_room) {
            const pairing* ends = columns_.keys.items + next_column_;
            for (pairing *out = list.add_tile(size), *const last = out + size; out != last; ++ends)
                *out++ = mirror == nullptr ? *ends : mirror->of_pairing(*ends);
            for (int row = 0; row != rows; ++row) write_run(list, mirror, next_row_ + row, size);
        }
        next_column_ += size;
        if (next_column_ == columns_.keys.count) {
            next_column_ = 1;
            next_row_ += rows;
        }
        return 3 + static_cast<work>(size + rows * (12 + size * limbs_) / 4);
    }

    bool has_room = true;  // false once a fixed extent is outgrown

private:
    static constexpr int most_rows = 32;  // of a tile, which is handled in one step

    constexpr bool add_row(degree_profile profile) {
        rows_.push_back(profile);
        const std::int64_t sums = rows_.count * width_ * limbs_;
        if constexpr (Extent == dynamic) {
            if (sums > sums_.capacity()) sums_.reserve(sums + sums / 4);
        }
        has_room = sums <= (Extent == dynamic ? INT32_MAX : Extent);
        if (has_room && sums > sums_.count) sums_.count = static_cast<int>(sums);
        return has_room;
    }

    constexpr void write_run(state_list<Extent>& list, const reflection* mirror, int row, int size) {
        mask* const lowest = sums_.items + (row * width_ * limbs_ + next_column_);
        mask* top = lowest;
        for (int limb = 1; limb < limbs_; ++limb, top += width_) {
            for (int k = 0; k < size; top[k++] &= UINT32_MAX) top[width_ + k] += top[k] >> 32;
        }
        mask top_bits = 0;
        for (int k = 0; k < size; ++k) top_bits |= top[k];
        const int limbs = top_bits > UINT32_MAX ? limbs_ + 1 : top_bits == 0 ? limbs_ - 1 : limbs_;
        if (limbs == 0) return;
        const degree_profile profile = rows_.items[row];
        word* out = list.add_run(mirror == nullptr ? profile : mirror->of_profile(profile), size, limbs);
        for (int k = 0; limbs > limbs_ && k < size; ++k) out[limbs_ * size + k] = static_cast<word>(top[k] >> 32);
        for (int limb = 0; limb < limbs && limb < limbs_; ++limb) {
            for (mask *sum = lowest + limb * width_, *const last = sum + size; sum != last; *sum++ = 0)
                *out++ = static_cast<word>(*sum);
        }
    }

    sequence<degree_profile, Extent> rows_;
    key_numbers<Extent> columns_;
    sequence<mask, Extent> sums_;  // for each row and limb, `width_` of them; all 0 when not in use
    std::int64_t width_ = 0;
    std::int64_t most_width_ = 0;
    int limbs_ = 1;
    int next_row_ = 0;  // to write
    int next_column_ = 0;
};

}  // namespace constboard::knights::detail::sweep
