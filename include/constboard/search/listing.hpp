// Tables in their three forms.
//
// The size of a table is not known until the search ends, and carrying it through every slice would cost its square.
// So each slice keeps only the rows that it found, and they are joined at the end.
#pragma once

#include <span>

#include "../support/ranges.hpp"
#include "forms.hpp"

namespace constboard::detail {

constexpr void require_list_within(work used, limits bounds) {
    require(used < limit_or(bounds.work, limits::none), "the list reached limits::work before it was complete",
            {{"limit", bounds.work}});
}

template <enumerator Enumerator>
class answer_stream;  // streams.hpp

// What a row costs in any form: its elements, its handle, the allocator's notes, and room for a table to grow.
constexpr std::uint64_t bytes_per_row(int length) { return 4 * static_cast<std::uint64_t>(length) + 64; }

constexpr void require_table_within(std::uint64_t rows, int length, limits bounds) {
    const std::uint64_t allowed = limit_or(bounds.memory, default_table_memory);
    require(rows <= allowed / bytes_per_row(length),
            "the solutions need more than limits::memory; each_solution visits them without storing them",
            {{"solutions at least", rows}, {"limit in bytes", allowed}});
}

template <enumerator Enumerator>
constexpr auto list_directly(Enumerator answers, limits bounds) {
    leave_to_run_time();
    sequence<answer_of<Enumerator>> table;
    for (work used = 0; !answers.done();) {
        require_list_within(used, bounds);
        used += answers.step();
        if (!answers.found()) continue;
        require_table_within(table.size() + 1, length_of(&answers.answer()), bounds);
        table.push_back(answers.answer());
    }
    return table;
}

// Joining is one constant expression, which bounds the table.
inline constexpr std::size_t most_compiled_rows = 100'000;

CONSTBOARD_DETAIL_REFUSAL(table_refusal,
                          "constboard: too much work for the compiler, or over 100,000 rows. Use solutions<P>(), which "
                          "may wait for run time, or constboard_table in CMake, which makes it during the build, or "
                          "queens::packed_solutions_v<14> for that table. If an error stands above this one, that is "
                          "the cause");

inline constexpr std::size_t most_rows_per_slice = 1024;

// What a slice of a table holds. Its rows are a bare array, since GCC pays for each level of a class at every store.
template <enumerator Enumerator>
struct paused_table {
    Enumerator answers;
    work limit;
    work used;
    std::size_t rows;   // so far
    std::size_t count;  // in this slice
    answer_of<Enumerator> found[most_rows_per_slice];

    constexpr bool stopped() const { return answers.done() || used >= limit; }

    constexpr paused_table next(work allowance) const {
        paused_table fresh{answers, limit, used, rows, 0, {}};
        const work pause = lesser(used + allowance, limit);
        while (fresh.used < pause && fresh.count != most_rows_per_slice && !fresh.answers.done()) {
            fresh.used += fresh.answers.step();
            if (fresh.answers.found()) fresh.found[fresh.count++] = fresh.answers.answer();
        }
        fresh.rows += fresh.count;
        if (fresh.rows > most_compiled_rows) fresh.used = limits::none;  // no allowance is enough
        return fresh;
    }
};

// What those slices found, as one array.
template <class Question, class Row, std::size_t Rows, int... Index>
constexpr std::array<Row, Rows> joined(std::integer_sequence<int, Index...> /*slices*/) {
    std::array<Row, Rows> table{};
    Row* next = table.data();
    for (const auto* held : {&slice<Question, Index>...}) {
        for (std::size_t row = 0, count = held->count; row != count; ++row) *next++ = held->found[row];
    }
    return table;
}

// The question of a table (forms.hpp). The puzzle's `List` has `bounds`, `start()` for an enumerator with fixed
// storage, and `is_hopeless`, which also looks out for `most_compiled_rows`.
template <class List>
struct table_question : List {
    using answer_type = answer_of<decltype(List::start())>;
    using refusal = table_refusal<answer_type>;

    static constexpr paused_table<decltype(List::start())> first_slice() {
        return {List::start(), limit_or(List::bounds.work, limits::none), 0, 0, 0, {}};
    }

    template <work Cap>
    static constexpr auto compiled() {
        constexpr int last = last_slice<table_question, Cap>();
        constexpr const auto& end = slice<table_question, last>;
        if (!end.answers.done()) require_list_within(end.used, List::bounds);
        require_table_within(end.rows, length_of<answer_type>(), List::bounds);
        return joined<table_question, answer_type, end.rows>(std::make_integer_sequence<int, last + 1>{});
    }

    // `rows_at_least`, if the list knows it, lets a table that cannot fit in memory be refused at once.
    static sequence<answer_type> at_run_time() {
        if constexpr (requires { List::rows_at_least; }) {
            require_table_within(List::rows_at_least, length_of<answer_type>(), List::bounds);
        }
        return list_directly(List::start(), List::bounds);
    }
};

// `solutions<P>()`, whose type must not depend on where it ran.
template <class Question, work Budget>
constexpr std::span<const typename Question::answer_type> compile_or_run_table() {
    const auto& table = compile_or_run<Question, Budget>();
    return {table.data(), table.size()};
}

}  // namespace constboard::detail
