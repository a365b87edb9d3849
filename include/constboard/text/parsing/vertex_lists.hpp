// Graphs in free text: a line or an innermost bracket is an edge, a vertex's neighbours, or a path. Above those there
// may be titles, but a line that could be one of them with a mistake is an error.
#pragma once

#include "graph_formats.hpp"

namespace constboard::detail::parsing {

class vertex_lists {
public:
    constexpr vertex_lists(cursor text, graph_text& out) : words_(text), out_(out) {
        while (words_.in.at < text.end && !out.error) read_line();
        out.end_path();
        if (first_pair_[0].number >= 0 && !take_sizes()) out.add_edge(first_pair_[0], first_pair_[1]);
    }

private:
    // A line goes on while a bracket is open.
    constexpr void read_line() {
        cursor& in = words_.in;
        const offset start = in.at;
        line_ = {};
        group_.clear();
        for (token next; !out_.error && (next.what != kind::newline || (depth_ != 0 && in.at < in.end));) {
            cursor ahead = in;
            const bool has_sign = ahead.skip_any_of(" ") && (ahead.take('#') || ahead.take('%') || ahead.take("//"));
            // A spreadsheet's #N/A or #REF! is no comment.
            const bool is_error = is_upper(ahead.peek()) && ahead.take_form("W") && is_among(ahead.peek(), "/!?");
            if (has_sign && !is_error) add_claims(in.take_line());
            add(next = words_.next());
        }
        if (depth_ != 0) out_.fail(unmatched_bracket, start);
        const cursor line = in.within(start, in.at);
        if (line_.words != 0) add_claims(line);
        const bool has_fields = line.rest().find_first_of(",;\t|") != std::string_view::npos;
        if (line_.words == 0 && group_.count == 1 && !has_fields && !out_.has_paths() && !exchange_for(has_data_, true))
            out_.stated.vertices = group_.items[--group_.count].number;
        end_group(false);
        const bool is_broken_edge = (line_.words == 1 || has_fields) && line_.numbers == 1 && !line_.is_title;
        if (line_.words != 0 && !line_.has_data && (has_data_ || is_broken_edge)) out_.fail(not_a_vertex, start);
        if (line_.words + line_.numbers == 0) out_.end_path();
    }

    constexpr void add_claims(cursor words) {
        const claim_finder finder = claims_in(words);
        claims found = finder.found();
        if (!out_.has_paths() && !finder.is_all_understood())
            found.set(keyword::closed, out_.stated.has(keyword::closed));
        out_.stated.add(found);
    }

    constexpr void add(const token& next) {
        cursor& in = words_.in;
        const std::string_view spelling = next.spelling(in).rest();
        if (next.what == kind::number) {
            add_vertex({next.value, next.at});
        } else if (next.what == kind::quantity && line_.words == 0 && spelling.find(',') != std::string_view::npos) {
            in.at = next.at;  // 100,200,300 is no count of anything here
            add_vertex({in.take_number(), next.at});
        } else if (next.what == kind::link || next.is_mark('-')) {
            const bool is_arrow = next.what == kind::link && spelling != "-" && spelling != "/";
            if (is_arrow && !out_.has_paths() && !in.take("->")) out_.fail(directed_graph, next.at);
            line_.follows_joint = true;
        } else if (next.what <= kind::quantity) {
            add_word(next, spelling);
        } else if (next.what == kind::colon && next.value == ':') {
            add_colon(next.at);
        } else if (next.what == kind::open || next.what == kind::close) {
            end_group(true);
            depth_ += next.what == kind::open ? 1 : -1;
            if (depth_ < 0) out_.fail(unmatched_bracket, next.at);
        }
    }

    constexpr void add_vertex(vertex next) {
        if (next.number < 0) out_.fail(not_a_vertex, next.at);
        if (group_.count > most_text_symbols) out_.fail(board_too_large, next.at);
        const bool is_joined = exchange_for(line_.follows_joint, false);
        line_.is_paired = group_.empty() || (line_.is_paired && is_joined == (group_.count % 2 == 1));
        group_.push_back(next);
        ++line_.numbers;
    }

    constexpr void add_word(const token& word, std::string_view spelling) {
        if (line_.has_data || exchange_for(group_.count, 0) > 1 || line_.has_label) out_.fail(not_a_vertex, word.at);
        line_.last_word = spelling;
        line_.is_title |= word.what == kind::word && is_upper(spelling[0]) && words_.in.peek() == ' ';
        if (out_.has_paths() && is_one_of(spelling, "cycle")) out_.stated.set(keyword::closed, true);
        ++line_.words;
    }

    // What stands before it is a label, or the vertex whose neighbours follow.
    constexpr void add_colon(offset at) {
        if (line_.words == 0 && group_.count == 1 && !out_.has_paths()) {
            if (line_.has_data && (depth_ == 0 || line_.head.number < 0)) out_.fail(not_an_edge, at);
            line_.head = group_.back();
            out_.add_edge(line_.head, line_.head);
            has_data_ = line_.has_data = true;
        }
        if (exchange_for(group_.count, 0) > 1) out_.fail(not_an_edge, at);
        line_.is_title = true;
        line_.has_label = names_edges();
    }

    constexpr bool names_edges() const { return is_one_of(line_.last_word, "e edge edges links fixed"); }

    constexpr void end_group(bool is_bracketed) {
        if (group_.empty() || (line_.words != 0 && group_.count == 1 && !(is_bracketed && line_.has_data))) return;
        const int count = exchange_for(group_.count, 0);
        const bool is_first = !exchange_for(has_data_, true);
        const vertex* ends = group_.items;
        line_.has_data = true;
        if (out_.has_paths()) {
            // A list that is wrapped over lines ends only when it is full. A cycle may name its first vertex again.
            const sequence<vertex>& path = out_.paths.back();
            const bool goes_on =
                path.count < out_.size ? count < out_.size : count == 1 && ends->number == path[0].number;
            if (is_bracketed || line_.words != 0 || !goes_on) out_.end_path();
            for (int k = 0; k < count; ++k) out_.paths.back().push_back(ends[k]);
            if (is_bracketed) out_.end_path();
        } else if (line_.head.number >= 0) {
            for (int k = 0; k < count; ++k) out_.add_edge(line_.head, ends[k]);
        } else if ((count != 2 && (count % 2 != 0 || !line_.is_paired)) || (line_.words != 0 && !names_edges())) {
            out_.fail(not_an_edge, ends->at);
        } else if (is_first && !is_bracketed && !line_.is_paired && line_.words == 0) {
            for (const int k : {0, 1}) first_pair_[k] = ends[k];
        } else {
            for (int k = 0; k < count; k += 2) out_.add_edge(ends[k], ends[k + 1], line_.last_word == "fixed");
        }
    }

    // A first line may be "vertices edges", if the rest agrees with it.
    constexpr bool take_sizes() {
        const auto [size, at] = first_pair_[0];
        const int count = first_pair_[1].number;
        const int most = out_.most.number;
        if (out_.stated.vertices >= 0 || count == 0 || count != out_.edges.count) return false;
        if (most - lesser(out_.least.number, 1) >= size) return false;
        // As an edge, it must join the others, and leave no vertex out.
        if (size != count && greater(size, count) - 1 <= most) out_.fail(edge_or_sizes, at);
        out_.stated.vertices = size;
        return true;
    }

    struct line_state {
        int words = 0;
        int numbers = 0;
        std::string_view last_word{};
        vertex head{};
        bool follows_joint = false;
        bool is_paired = false;  // as "0-1 1-2" is
        bool has_label = false;
        bool is_title = false;
        bool has_data = false;
    };

    lexer words_;
    graph_text& out_;
    sequence<vertex> group_;
    vertex first_pair_[2];
    line_state line_;
    offset depth_ = 0;
    bool has_data_ = false;
};

}  // namespace constboard::detail::parsing
