// Finds the solution that leads each symmetry class of a plain board, and few others. Its images cost no search.
//
// Symmetry breaking. Once every solution with a queen on some square has been met, so has every class with a queen on
// any of that square's eight images, and they can all be closed. The squares so taken are those of row 0, from the
// middle outwards, since most solutions have an edge queen near a middle. The centre of an edge and the corners need
// no turn: no solution has its edge queens only there. A class is met again only if another edge ties with row 0.
//
// Forward checking. The squares still open in the last rows are one word, sixteen bits to a row. Placing a queen is
// one AND, and she is given up at once if that leaves any row without a square.
#pragma once

#include "../../search/limits.hpp"
#include "packed_row.hpp"

// From version 19, Clang has a quicker way for the larger boards: wide_search.hpp.
#if defined(__clang__) && defined(__BITINT_MAXWIDTH__) && !defined(__NVCC__) && !defined(CONSTBOARD_NO_WIDE_INTEGERS)
#if __BITINT_MAXWIDTH__ >= 362880 && __has_builtin(__builtin_popcountg) && __has_builtin(__builtin_ctzg)
#define CONSTBOARD_DETAIL_WIDE_INTEGERS 1
#include "wide_search.hpp"
#endif
#endif

namespace constboard::queens::detail {

// A smaller board does not fill the word.
constexpr bool suits_class_search(const puzzle& problem) {
    return problem.is_plain() && problem.size() >= 8 && problem.size() <= largest_packed_size;
}

// About four nodes are a unit, and their number grows by 0.41 N. This is charged whatever does the searching.
constexpr work class_search_work(int size) {
    return size <= 8 ? 90 : class_search_work(size - 1) * static_cast<unsigned>(41 * size) / 100;
}

// Parts differ in size, so they are cut to a third of a slice.
constexpr int class_search_parts(int size) { return static_cast<int>(3 * class_search_work(size) / slice_work) | 1; }

// The squares of a word that a queen leaves open, her own among them. Heights count rows from the bottom, and the
// index is 16 * (height - Lowest) + column: in the word's top four rows, that is her bit in the top 64.
template <class Word, int Largest, int Lowest = sizeof(Word) / 2 - 4>
inline constexpr auto left_open = [] {
    buffer<Word, 16 * Largest> table;
    for (int col = 0; col != Largest; ++col) {
        const unsigned queen = 1U << col;
        Word open = ~Word{0} << 16 | queen;
        for (int height = 1; height != Largest; ++height) {  // she rises, and the rows with her
            open = open << 16 | (~(queen | queen << height | queen >> height) & 0xFFFF);
            if (height >= Lowest) table.items[16 * (height - Lowest) + col] = open;
        }
    }
    return table;
}();

// Calls `visit(packed_row)` for the solutions in one of `parts` parts. The less `Largest` is, the fewer boards it
// takes, and the sooner its tables are made.
template <class Visit, int Largest = largest_packed_size, class Word = widest_integer>
class class_search {
public:
    constexpr class_search(int size, Visit visit) : size_(size), visit_(visit) {}

    constexpr void run(int part, int parts) {
        turn_ = part;
        parts_ = parts;
        dealt_rows_ = lesser(size_ - word_rows, parts < 100 ? 3 : 4);
        for (int row = 1; row < size_; ++row) open_[row] = (1U << size_) - 1;
        const unsigned sides = 1U | 1U << (size_ - 1);
        for (int first = size_ / 2 - 1; first != 0; --first) {
            open_[0] = 1U << first;
            Word last_rows = 0;
            for (int row = size_ - word_rows; row < size_; ++row) last_rows = last_rows << 16 | open_[row];
            place_above(0, size_ - 1, 0, 0, 0, last_rows, 0);
            const int opposite = size_ - 1 - first;
            open_[first] &= ~sides;
            open_[opposite] &= ~sides;
            open_[size_ - 1] &= ~(1U << first | 1U << opposite);
        }
    }

private:
    static constexpr int word_rows = sizeof(Word) / 2;

    // The rows above the word are searched with the usual three masks. The parts take turns at the placings of the
    // first few, and pass over a whole row of those that are for others.
    constexpr void place_above(int row, int height, unsigned columns, unsigned rightward, unsigned leftward,
                               Word last_rows, packed_row above) {
        if (row == dealt_rows_) {
            if (turn_-- != 0) return;
            turn_ = parts_ - 1;
        }
        if (height < word_rows) {
            above_ = above << 4 * word_rows;
            if (last_rows >> 16 * height != 0) place_in_word(last_rows, std::make_integer_sequence<int, word_rows>{});
            return;
        }
        unsigned free = open_[row] & ~(columns | rightward | leftward);
        if (row + 1 == dealt_rows_ && turn_ >= bit_count(free)) turn_ -= bit_count(exchange_for(free, 0U));
        for (; free != 0; free &= free - 1) {
            const unsigned queen = free & (0 - free);
            const int col = lowest_index(queen);
            place_above(row + 1, height - 1, columns | queen, (rightward | queen) << 1, (leftward | queen) >> 1,
                        last_rows & left_open<Word, Largest>.items[16 * (height + 4 - word_rows) + col],
                        above << 4 | static_cast<unsigned>(col));
        }
    }

    template <int... Row>
    constexpr void place_in_word(Word open, std::integer_sequence<int, Row...> /*from the top*/) {
        place<Word, 16 * word_rows - 64, (Word{0xFFFF} << 16 * (word_rows - 1 - Row))...>(open);
    }

    // Nearly all the time is spent here. The evaluators charge for every operator and every brace, even in a constant,
    // so the masks of this row and those below are template arguments. GCC keeps every integer that it has ever seen,
    // so the last four rows go on in a word of their own, which takes fewer values, and the whole is passed along.
    template <class Rows, int LowBits, Rows Row, Rows... Below>
    constexpr void place(Rows open, auto... whole_word) {
        auto free = static_cast<mask>((open & Row) >> LowBits);
        do
            if (Rows rest = open & left_open<Rows, Largest>.items[CONSTBOARD_DETAIL_LOWEST_INDEX(free)];
                ((rest & Below) && ...)) {
                if constexpr (sizeof...(Below) != 4 && sizeof...(Below) != 1)
                    place<Rows, LowBits, Below...>(rest, whole_word...);
                else if constexpr (sizeof...(Below) == 4)
                    place<mask, 0, Below...>(static_cast<mask>(rest), rest);
                else
                    visit_((above_ | ... | (columns_in(static_cast<mask>(whole_word >> 64)) << 16)) | columns_in(rest));
            }
        while (free &= free - 1);
    }

    // One square is left in each of four rows.
    static constexpr packed_row columns_in(mask rows) {
        return static_cast<packed_row>(
            CONSTBOARD_DETAIL_LOWEST_INDEX(rows >> 48) << 12 | CONSTBOARD_DETAIL_LOWEST_INDEX(rows >> 32) << 8 |
            CONSTBOARD_DETAIL_LOWEST_INDEX(rows >> 16) << 4 | CONSTBOARD_DETAIL_LOWEST_INDEX(rows));
    }

    int size_;
    Visit visit_;
    int dealt_rows_ = 0;
    int turn_ = 0;  // how many placings come before this part's next
    int parts_ = 1;
    unsigned open_[largest_packed_size]{};
    packed_row above_ = 0;
};

}  // namespace constboard::queens::detail
