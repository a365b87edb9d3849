// Checking a whole table: each row valid, none twice, none missing, in any order.
//
// The rows are merged with the puzzle's own answers, which come in lexicographic order. A row that is ahead of its turn
// waits in a heap, so a sorted table of any length needs room for one row. A row that is behind has been seen before.
//
// Besides what checking.hpp lists, the puzzle's `Checker` has `key(puzzle, answer)`, a list of numbers that sorts as
// the answers do, `answer_of(puzzle, key)`, `answers(puzzle)` for an enumerator, and `answers_at_least(puzzle)`.
#pragma once

#include "checking.hpp"

namespace constboard {

// `step()` is the index of the row at fault, or -1 if an answer is missing.
template <class Answer>
struct [[nodiscard]] table_verdict : verdict {
    verdict of_row{};  // what `verify` says of that row
    Answer missing{};  // the least that is missing; empty if the puzzle has far too many to look for it
};

namespace detail {

template <class Text, class Answer>
constexpr void print_to(Text& out, const table_verdict<Answer>& found) {
    if (found.step() < 0) {
        print_to(out, static_cast<const verdict&>(found));
    } else {
        Text cause;
        print_to(cause, found.of_row ? static_cast<const verdict&>(found) : found.of_row);
        out.append("invalid: the row of index ", found.step(), cause.data() + sizeof("invalid") - 1);
    }
    if (!found.missing.empty()) write_list(out.append(": "), found.missing);
}

enum class table_fault : std::uint8_t { row_is_invalid = 1, answer_stands_twice, answer_missing };

constexpr wording wording_of(table_fault found) {
    return {found == table_fault::answer_missing ? "an answer is missing" : "the same answer stands in an earlier row"};
}

// It has no loop of its own, so that it can be sliced.
template <class Checker, enumerator Enumerator, std::int64_t Rows = dynamic, std::int64_t Length = dynamic>
class table_merge {
public:
    constexpr table_merge(const typename Checker::puzzle_type& problem, Enumerator answers)
        : problem_(problem), answers_(std::move(answers)), length_(answer_length(problem)) {}

    constexpr bool is_sound() const { return static_cast<bool>(found_); }
    constexpr int rows() const { return rows_; }

    constexpr void add(const auto& answer) {
        const int row = rows_++;
        if (!found_) return;
        of_row_ = verify(problem_, answer);
        found_ = of_row_.at_step(of_row_ ? -1 : row);
        if (!found_) return;
        if (heap_.count == 0) keys_.count = 0;
        heap_.push_back(keys_.count);
        append_key(keys_, answer);
        for (int at = heap_.count - 1; at != 0 && precedes(at, (at - 1) / 2); at = (at - 1) / 2)
            std::swap(heap_.items[at], heap_.items[(at - 1) / 2]);
    }

    // Looks further for the next answer, or settles one row. Returns the work done: 0 if that needs more rows, or if
    // nothing is left to settle.
    constexpr work merge(bool has_all_rows) {
        if (!found_) return 0;
        if (!is_expecting_ && !answers_.done()) {
            const work used = answers_.step();
            is_expecting_ = answers_.found();
            if (is_expecting_) append_key(expected_, answers_.answer());
            return 1 + used + (is_expecting_ ? work_per_row() : 0);
        }
        const std::uint16_t* least = heap_.count == 0 ? nullptr : keys_.items + heap_.items[0];
        const auto order = !is_expecting_     ? std::strong_ordering::less
                           : heap_.count == 0 ? std::strong_ordering::greater
                                              : compare(least, expected_.items);
        if (std::is_gt(order) && has_all_rows && !exchange_for(is_short_, true)) missing_ = expected_;
        if (heap_.count == 0 && has_all_rows && is_short_) found_ = {table_fault::answer_missing, -1};
        if (heap_.count == 0 || (std::is_gt(order) && !has_all_rows)) return 0;
        // Once an answer is missing, each row is compared with the one before, since a repeat is the likelier cause.
        if (std::is_lt(order) || (is_short_ && std::is_eq(order)))
            found_ = {table_fault::answer_stands_twice, row_of(heap_.items[0])};
        expected_.count = 0;
        for (int i = 0; is_short_ && i < length_; ++i) expected_.push_back(least[i]);
        is_expecting_ = is_short_;
        pop();
        return work_per_row();
    }

    constexpr work work_per_row() const { return 100 + 10 * static_cast<work>(length_); }

    constexpr table_fault fault() const {
        return of_row_ ? static_cast<table_fault>(fault_of(found_)) : table_fault::row_is_invalid;
    }

    constexpr table_verdict<typename Checker::answer_type> conclusion() const {
        if (fault() != table_fault::answer_missing) return {found_, of_row_};
        return {found_, {}, Checker::answer_of(problem_, missing_)};
    }

private:
    // The keys are those of the latest rows, end to end.
    constexpr int row_of(int key) const { return rows_ - 1 - (keys_.count - length_ - key) / greater(length_, 1); }

    constexpr void append_key(auto& keys, const auto& answer) const {
        for (const int number : Checker::key(problem_, answer)) keys.push_back(static_cast<std::uint16_t>(number));
    }

    constexpr std::strong_ordering compare(const std::uint16_t* a, const std::uint16_t* b) const {
        int i = 0;
        while (i < length_ && a[i] == b[i]) ++i;
        return i == length_ ? std::strong_ordering::equal : a[i] <=> b[i];
    }

    constexpr bool precedes(int a, int b) const {
        const auto order = compare(keys_.items + heap_.items[a], keys_.items + heap_.items[b]);
        return std::is_eq(order) ? heap_.items[a] < heap_.items[b] : std::is_lt(order);
    }

    constexpr void pop() {
        heap_.items[0] = heap_.items[--heap_.count];
        for (int at = 0, child = 1; child < heap_.count; at = child, child = 2 * at + 1) {
            if (child + 1 < heap_.count && precedes(child + 1, child)) ++child;
            if (!precedes(child, at)) return;
            std::swap(heap_.items[at], heap_.items[child]);
        }
    }

    typename Checker::puzzle_type problem_;
    Enumerator answers_;
    int length_;
    int rows_ = 0;
    bool is_expecting_ = false;
    bool is_short_ = false;
    verdict found_;
    verdict of_row_;
    sequence<std::uint16_t, Length> expected_;
    sequence<std::uint16_t, Length> missing_;
    sequence<std::uint16_t, extent_from(Rows, Rows* Length)> keys_;
    sequence<int, Rows> heap_;  // where each waiting row's key starts
};

// Takes the rows one at a time, so they need not all be in memory. `Asked` is a puzzle or a size.
template <class Checker, class Asked = typename Checker::puzzle_type>
class table_verifier {
public:
    constexpr explicit table_verifier(const Asked& asked)
        : is_in_reach_(can_reach(asked)), merge_(asked, Checker::answers(is_in_reach_ ? asked : Asked(1))) {}

    constexpr void add(const auto& answer) {
        merge_.add(answer);
        while (is_in_reach_ && merge_.merge(false) != 0) continue;
    }

    constexpr table_verdict<typename Checker::answer_type> finish() {
        require(is_in_reach_ || merge_.rows() < many, "the table is too large to check", {{"rows", merge_.rows()}});
        while (is_in_reach_ && merge_.merge(true) != 0) continue;
        if (!is_in_reach_ && merge_.is_sound()) return {{table_fault::answer_missing, -1}};
        return merge_.conclusion();
    }

private:
    static constexpr int many = 10'000'000;

    // With so many answers even the first may take too long to find, and a table with fewer rows is short in any case.
    static constexpr bool can_reach(const typename Checker::puzzle_type& problem) {
        if (answer_length(problem) > 24 && Checker::answers_at_least(problem) >= many) return false;
        require(answer_length(problem) < 60'000, "the board is too large for a table to be checked");
        return true;
    }

    bool is_in_reach_;
    table_merge<Checker, decltype(Checker::answers(std::declval<const Asked&>()))> merge_;
};

template <class Checker, class Asked, class Table>
constexpr auto verify_table(const Asked& asked, Table& rows) {
    leave_to_run_time();
    table_verifier<Checker, Asked> verifier(asked);
    for (const auto& answer : rows) verifier.add(answer);
    return verifier.finish();
}

// For `require_complete` (support/report.hpp). `List::start()` gives the puzzle's enumerator, with fixed storage.
template <class Checker, auto Problem, const auto& Table, class List>
struct completeness_check {
    struct reading {
        constexpr bool done() const { return is_done; }

        constexpr work step() {
            const auto taken = static_cast<std::size_t>(rows.rows());
            if (const work used = rows.merge(taken == std::size(Table)); used != 0) return used;
            is_done = taken == std::size(Table) || !rows.is_sound();
            if (!is_done) rows.add(Table[taken]);
            return rows.work_per_row();
        }

        table_merge<Checker, decltype(List::start()), std::int64_t{std::size(Table)}, answer_length(Problem)> rows;
        bool is_done = false;
    };

    static constexpr auto first_slice() { return before_start(reading{{Problem, List::start()}}); }

    static constexpr const auto& ended = finished<completeness_check, default_compiler_work>;
    static constexpr bool passes = ended.done() && ended.rows.is_sound();
    static constexpr table_fault fault = ended.rows.fault();

    static constexpr void explain(auto& out) {
        if (ended.done()) return print_to(out, ended.rows.conclusion());
        out.append("too much work for the compiler: check this table at run time, with verify_all");
    }
};

}  // namespace detail
}  // namespace constboard
