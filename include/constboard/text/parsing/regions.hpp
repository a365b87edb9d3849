// The grid of a region puzzle: N rows of N labels. A label is a letter, a number, a name or a coloured square, and may
// be followed by * for a given queen or # for a blocked square.
#pragma once

#include "../../queens/types/region_puzzle.hpp"
#include "records.hpp"

namespace constboard::detail::parsing {

class region_reader {
public:
    constexpr parse_error read(cursor text, queens::region_puzzle& problem) {
        claims stated;
        is_json_ = opens_json(text);
        if (is_json_) error_ = check_json(text);
        if (!error_) is_json_ ? find_grid(text, stated) : add_rows(text);
        if (error_ || labels_.count == 0) return error_ ? error_ : parse_error{no_board};
        if (ends_.count == 1) divide_one_line();
        const offset at = drop_titles();
        if (!is_json_) stated = claims_in(text.within(text.at, at)).found();
        if (const parse_error misshapen = check_shape()) return misshapen;
        if (stated.rows >= 0 && stated.rows != ends_.count) return {not_the_stated_size, at, stated.rows, ends_.count};
        const parse_error error = build(problem);
        is_whole_ = !error;
        return stated.has(keyword::toroidal) || stated.has(keyword::superqueens) ? parse_error{rule_not_understood}
                                                                                 : error;
    }

    // Whether the text was meant as regions, rightly written or not: it has nearly a square of labels that are not
    // those of a diagram.
    constexpr bool has_met_regions() const {
        bool has_square = is_whole_;
        for (int row = 0, run = 0; row < ends_.count && !has_square && !is_one_line_; ++row) {
            int marks = 0;
            for (int k = begin_of(row); k < ends_.items[row]; ++k)
                marks += is_mark(labels_.items[k], ".-_#*0Q") ? 1 : 0;
            const bool goes_on = row != 0 && distance_between(width_of(row), width_of(row - 1)) < 2;
            run = 2 * marks >= width_of(row) || width_of(row) < 3 || !comes_again(row) ? 0 : goes_on ? run + 1 : 1;
            has_square = run >= greater(3, lesser(width_of(row), largest) - 2);
        }
        return has_square && (kinds() > 2 || (is_whole_ && name_of(labels_.items[0]) == (is_json_ ? "0" : "A")));
    }

private:
    static constexpr int largest = queens::puzzle::largest_region_size;
    static constexpr int most_labels = 2 * largest * largest;  // with room for titles

    // The one array, at any depth, whose name ends as that of a grid does.
    constexpr void find_grid(cursor container, claims& stated) {
        if (container.peek() == '{') add_statements(container, stated, error_, 0);
        for_each_member(container, [&](std::string_view name, cursor value) {
            if (value.peek() == '[' && !ending_among(name, "regions grid board colors colours labels cells").empty()) {
                labels_.count == 0 ? add_rows(value) : void(error_ = {more_than_one_board, value.at});
            } else if (opens_json(value)) {
                find_grid(value, stated);
            }
        });
    }

    // A row is a line or, inside brackets, whatever lies between two of them.
    constexpr void add_rows(cursor in) {
        sequence<cursor> row;
        offset depth = 0;
        offset bracket_at = 0;
        for (bool has_fields = false; in.at < in.end && !error_ && depth >= 0;) {
            if (in.at == in.begin || in.peek(-1) == '\n') has_fields = has_delimiter(in);
            const auto [code, length] = first_character(in.rest());
            const kind what = token_for(code).what;
            const int deeper = int{what == kind::open} - int{what == kind::close};
            if (deeper != 0 && depth == 0) bracket_at = in.at;
            depth += deeper;
            if (deeper != 0 || (what == kind::newline && depth == 0)) add_row(row);
            if (is_comment(in)) {
                in.take_line();
            } else if (code == '"' || is_in_label(code)) {
                take_label(in, has_fields, row);
            } else {
                in.at += length;
            }
        }
        add_row(row);
        if (depth != 0 && !error_) error_ = {unmatched_bracket, bracket_at};
    }

    static constexpr bool has_delimiter(cursor line) {
        for (const offset end = line.at + 80; !line.ends_line() && line.at < end && !is_among(line.peek(), ",;\t");)
            ++line.at;
        return is_among(line.peek(), ",;\t");
    }

    // In quotes, or between commas, a label may have several words.
    constexpr void take_label(cursor& in, bool has_fields, sequence<cursor>& row) {
        const bool is_quoted = in.take('"');
        const offset start = in.at;
        for (; !in.ends_line() && in.peek() != '"'; in.at += first_character(in.rest()).length) {
            const bool is_inner_space =
                has_fields && in.peek() == ' ' && is_letter(in.peek(1)) && is_letter(in.peek(2));
            if (!is_quoted && !is_inner_space && !is_in_label(first_character(in.rest()).code)) break;
        }
        if (in.at != start) row.push_back(in.within(start, in.at));
        if (is_quoted && !in.take('"')) error_ = {misplaced_quote, start - 1};
        if (row.count > most_labels) error_ = {too_many_regions, start};
    }

    static constexpr bool is_in_label(char32_t code) {
        const kind what = token_for(code).what;
        return what == kind::mark || what == kind::word || what == kind::link || code == 0xfe0f;
    }

    // But #ff0000 is a colour.
    static constexpr bool is_comment(cursor in) {
        const offset start = in.at;
        return in.take("//") || in.take('%') ||
               (in.take('#') && (!in.skip_any_of("0123456789abcdefABCDEF") || in.at != start + 7));
    }

    // A row written as one word, as AABB is, has a label in each character.
    constexpr void add_row(sequence<cursor>& row) {
        const int count = std::exchange(row.count, 0);
        if (count == 1 && row.items[0].rest().find_first_of(" ,") != std::string_view::npos)
            return add_rows(row.items[0]);
        for (cursor in = count == 1 ? row.items[0] : cursor{nullptr, 0, 0, 0};
             in.at < in.end && labels_.count <= most_labels;) {
            const offset start = in.at;
            in.at += first_character(in.rest()).length;
            in.take("\xef\xb8\x8f");  // which makes a symbol an emoji
            if (!in.take('*')) in.take('#');
            labels_.push_back(in.within(start, in.at));
        }
        for (int k = 0; count > 1 && k < count; ++k) labels_.push_back(row.items[k]);
        if (count != 0) ends_.push_back(labels_.count);
        if (labels_.count > most_labels) error_ = {too_many_regions, labels_.back().at};
    }

    // N strings that are rows, or else N x N labels.
    constexpr void divide_one_line() {
        region_reader strings;
        for (const cursor& label : labels_) strings.add_rows(label);
        if (labels_.count > 1 && strings.ends_.count > 1 && !strings.check_shape()) return void(*this = strings);
        is_one_line_ = true;
        int side = 1;
        while (side * side < labels_.count) ++side;
        if (side * side != labels_.count) return;
        for (ends_.count = 0; ends_.count < side;) ends_.push_back((ends_.count + 1) * side);
    }

    constexpr int begin_of(int row) const { return row == 0 ? 0 : ends_.items[row - 1]; }
    constexpr int width_of(int row) const { return ends_.items[row] - begin_of(row); }

    // That of the last two rows that agree.
    constexpr int usual_width() const {
        int row = ends_.count - 1;
        while (row > 0 && width_of(row) != width_of(row - 1)) --row;
        return width_of(row == 0 ? ends_.count - 1 : row);
    }

    // Whether nearly all of a row's labels do, in it or in another.
    constexpr bool comes_again(int row) const {
        int lone = 0;
        for (int k = begin_of(row); k < ends_.items[row]; ++k)
            lone += find(labels_.items[k], 0) == k && find(labels_.items[k], k + 1) == labels_.count ? 1 : 0;
        return 4 * lone <= width_of(row);
    }

    // A line above the square is a title unless it is like a row.
    constexpr offset drop_titles() {
        const int side = usual_width();
        int titles = 0;
        while (titles < ends_.count - side && (2 * width_of(titles) <= side || !comes_again(titles))) ++titles;
        const int first = begin_of(titles);
        labels_.erase(0, first);
        ends_.erase(0, titles);
        for (int row = 0; row < ends_.count; ++row) ends_.items[row] -= first;
        return labels_.items[0].at;
    }

    constexpr parse_error check_shape() const {
        const int usual = usual_width();
        for (int row = 0; row < ends_.count; ++row) {
            if (width_of(row) != usual)
                return {rows_differ_in_length, labels_.items[begin_of(row)].at, width_of(row), usual};
        }
        if (usual != ends_.count) return {board_not_square, labels_.items[0].at, ends_.count, usual};
        return {usual > largest ? too_many_regions : no_error, labels_.items[0].at};
    }

    static constexpr bool is_mark(const cursor& label, const char* marks) {
        const auto [code, length] = first_character(label.rest());
        return label.at + length == label.end && (code < 0x2000 || token_for(code).value == 'Q') &&
               is_mark_among(token_for(code).value, marks);
    }

    static constexpr std::string_view name_of(const cursor& label) {
        const std::string_view all = label.rest();
        return all.size() > 1 && is_among(all.back(), "*#") ? all.substr(0, all.size() - 1) : all;
    }

    // The first label from there on that names the same region.
    constexpr int find(const cursor& label, int from) const {
        while (from < labels_.count && name_of(labels_.items[from]) != name_of(label)) ++from;
        return from;
    }

    constexpr int kinds() const {
        int count = 0;
        for (int k = 0; k < labels_.count; ++k) count += find(labels_.items[k], 0) == k ? 1 : 0;
        return count;
    }

    constexpr parse_error build(queens::region_puzzle& problem) const {
        const int side = ends_.count;
        sequence<int> regions;
        for (const cursor& label : labels_) {
            if (is_mark(label, ".-_#*/")) return {not_a_region, label.at};
            regions.push_back(find(label, 0));
        }
        if (kinds() != side) return {wrong_number_of_regions, labels_.items[0].at, side, kinds()};
        problem = queens::region_puzzle(regions);
        for (int cell = 0; cell < labels_.count; ++cell) {
            const std::string_view label = labels_.items[cell].rest();
            if (label.size() == 1 || !is_among(label.back(), "*#")) continue;
            (label.back() == '*' ? problem.given : problem.blocked).insert({cell / side, cell % side}, side, side);
        }
        return {};
    }

    sequence<cursor> labels_;
    sequence<int> ends_;  // of the rows
    parse_error error_;
    bool is_json_ = false;
    bool is_one_line_ = false;
    bool is_whole_ = false;
};

}  // namespace constboard::detail::parsing
