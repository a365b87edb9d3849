// The last K rows of a plain board, all at once. Clang evaluates an integer of 40,320 bits nearly as fast as one of 32,
// and that is a bit for every *order* in which eight columns can be dealt to eight rows.
//
// Choose the columns of the last K rows, and begin with the bits of the orders that do not attack themselves. Search
// the rows above as usual, each queen clearing the orders that she attacks. The bits that survive are solutions.
// Mirroring the columns mirrors the solutions, so only half of the choices are searched.
#pragma once

#include "packed_row.hpp"

namespace constboard::queens::detail {

template <int Count>
inline constexpr int factorial = Count * factorial<Count - 1>;
template <>
inline constexpr int factorial<0> = 1;

// The orders are numbered lexicographically. "Column j" is the j-th of the K chosen, so these serve any choice.
template <class Word, int K, std::size_t Side = std::size_t{K}>
struct order_masks {
    Word at[Side][Side]{};              // the orders in which a row takes column j
    Word clashing[Side][Side][Side]{};  // those in which columns j > i attack, with `gap` unchosen between them

    // The orders of n columns are n runs, one for each first column, of the orders of the n - 1 that are left.
    // So each round puts one more row on top. It reads column j and the one before, and so goes backwards.
    constexpr order_masks() {
        for (int n = 1, run = 1; n <= K; run *= n++) {
            for (int row = K - n + 1; row < K; ++row) {
                for (int j = n - 1; j >= 0; --j) {
                    Word orders = 0;
                    for (int first = 0; first < j; ++first) orders |= at[row][j - 1] << first * run;
                    for (int first = j + 1; first < n; ++first) orders |= at[row][j] << first * run;
                    at[row][j] = orders;
                }
            }
            for (int j = 0; j < n; ++j) at[K - n][j] = ((Word{1} << run) - 1) << j * run;
        }
        for (int j = 1; j < K; ++j) {
            for (int i = 0; i < j; ++i) {
                for (int gap = 0, apart = j - i; apart < K; ++gap, ++apart)
                    for (int row = apart; row < K; ++row)
                        clashing[j][i][gap] |= (at[row][i] & at[row - apart][j]) | (at[row][j] & at[row - apart][i]);
            }
        }
    }
};

template <class Word, int K>
inline constexpr order_masks<Word, K> orders_of{};

// Each call searches one of `parts` parts, which should be an odd number if they are to be of like size.
template <class Word, int K>
class wide_search {
public:
    constexpr explicit wide_search(int size) : size_(size) {}

    constexpr std::uint64_t count(int part, int parts) {
        std::uint64_t total = 0;
        run(part, parts, false, [&](const Word& orders, packed_row /*above*/) {
            if constexpr (is_wide) total += static_cast<unsigned>(__builtin_popcountg(orders)) * mirrors_;
            if constexpr (!is_wide) total += static_cast<unsigned>(bit_count(orders)) * mirrors_;
        });
        return total;
    }

    // Calls `visit(packed_row)` for the solution that leads each class, and for some others, as class_search does.
    constexpr void find_classes(int part, int parts, auto visit) {
        const packed_row last = last_columns(size_);
        run(part, parts, true, [&](Word orders, packed_row above) {
            for (int order = 0; orders != 0; orders &= orders - 1) {
                if constexpr (is_wide) order = __builtin_ctzg(orders);
                if constexpr (!is_wide) order = lowest_index(orders);
                const packed_row row = with_order(above, order, chosen_, std::make_integer_sequence<int, K>{});
                if (row < last - row || mirrors_ == 2) visit(row < last - row ? row : last - row);
            }
        });
    }

private:
    static constexpr bool is_wide = sizeof(Word) > sizeof(mask);
    static constexpr int diagonals = 2 * largest_packed_size;
    static constexpr Word all_orders = (Word{1} << (factorial<K> - 1) << 1) - 1;

    // Each row takes one of the columns that are left, and the greater ones move down a digit.
    template <int... Row>
    static constexpr packed_row with_order(packed_row rows, int order, packed_row left,
                                           std::integer_sequence<int, Row...> /*all*/) {
        int place = 0;
        ((place = order / factorial<K - 1 - Row> % (K - Row) * 4, rows = rows << 4 | (left >> place & 15),
          left ^= (left ^ left >> 4) >> place << place),
         ...);
        return rows;
    }

    // Calls `visit(survivors, above)` for each way to fill the rows above.
    constexpr void run(int part, int parts, bool breaks_symmetry, auto visit) {
        for (auto chosen = static_cast<unsigned>(part); chosen >> size_ == 0; chosen += static_cast<unsigned>(parts)) {
            if (CONSTBOARD_DETAIL_BIT_COUNT(chosen) != K) continue;
            const unsigned mirror = reversed_bits(chosen) >> (32 - size_);
            if (mirror < chosen) continue;
            mirrors_ = mirror == chosen ? 1 : 2;
            const Word orders = choose(chosen);
            if (breaks_symmetry) keep_leaders(chosen);
            place(size_ - K, ((1U << size_) - 1) ^ chosen, 0, 0, orders, 0, visit);
        }
    }

    // Gives the orders that do not attack themselves, and notes those that a queen on each square above leaves open.
    constexpr Word choose(unsigned chosen) {
        int gaps[std::size_t{K}]{};  // how many columns before the j-th are not chosen
        Word lost = 0;
        // The orders with a queen on a diagonal, which is named by its column in the word's first row.
        Word falling[diagonals]{};
        Word rising[diagonals]{};
        chosen_ = 0;
        unsigned rest = chosen;
        for (int j = 0; j != K; ++j, rest &= rest - 1) {
            const int col = CONSTBOARD_DETAIL_LOWEST_INDEX(rest);
            const int gap = gaps[j] = col - j;
            chosen_ |= static_cast<packed_row>(col) << 4 * j;
            for (int i = j - 1; i >= 0 && col - i - gaps[i] < K; --i)
                lost |= orders_of<Word, K>.clashing[j][i][gap - gaps[i]];
            // Only the diagonals that reach the rows above.
            for (int row = 0, end = col < K ? col : K; row < end; ++row)
                falling[col - row] |= orders_of<Word, K>.at[row][j];
            for (int row = 0, end = size_ - 1 - col < K ? size_ - 1 - col : K; row < end; ++row)
                rising[col + row] |= orders_of<Word, K>.at[row][j];
        }
        for (rest = ((1U << size_) - 1) ^ chosen; rest != 0; rest &= rest - 1) {
            const int col = CONSTBOARD_DETAIL_LOWEST_INDEX(rest);
            for (int distance = size_ - K; distance != 0; --distance)
                open_[distance][col] = ~(falling[col + distance] | rising[(col - distance) & (diagonals - 1)]);
        }
        return all_orders ^ lost;
    }

    // In the solution that leads a class, no queen is nearer the middle of her edge than the queen of row 0 is.
    constexpr void keep_leaders(unsigned chosen) {
        constexpr auto& at = orders_of<Word, K>.at;
        const int above = size_ - K;
        Word nearer = 0;
        for (int left = size_ / 2 - 1, right = size_ - 1 - left; left >= 0; --left, ++right) {
            const int pair[] = {left, right};  // as columns of the first and last rows, and as rows of the sides
            for (const int k : pair)
                if ((chosen >> k & 1) == 0) open_[above][k] &= ~nearer;
            for (const int k : pair) {
                if ((chosen >> k & 1) != 0) nearer |= at[K - 1][K - CONSTBOARD_DETAIL_BIT_COUNT(chosen >> k)];
                if (k >= above && (chosen & 1) != 0) nearer |= at[k - above][0];
                if (k >= above && chosen >> (size_ - 1) != 0) nearer |= at[k - above][K - 1];
            }
        }
    }

    // `distance` is from this row to the first of the word.
    constexpr void place(int distance, unsigned columns, unsigned rightward, unsigned leftward, const Word& orders,
                         packed_row above, auto& visit) {
        for (unsigned free = columns & ~(rightward | leftward); free; free &= free - 1) {
            const unsigned queen = free & (0 - free);
            const auto col = static_cast<unsigned>(CONSTBOARD_DETAIL_LOWEST_INDEX(queen));
            if (distance == 1) {
                visit(orders & open_[1][col], above << 4 | col);
            } else if (const unsigned right = (rightward | queen) << 1, left = (leftward | queen) >> 1;
                       (columns ^ queen) & ~(right | left)) {
                place(distance - 1, columns ^ queen, right, left, orders & open_[distance][col], above << 4 | col,
                      visit);
            }
        }
    }

    int size_;
    unsigned mirrors_ = 1;                                   // 2 if each solution stands for its mirror image too
    packed_row chosen_ = 0;                                  // the columns, the least in the lowest digit
    Word open_[largest_packed_size][largest_packed_size]{};  // by distance and column
};

#ifdef CONSTBOARD_DETAIL_WIDE_INTEGERS
// On a smaller board the masks cost more to make than they save, and so would a tenth row.
template <int Size>
    requires(Size >= 11 && Size <= largest_packed_size)
struct wide_board<Size> {
    static constexpr int rows = Size <= 12 ? 8 : 9;
    __extension__ using search = wide_search<unsigned _BitInt(factorial<rows>), rows>;
};
#endif

}  // namespace constboard::queens::detail
