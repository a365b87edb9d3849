// The reader: a search whose answers are the boards of a text. It can be stopped after any token, so the compiler can
// read in slices and a program can read a file through a window.
//
// It groups rows into boards, and holds each to what is stated and to the board before. A `Grammar`, which is that of
// queens.hpp or knights.hpp, says where a board ends and reads it.
#pragma once

#include "grid.hpp"

namespace constboard::detail::parsing {

template <class Grammar, std::int64_t Capacity = dynamic>
class reader {
public:
    constexpr reader(cursor text, purpose wanted, const expectation& expected, bool many = true)
        : in(text, wanted, expected), takes_many(many), known_{wanted, expected.notation} {
        in.out.has_dashes = !Grammar::is_square;
    }

    scanner<Capacity> in;
    bool takes_many;

    constexpr bool done() const { return (is_last_ && !is_ready_) || (in.out.error && sum_.filled == 0); }

    // Reads a token or a board. `accept(board)` is given each board, and may return an error of its own.
    // The work of a board is returned a step early, so that a large one starts a slice.
    constexpr work step(auto accept) {
        if (exchange_for(is_ready_, false)) {
            // A whole board that came just before an error is still passed on.
            const parse_error later = exchange_for(in.out.error, {});
            parsed_board board{};
            if (take_board(board) && (!later || (!board.flaw && board.form != layout::pairs)))
                in.out.error = boards_ > 1 && !takes_many ? parse_error{more_than_one_board, board.at} : accept(board);
            if (later || (is_last_ && !in.out.error)) in.out.error = later ? later : check_count();
            forget_rows();
            return work_per_board;
        }
        is_ready_ = bool{in.out.error};
        if (is_ready_) return 1;
        if (first_ + sum_.height < in.out.rows.count) return take_row();
        if (exchange_for(in.restates, false)) add_latest_claims();
        if (!in.done()) return in.step();
        in.out.finish();
        is_last_ = is_ready_ = first_ + sum_.height == in.out.rows.count;
        return work_per_cell * static_cast<work>(in.out.cells.count) + 1;
    }

private:
    static constexpr work work_per_cell = 6, work_per_board = 40;

    // Made afresh for each use, since the reader may be copied and its cells may move.
    constexpr board_rows rows() const {
        return {sum_, known_, in.out.cells.items, in.out.rows.items + first_, in.source.in};
    }

    // Faint rows alone are ruled lines, unless they make a square.
    constexpr bool has_board() const {
        return sum_.filled != 0 || (sum_.height > 3 && in.out.rows.items[first_].count == sum_.height);
    }

    // A number or two on a line, or on a few lines if that is too few for the size that the caller expects.
    constexpr bool has_stray_numbers(int most_on_a_line) const {
        const int most_lines = in.has_size() ? lesser(in.expected.size.rows - 1, 3) : 1;
        return sum_.first.count <= most_on_a_line && sum_.first.depth == 0 && sum_.filled != 0 &&
               sum_.filled <= most_lines && sum_.numbers == sum_.filled * sum_.first.count;
    }

    // "8" or "5 6" above a longer row is its size, or its number among the boards.
    constexpr bool take_heading(const row& next) {
        const bool is_above = next.before != divider::none && next.count > sum_.first.count && !next.is_faint;
        if (!is_above || !has_stray_numbers(Grammar::is_square ? 1 : 2)) return false;
        const token* sides = in.out.cells.items + sum_.first.first;
        if ((sum_.numbers == 1 && sum_.most == boards_ + 1) || (boards_ == 0 && in.has_size())) return true;
        // After a board, any other number is more likely a list that is far too short.
        if (sum_.least <= 0 || (boards_ != 0 && sum_.numbers == 1 && distance_between(sum_.most, next.count) > 2))
            return false;
        if (!in.has_size()) in.stated.sides = {sides[0].value, sides[sum_.first.count - 1].value};
        return true;
    }

    // What stands apart from the boards and is none: their count, a line of three dots, or the [] of a search for none.
    constexpr bool is_remark() const {
        if (sum_.filled == 0) return false;
        const token& first = in.out.cells.items[sum_.first.first];
        if (first.is_mark(missing)) return is_last_ && boards_ == 0 && in.has_size();
        if (sum_.filled == 1 && sum_.first.count == 3 && sides_.row > 3)
            return first.is_mark('.') && (&first)[1].is_mark('.') && (&first)[2].is_mark('.');
        if (!has_stray_numbers(1)) return false;
        const bool may_be_total = in.has_size() ? is_last_ : boards_ > 1 && digit_count(sum_.most) < sides_.row;
        return boards_ == 0 ? in.has_size() : sum_.most == boards_ || (may_be_total && sum_.most > boards_);
    }

    constexpr bool ends_before(const row& next) {
        const bool is_next_pair = next.before == divider::none && next.numbers == 2 && sum_.first.count == 2;
        if (is_next_pair || sum_.filled == 0 || next.is_faint || known_.wanted == purpose::puzzle) return false;
        return Grammar::ends_before(next, rows(), sum_.searches) || (sum_.numbers == 0 && is_remark());
    }

    constexpr work take_row() {
        if constexpr (Grammar::is_square) split_digits();
        const row& next = in.out.rows.items[first_ + sum_.height];
        const bool is_parted = next.before >= divider::bracket;
        // 0,1,2,3 could be a board, so it is a header only if the caller says CSV.
        const bool is_csv_top = boards_ == 0 && sum_.height == 1 && sum_.least == 0 && known_.style.is(notation::csv);
        const bool is_heading = take_heading(next);
        if (is_heading || (is_csv_top && are_labels(rows()[sum_.first])) || (is_parted && !has_board())) {
            forget_rows();
        } else if (is_parted || ends_before(next)) {
            is_ready_ = true;
            return work_per_cell * static_cast<work>(next.first - sum_.first.first) + 1;
        }
        const row taken = in.out.rows.items[first_ + sum_.height];
        if (sum_.filled == 0) begin_board(taken, is_heading);
        sum_.add(taken);
        return work_per_cell + static_cast<work>(taken.count);
    }

    constexpr void begin_board(const row& first, bool has_heading) {
        known_.follows_caption = known_.follows_caption || has_heading || first.before == divider::caption;
        known_.stated = in.stated;
        stated_size_ = in.stated.sides;
        if (in.has_size()) known_.stated.sides = in.expected_sides();
        known_.likely = known_.stated.has_size() ? known_.stated.sides : sides_;
        if (!first.is_faint && !in.restates) in.latest = {};
        // Most boards are square, and a large one would otherwise spend a third of its time on being moved.
        if constexpr (Capacity == dynamic) {
            const offset room = lesser(offset{first.count} * first.count, (in.source.in.end - in.source.in.at) / 2);
            if (room > 4096 && boards_ == 0)
                in.out.cells.reserve(lesser<offset>(room + 2 * offset{first.count}, most_text_symbols));
        }
    }

    // What is stated on a board's own line, or after the last board, is about that board.
    constexpr void add_latest_claims() {
        if (stated_size_.row < 0) stated_size_ = in.latest.sides;
        known_.stated.add(in.latest);
    }

    // "2413" is a list of four, and "0100" a row of four, unless they go on with a list of one number to a line.
    constexpr void split_digits() {
        const row& next = in.out.rows.items[first_ + sum_.height];
        const token* numbers = in.out.cells.items + next.first;
        const int length = numbers[0].length;
        const bool is_total = in.has_size() && (boards_ == 0 || numbers[0].value == boards_);
        bool are_lists = length > 3 && !known_.style.is(notation::list) && (next.count == 1 || next.count == length) &&
                         (in.expected.size.rows == length || (!is_total && (sum_.filled == 0 || sum_.first.count > 1)));
        for (int col = 0; are_lists && col < next.count; ++col)
            are_lists = numbers[col].length == length && is_digit_list(in.source.in, numbers[col], false);
        if (are_lists && first_ + sum_.height + 1 == in.out.rows.count) in.out.split_digits(in.source.in);
    }

    // The rows that are left move up only when they are the fewer, which keeps a line of many boards linear.
    constexpr void forget_rows() {
        first_ += exchange_for(sum_, {}).height;
        if (2 * first_ + 1 >= in.out.rows.count) in.out.drop_rows(exchange_for(first_, 0));
    }

    // Returns whether the rows were a new board.
    constexpr bool take_board(parsed_board& board) {
        parse_error& error = in.out.error;
        const bool is_skipped = is_remark();
        in.skipped_lines += is_skipped ? sum_.filled : 0;
        if (!is_skipped && (has_board() || (sum_.height != 0 && known_.wanted == purpose::puzzle))) {
            if (is_last_) add_latest_claims();
            error = read_board(board);
        } else if (is_last_ && boards_ == 0 && in.stated.has_size() && !in.has_size() &&
                   (Grammar::is_square || known_.wanted == purpose::puzzle)) {
            // A size alone is an empty board.
            const auto [height, width] = in.stated.sides;
            board = parsed_board{board_facts{.rows = height, .cols = width, .stated = in.stated}};
            if (Grammar::is_square ? height != width : height == 0 || width == 0) error = {no_board};
        } else {
            // After a total it is too late for a rule.
            if (is_last_ && boards_ != 0) error = size_flaw(in.latest.sides, sides_, in.source.in.at);
            if (is_last_ && boards_ != 0 && in.latest.affirmed != 0) error = {rule_not_understood, in.source.in.at};
            return false;
        }
        if ((Grammar::is_square ? board.rows : offset{board.rows} * board.cols) > most_text_symbols)
            error = {board_too_large, board.at};
        const bool is_new = !error && !is_last_board_again(board);
        boards_ += is_new ? 1 : 0;
        known_.follows_caption = false;
        return is_new;
    }

    constexpr parse_error read_board(parsed_board& board) {
        const board_rows source = rows();
        const offset at = source.first_cell().at;
        const bool is_missing = source.first_cell().is_mark(missing);
        if (const parse_error error = is_missing ? parse_error{} : Grammar::read(source, board)) return error;
        board.stated.add(exchange_for(board.stated, known_.stated));  // the board's own come last
        board.at = at;
        if (is_missing) {
            // On a board of stated size, no queens are a position.
            board.rows = known_.likely.row;
            board.cols = Grammar::is_square ? board.rows : known_.likely.col;
            if (!Grammar::is_square || !known_.stated.has_size()) board.flaw = {board_missing, at};
            return is_last_ && boards_ == 0 ? board.flaw : parse_error{};
        }
        if ((board.rows == 0 || board.cols == 0) && !board.flaw) return {no_board, at};
        // The 0 of a run that failed is no board of one square.
        const bool is_stray = board.rows == 1 && board.cols == 1 && in.has_captions && known_.stated.sides.row != 1;
        const offset stray_at = is_stray && boards_ == 0 ? at : empty_board_at(source, board);
        return stray_at >= 0 ? parse_error{not_part_of_a_board, stray_at} : compare_size(board);
    }

    // Faint rows beside a board are ruled lines, unless they have its shape: then they are an empty board. -1 if none.
    static constexpr offset empty_board_at(const board_rows& source, const parsed_board& board) {
        const bool has_enough = source.filled != 0 && board.rows > 2 && source.height - source.filled >= board.rows;
        for (int k = 0, run = 0; has_enough && k < source.height; ++k) {
            const token& first = source.cells[source.rows[k].first];
            run = source.rows[k].is_faint && source.rows[k].count == board.cols && first.value != blank ? run + 1 : 0;
            if (run == board.rows) return first.at;
        }
        return -1;
    }

    // A grid shows which side is which, so a text may state its size either way round. A caller may not.
    static constexpr parse_error size_flaw(square wanted, square sides, offset at, bool is_expected = false) {
        const char* code = is_expected ? not_the_expected_size : not_the_stated_size;
        if (!is_expected && wanted == square{sides.col, sides.row}) return {};
        if (wanted.row >= 0 && wanted.row != sides.row) return {code, at, wanted.row, sides.row};
        return {wanted.col >= 0 && wanted.col != sides.col ? code : no_error, at, wanted.col, sides.col};
    }

    constexpr parse_error compare_size(parsed_board& board) {
        const square sides{board.rows, Grammar::is_square ? board.rows : board.cols};
        const bool is_short = sides.col != board.cols;
        const bool is_bound = !known_.follows_caption && !board.flaw && (sides_.row > 3 || !Grammar::is_square);
        if (is_short) board.rows = board.cols;
        parse_error flaw = size_flaw(in.expected_sides(), sides, board.at, true);
        for (const square stated : {stated_size_, board.stated.sides}) flaw.note(size_flaw(stated, sides, board.at));
        if (!known_.stated.has_size() && sides_.row != 0 && sides != sides_ && (is_short || is_bound)) {
            flaw = {boards_differ_in_size, board.at};
            // Whole grids of two sizes may both be right, so neither is called invalid.
            if (board.form == layout::grid) return flaw;
        }
        if (flaw) board.flaw = flaw;
        return {};
    }

    // A board that follows another in a different notation is the same board again, unless a caption parts two that
    // differ. Any other is remembered for the next.
    constexpr bool is_last_board_again(parsed_board& board) {
        const int count = exchange_for(previous_.count, 0);
        if (count != 0 && board.form != form_ && !board.flaw) {
            bool is_same = board.sides() == sides_ && board.squares.count == count;
            for (int i = 0; is_same && i < count; ++i) is_same = board.squares.items[i] == previous_.items[i];
            if (is_same) return true;
            if (!known_.follows_caption) board.flaw = {notations_disagree, board.at};
        }
        if (!board.flaw || (board.flaw.is(boards_differ_in_size) && board.rows > sides_.row)) sides_ = board.sides();
        if (board.flaw || is_last_) return false;
        if (board.shows_base) known_.bases[static_cast<int>(board.form)] = board.base;
        form_ = board.form;
        for (const square at : board.squares) previous_.push_back(at);
        return false;
    }

    // Two or three queens have no solution, so there a text with no board is right.
    constexpr parse_error check_count() const {
        const auto& [style, size, count] = in.expected;
        if (count >= 0 && boards_ != count) return {wrong_number_of_boards, 0, saturated(boards_), saturated(count)};
        const bool may_be_empty = count == 0 || (Grammar::is_square && (size.rows == 2 || size.rows == 3));
        return {boards_ == 0 && !(may_be_empty && takes_many) ? no_board : no_error};
    }

    summary sum_;  // of the rows taken
    context known_;
    square stated_size_{-1, -1};  // by the text alone
    int first_ = 0;               // the first of those rows
    bool is_ready_ = false;       // they are a whole board
    bool is_last_ = false;

    // The board before.
    offset boards_ = 0;
    square sides_;
    layout form_ = layout::columns;
    sequence<square, Capacity> previous_;  // if it may come again
};

}  // namespace constboard::detail::parsing
