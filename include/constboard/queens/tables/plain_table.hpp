// The table of a plain board, in three stages:
//
//   1. class_search.hpp finds each class, and the lesser of each pair of mirror images is filed by its first column
//   2. each column's rows are sorted, and their mirror images make the other half of the table
//   3. the rows are unpacked
//
// In the compiler the first two stages are cut into parts, and each part is a slice of its own.
#pragma once

#include "../../search/listing.hpp"
#include "../methods/plain_search.hpp"
#include "class_search.hpp"

namespace constboard::queens::detail {

// Sorting and unpacking take about as long as the search.
constexpr work plain_table_work(int size) { return 600 + 2 * class_search_work(size); }

// Stage 1. The lesser of two mirror images begins in the left half.
template <std::int64_t Room>
using rows_by_column = buffer<sequence<packed_row, Room>, largest_packed_size / 2>;

// `Selection` is `every_solution` or `every_class`.
template <class Selection>
constexpr void file_class(packed_row solution, int size, auto& lists) {
    const int shift = 4 * (size - 1);
    if_leads_class(solution, size, [&lists, solution, shift](unsigned pairs, auto b, auto c, auto d) {
        const packed_row first = Selection::has_images ? solution : lesser(lesser(solution, b), lesser(c, d));
        lists[first >> shift].push_back(first);
        if (!Selection::has_images || pairs == 1) return;
        lists[b >> shift].push_back(b);
        if (pairs == 2) return;
        lists[c >> shift].push_back(c);
        lists[d >> shift].push_back(d);
    });
}

// Stage 2 spreads rows by their next few columns over linked lists, which are so short that they can be kept in order.
constexpr int list_bits(int size) { return 5 * (size - 8) / 2; }

// How many rows the parts have filed, in one column or in all.
constexpr int count_filed(const auto& parts, int from = 0, int to = largest_packed_size / 2) {
    int count = 0;
    for (const auto* part : parts) {
        for (int column = from; column != to; ++column) count += part->items[column].count;
    }
    return count;
}

// The rows that begin in one column, from all the parts. Node k is the head of list k. Node 0 also ends every
// list, with a row greater than any.
template <std::int64_t Room>
constexpr sequence<packed_row, Room> sort_column(const auto& parts, int column, int size) {
    const int shift = 4 * (size - 1) - list_bits(size);
    const int heads = 1 << list_bits(size);
    const int count = count_filed(parts, column, column + 1);
    buffer<packed_row, Room> rows(heads + count);
    buffer<int, Room> next(heads + count);
    rows.items[0] = ~packed_row{0};
    int fresh = heads;
    int node = 0;
    for (const auto* part : parts) {
        const auto& filed = part->items[column].items;
        for (int k = 0, end = part->items[column].count; k != end; ++k) {
            const packed_row row = filed[k];
            node = static_cast<int>(row >> shift) & (heads - 1);
            while (rows.items[next.items[node]] < row) node = next.items[node];
            rows.items[fresh] = row;
            next.items[fresh] = next.items[node];
            next.items[node] = fresh++;
        }
    }
    sequence<packed_row, Room> sorted;
    if constexpr (Room == dynamic) sorted.reserve(count);
    sorted.count = count;
    for (int head = 0, written = 0; written != count; ++head)
        for (node = head; (node = next.items[node]) != 0;) sorted.items[written++] = rows.items[node];
    return sorted;
}

// All three stages, as a running program takes them. `Heap` is a parameter only to put off compiling them.
template <class Selection, class Placement, int Heap = dynamic>
constexpr sequence<Placement> list_plain_board(const puzzle& problem, limits bounds) {
    leave_to_run_time();
    const int size = problem.size();
    require_table_within(solutions_at_least(problem) / Selection::largest_class, size, bounds);
    require_list_within(plain_table_work(size), bounds);
    rows_by_column<Heap> found;
    class_search(size, [&](packed_row met) { file_class<Selection>(met, size, found.items); }).run(0, 1);
    const rows_by_column<Heap>* const parts[] = {&found};
    int back = count_filed(parts) * (Selection::has_images ? 2 : 1);
    require_table_within(static_cast<std::uint64_t>(back), size, bounds);

    sequence<Placement> table;
    table.reserve(back);
    table.count = back;
    for (int column = 0, front = 0; 2 * column < size; ++column) {
        for (const packed_row row : sort_column<Heap>(parts, column, size)) {
            table.items[front++] = unpacked(row, Placement(problem));
            if (Selection::has_images) table.items[--back] = unpacked(last_columns(size) - row, Placement(problem));
        }
    }
    return table;
}

// Stage 1 in the compiler. It is named by the size alone, so that all tables of one board share it.
template <class Selection, int Size>
struct filing {
    // Debug data has every byte of a variable, used or not.
    static constexpr auto room = static_cast<int>(lesser<work>(4096 + slice_work / 4, class_search_work(Size)));

    static constexpr rows_by_column<room> part(int index) {
        rows_by_column<room> found;
        const auto file = [&found](packed_row met) { file_class<Selection>(met, Size, found.items); };
        if constexpr (has_wide_search<Size>) {
            typename wide_board<Size>::search(Size).find_classes(index, class_search_parts(Size), file);
        } else {
            class_search<decltype(file), Size>(Size, file).run(index, class_search_parts(Size));
        }
        return found;
    }
};

// Stage 2 in the compiler: the whole table in order, as a part for each column and then one for its mirror images.
template <class Selection, int Size>
struct ordering {
    static constexpr const auto& filed = all_parts<filing<Selection, Size>, class_search_parts(Size)>;
    static constexpr int columns = (Size + 1) / 2;
    static constexpr int parts = Selection::has_images ? 2 * columns : columns;
    static constexpr int room = (1 << list_bits(Size)) + count_filed(filed);
    static constexpr auto row_count = static_cast<std::size_t>(count_filed(filed) * parts / columns);

    struct sorting {
        static constexpr auto part(int column) { return sort_column<room>(filed, column, Size); }
    };

    static constexpr sequence<packed_row, room> part(int index) {
        if (index < columns) return *all_parts<sorting, columns>[index];
        constexpr packed_row last = last_columns(Size);
        const auto& sorted = *all_parts<sorting, columns>[parts - 1 - index];
        sequence<packed_row, room> mirrored;
        for (int k = 0, back = mirrored.count = sorted.count; back != 0; ++k)
            mirrored.items[k] = last - sorted.items[--back];
        return mirrored;
    }
};

// Stage 3 in the compiler. The evaluators charge for each integer that they store, so the digits of all the rows flow
// together, and are written four at a time if they come out even. Two copies of those, side by side, hold each digit
// at a byte of its own. All this is one constant expression, in which Clang counts braces: hence the comma.
// GCC keeps every integer that it meets, and to mask before shifting makes fewer.
template <int Size, class Rows, std::size_t Bytes = Rows::row_count * Size, int Bits = Bytes % 4 == 0 ? 16 : 4,
          packed_row Copies = Bits == 16 ? 0x100'0001 : 0x1000>
constexpr auto bytes_of() {
    using word = std::conditional_t<Bits == 16, std::uint32_t, std::uint8_t>;
    struct {
        word words[Bytes / sizeof(word)];
    } out{};
    packed_row digits = 0;
    packed_row copies = 0;
    int below = -Bits;  // the bits that follow the next word's
    int written = 0;
    for (const auto* part : all_parts<Rows, Rows::parts>) {
        const auto& rows = part->items;
        for (int k = 0, count = part->count; k != count; ++k)
            for (digits = digits << 4 * Size | rows[k], below += 4 * Size; below >= 0; below -= Bits)
                copies = ((digits & packed_row{0xFFFF} << below) >> below) * Copies,
                out.words[written++] = static_cast<word>((copies & 0x0F00'0F00) | (copies >> 12 & 0x000F'000F));
    }
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    while (Bits == 16 && written-- != 0) out.words[written] = static_cast<word>(__builtin_bswap32(out.words[written]));
#endif
    return out;
}

// The bytes become placements at no cost for each row. std::bit_cast would be one more copy.
template <class Selection, int Size>
inline constexpr auto plain_table = __builtin_bit_cast(
    std::array<placement<Size>, ordering<Selection, Size>::row_count>, bytes_of<Size, ordering<Selection, Size>>());

// Clang holds what a bit_cast gives twice over, at a kilobyte a row. So there the largest table is filled in place.
// That makes it a member, which before version 18 could not be a template argument.
template <int Size, class Rows>
struct filled_in_place {
    template <int... Row>
    constexpr explicit filled_in_place(std::integer_sequence<int, Row...> /*all*/) {
        using bytes = std::array<std::uint8_t, sizeof...(Row)>;
        placement<Size>* next = table.data();
        const auto append = [&next](packed_row row) {
            *next++ = __builtin_bit_cast(placement<Size>, bytes{std::uint8_t(row >> 4 * (Size - 1 - Row) & 15)...});
        };
        for (const auto* part : all_parts<Rows, Rows::parts>)
            for (int k = 0, count = part->count; k != count; ++k) append(part->items[k]);
    }

    std::array<placement<Size>, Rows::row_count> table;
};

#if defined(__clang__) && __clang_major__ >= 18
template <int Size>
inline constexpr filled_in_place<Size, ordering<every_solution, Size>> largest_table{
    std::make_integer_sequence<int, Size>{}};

template <int Size>
    requires(Size >= 13)
inline constexpr const auto& plain_table<every_solution, Size> = largest_table<Size>.table;
#endif

// What `solutions_v` asks of a plain board (search/forms.hpp). Start reading here.
template <class Selection, int Size, limits Bounds>
struct plain_table_question {
    using answer_type = placement<Size>;
    using refusal = table_refusal<answer_type>;
    static constexpr limits bounds = Bounds;
    // Past N = 14 a table has more rows than Clang allows an array.
    static constexpr bool is_in_reach = Size <= 14 && plain_table_work(Size) / 2 <= Bounds.work;

    template <work Cap>
    static constexpr bool fits() {
        return is_in_reach && plain_table_work(Size) <= Cap &&
               solutions_at_least(as_puzzle<Size>) / Selection::largest_class <= most_compiled_rows;
    }

    static constexpr void require_within_bounds() {
        require_list_within(plain_table_work(Size), Bounds);
        require_table_within(ordering<Selection, Size>::row_count, Size, Bounds);
    }

    template <work Cap>
    static constexpr const auto& compiled() {
        require_within_bounds();
        return plain_table<Selection, Size>;
    }

    static sequence<answer_type> at_run_time() { return list_plain_board<Selection, answer_type>(Size, Bounds); }
};

}  // namespace constboard::queens::detail
