// The grid of a region puzzle: N rows of N labels. A label is a letter, a number, a name or a coloured square, and may
// be followed by * for a given queen or # for a blocked square.
#pragma once

#include "../../queens/types/region_puzzle.hpp"
#include "json.hpp"

namespace constboard::detail::parsing {

class region_reader {
public:
    constexpr parse_error read(cursor text, queens::region_puzzle& problem) {
        claims stated;
        is_json_ = opens_json(text);
        const auto takes = [this](std::string_view name, cursor value) {
            if (value.peek() != '[' || !ends_with_one_of(name, "regions grid board colors colours labels cells"))
                return !opens_json(value);
            if (!rows_.empty()) error_ = {more_than_one_board, value.at};
            add_rows(value);
            return true;
        };
        if (is_json_) {
            error_ = check_json(text);
            search_json("", text, stated, error_, takes);
        } else {
            add_rows(text);
        }
        if (error_ || rows_.empty()) return error_ ? error_ : parse_error{no_board};
        is_one_line_ = rows_.count == 1;
        if (is_one_line_) divide_one_line();
        // A line above the square is a title unless it is like a row.
        const int side = usual_width();
        while (rows_.count > side && (2 * rows_[0].count <= side || !comes_again(rows_[0]))) rows_.erase(0, 1);
        const offset at = labels_.items[rows_[0].first].at;
        if (!is_json_) stated = claims_in(text.within(text.at, at)).found();
        error_ = build(problem);
        is_whole_ = !error_;
        if (stated.sides.row >= 0 && stated.sides.row != side)
            error_.note({not_the_stated_size, at, stated.sides.row, side});
        if (stated.has(keyword::toroidal) || stated.has(keyword::superqueens)) error_.note({rule_not_understood});
        return error_;
    }

    // Whether the text was meant as regions, rightly written or not: it has nearly a square of labels that are not
    // those of a diagram.
    constexpr bool has_met_regions() const {
        if (is_whole_) return rows_.count > 2 || name_of(rows_[0].first) == (is_json_ ? "0" : "A");
        for (int index = 0, run = 0; index < rows_.count && !is_one_line_; ++index) {
            const row& line = rows_.items[index];
            int marks = 0;
            for (int k = line.first; k < line.first + line.count; ++k) marks += is_mark(k, ".-_#*0Q") ? 1 : 0;
            const bool goes_on = run != 0 && distance_between(line.count, rows_.items[index - 1].count) < 2;
            run = 2 * marks >= line.count || line.count < 3 || !comes_again(line) ? 0 : goes_on ? run + 1 : 1;
            if (run >= greater(3, lesser(line.count, largest) - 2)) return kinds() > 2;
        }
        return false;
    }

private:
    static constexpr int largest = queens::puzzle::largest_region_size;
    static constexpr int most_labels = 2 * largest * largest;  // with room for titles

    // A row is a line or, inside brackets, whatever lies between two of them.
    constexpr void add_rows(cursor in) {
        offset depth = 0;
        offset bracket_at = 0;
        for (bool has_fields = false; in.at < in.end && labels_.count <= most_labels && depth >= 0;) {
            if (in.at == in.begin || in.peek(-1) == '\n')
                has_fields = cursor(in).take_line().rest().find_first_of(",;\t") != std::string_view::npos;
            if (is_comment(in)) in.take_line();
            if (in.at == in.end || take_label(in, has_fields)) continue;
            if (depth == 0) bracket_at = in.at;
            const kind what = token_for(in.take_character()).what;
            depth += int{what == kind::open} - int{what == kind::close};
            if (what == kind::open || what == kind::close || (what == kind::newline && depth == 0)) end_row();
        }
        end_row();
        if (labels_.count > most_labels) error_.note({too_many_regions, labels_.back().at});
        if (depth != 0) error_.note({unmatched_bracket, bracket_at});
    }

    // But #ff0000 is a colour.
    static constexpr bool is_comment(cursor in) {
        const offset start = in.at;
        if (!in.take('#')) return in.take("//") || in.take('%');
        in.skip_any_of("0123456789abcdefABCDEF");
        return in.at != start + 7;
    }

    // In quotes, or between commas, a label may have several words.
    constexpr bool take_label(cursor& in, bool has_fields) {
        const bool is_quoted = in.take('"');
        const offset start = in.at;
        for (cursor next = in; !in.ends_line() && in.peek() != '"'; in = next) {
            const char32_t code = next.take_character();
            const kind what = token_for(code).what;
            const bool is_inner =
                has_fields && code == ' ' && in.at != start && is_letter(in.peek(1)) && is_letter(in.peek(2));
            if (!is_quoted && !is_inner && what > kind::word && what != kind::link && code != 0xfe0f) break;
        }
        if (in.at != start) labels_.push_back(in.within(start, in.at));
        if (is_quoted && !in.take('"')) error_.note({misplaced_quote, start - 1});
        return is_quoted || in.at != start;
    }

    // A row written as one word, as AABB is, has a label in each character.
    constexpr void end_row() {
        const int first = rows_.empty() ? 0 : rows_.back().first + rows_.back().count;
        if (labels_.count == first + 1) {
            cursor in = labels_.items[--labels_.count];
            if (in.rest().find_first_of(" ,") != std::string_view::npos) return add_rows(in);
            for (offset start = in.at; in.at < in.end && labels_.count <= most_labels; start = in.at) {
                in.take_character();
                in.take("\xef\xb8\x8f");  // which makes a symbol an emoji
                if (!in.take('*')) in.take('#');
                labels_.push_back(in.within(start, in.at));
            }
        }
        if (labels_.count != first) rows_.push_back({first, labels_.count - first});
    }

    // N strings that are rows, or else N x N labels.
    constexpr void divide_one_line() {
        region_reader strings;
        for (const cursor& label : labels_) strings.add_rows(label);
        int side = 1;
        while (side * side < labels_.count) ++side;
        if (labels_.count > 1 && strings.rows_.count > 1 && !strings.check_shape()) {
            *this = strings;
        } else if (side * side == labels_.count) {
            for (rows_.clear(); rows_.count < side;) rows_.push_back({rows_.count * side, side});
        }
    }

    // That of the last two rows that agree.
    constexpr int usual_width() const {
        int line = rows_.count - 1;
        while (line > 0 && rows_.items[line].count != rows_.items[line - 1].count) --line;
        return line == 0 ? rows_.back().count : rows_.items[line].count;
    }

    constexpr parse_error check_shape() const {
        const int usual = usual_width();
        for (const row& line : rows_) {
            if (line.count != usual) return {rows_differ_in_length, labels_.items[line.first].at, line.count, usual};
        }
        const char* fault = usual != rows_.count ? board_not_square : usual > largest ? too_many_regions : no_error;
        return {fault, labels_.items[rows_[0].first].at, rows_.count, usual};
    }

    constexpr bool is_mark(int label, const char* marks) const {
        cursor in = labels_.items[label];
        const char32_t code = in.take_character();
        const int mark = token_for(code).value;
        return in.at == in.end && (code < 0x2000 || mark == 'Q') && is_mark_among(mark, marks);
    }

    constexpr std::string_view name_of(int label) const {
        const std::string_view all = labels_.items[label].rest();
        return all.size() > 1 && is_among(all.back(), "*#") ? all.substr(0, all.size() - 1) : all;
    }

    // The first label from there on that names the same region.
    constexpr int find(int label, int from) const {
        while (from < labels_.count && name_of(from) != name_of(label)) ++from;
        return from;
    }

    // Whether nearly all of a row's labels do, in it or in another.
    constexpr bool comes_again(const row& line) const {
        int lone = 0;
        for (int k = line.first; k < line.first + line.count; ++k)
            lone += find(k, 0) == k && find(k, k + 1) == labels_.count ? 1 : 0;
        return 4 * lone <= line.count;
    }

    constexpr int kinds() const {
        int count = 0;
        for (int k = rows_[0].first; k < labels_.count; ++k) count += find(k, rows_[0].first) == k ? 1 : 0;
        return count;
    }

    constexpr parse_error build(queens::region_puzzle& problem) const {
        if (const parse_error misshapen = check_shape()) return misshapen;
        const int side = rows_.count;
        const int first = rows_[0].first;
        sequence<int> regions;
        for (int k = first; k < labels_.count; ++k) {
            if (is_mark(k, ".-_#*/")) return {not_a_region, labels_.items[k].at};
            regions.push_back(find(k, first));
        }
        if (kinds() != side) return {wrong_number_of_regions, labels_.items[first].at, side, kinds()};
        problem = queens::region_puzzle(regions);
        for (int cell = 0; cell < regions.count; ++cell) {
            const std::string_view label = labels_.items[first + cell].rest();
            if (label == name_of(first + cell)) continue;
            (label.back() == '*' ? problem.given : problem.blocked).insert({cell / side, cell % side}, side, side);
        }
        return {};
    }

    sequence<cursor> labels_;
    sequence<row> rows_;
    parse_error error_;
    bool is_json_ = false;
    bool is_one_line_ = false;
    bool is_whole_ = false;
};

}  // namespace constboard::detail::parsing
