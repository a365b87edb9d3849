// The formats of graphs. In TSPLIB, DIMACS, graph6 and CSV, every line is used or is an error.
#pragma once

#include "../../graphs/puzzle.hpp"
#include "csv.hpp"

namespace constboard::detail::parsing {

struct vertex {
    int number = -1;  // as written; -1 is none
    offset at = 0;
};

// What any format gives: the edges of a graph, or the paths in one whose size is known.
struct graph_text {
    constexpr bool has_paths() const { return size != 0; }
    constexpr void fail(const char* code, offset at) { error.note({code, at}); }

    // A loop only says that its vertex exists.
    constexpr void add_edge(vertex one, vertex other, bool is_fixed = false) {
        for (const vertex end : {one, other}) {
            if (end.number < least.number) least = end;
            if (end.number > most.number) most = end;
        }
        edges.push_back({one.number, other.number});
        if (is_fixed) fixed.push_back(edges.back());
        if (is_fixed && one.number == other.number) fail(not_an_edge, one.at);
    }

    constexpr void end_path() {
        if (paths.empty() || !paths.back().empty()) paths.push_back({});
    }

    // The next number on a line. With `is_last`, nothing may follow it.
    constexpr vertex take_vertex(cursor& in, bool is_last = false) {
        in.skip_any_of(" \t");
        const offset at = in.at;
        const int number = in.take_number();
        if (in.at == at || (is_last ? in.skip_any_of(" \t") : in.peek() > ' ')) fail(not_a_vertex, at);
        return {number, at};
    }

    int size = 0;
    sequence<graphs::edge> edges{};
    sequence<graphs::edge> fixed{};  // those that a path must use
    vertex least{INT_MAX};           // of their ends
    vertex most{};
    sequence<sequence<vertex>> paths{};  // the last is in hand
    claims stated{};
    parse_error error{};
};

constexpr std::string_view take_tsplib_word(cursor& line) {
    const offset start = line.at;
    while (is_letter(line.peek()) || line.peek() == '_') ++line.at;
    const std::string_view word = line.between(start, line.at);
    line.skip_any_of(" \t:");
    return word;
}

constexpr bool take_tsplib_end(cursor& in) { return !is_digit(in.peek(2)) && in.take("-1"); }

// A -1 ends each list of a vertex and its neighbours, and then the section. With neither that nor EOF, it is cut short.
constexpr void take_tsplib_edges(cursor& in, bool are_lists, bool are_fixed, graph_text& out) {
    for (vertex from; in.skip_white_space() && !is_letter(in.peek()) && !out.error;) {
        const vertex next = (are_lists || from.number < 0) && take_tsplib_end(in) ? vertex{} : out.take_vertex(in);
        if (from.number < 0 && next.number < 0) return;
        if (from.number >= 0 && next.number >= 0) out.add_edge(from, next, are_fixed);
        from = from.number < 0 || next.number < 0 ? next : are_lists ? from : vertex{};
        if (!are_lists && from.number >= 0 && in.has_form(" $")) out.fail(not_an_edge, from.at);
    }
    if (in.at == in.end) out.fail(invalid_tsplib, in.at);
}

// A line of "KEYWORD : value". Returns whether it is one that a graph or a tour may have.
constexpr bool read_tsplib_entry(std::string_view key, cursor value, graph_text& out, std::string_view& format) {
    const std::string_view word = take_tsplib_word(value);
    if (is_one_of(key, "dimension")) return value.take_form("N \t?$", &out.stated.vertices) && out.stated.vertices > 0;
    if (is_one_of(key, "edge_data_format")) return is_one_of(format = word, "adj_list edge_list");
    if (!is_one_of(key, "type"))
        return is_one_of(key, "name comment display_data_type node_coord_type edge_weight_type");
    out.stated.set(keyword::closed, true);
    return is_one_of(word, out.has_paths() ? "tour" : "hcp");
}

// Reinelt's TSPLIB 95: entries, then sections of numbers. The library's own alb4000.hcp says FIXED_EDGES.
constexpr void read_tsplib(cursor in, graph_text& out) {
    out.stated.base = 1;
    for (std::string_view format; in.skip_white_space() && !out.error;) {
        const offset at = in.at;
        const std::string_view key = take_tsplib_word(in);
        const bool are_fixed = is_one_of(key, "fixed_edges_section fixed_edges");
        if (is_one_of(key, "eof")) break;
        if (out.has_paths() && is_one_of(key, "tour_section")) {
            while (in.skip_white_space() && !is_letter(in.peek()) && !out.error) {
                if (take_tsplib_end(in))
                    out.end_path();
                else
                    out.paths.back().push_back(out.take_vertex(in));
            }
        } else if (!out.has_paths() && (are_fixed || is_one_of(key, "edge_data_section"))) {
            take_tsplib_edges(in, is_one_of(format, "adj_list") && !are_fixed, are_fixed, out);
        } else if (is_one_of(key, "display_data_section node_coord_section")) {
            while (in.skip_white_space() && is_digit(in.peek())) in.take_line();
        } else if (!read_tsplib_entry(key, in.take_line(), out, format)) {
            out.fail(invalid_tsplib, at);
        }
    }
    if (in.skip_white_space()) out.fail(invalid_tsplib, in.at);
}

// "p edge vertices edges", then lines of "c comment" and "e one other". PACE's files leave out the e.
constexpr void read_dimacs(cursor in, graph_text& out) {
    cursor line = in.take_line();
    line.take_form("p W?");
    out.stated.add({.vertices = out.take_vertex(line).number, .base = 1});
    const vertex edges = out.take_vertex(line, true);
    while (in.skip_white_space() && !out.error) {
        line = in.take_line();
        if (line.take('c')) continue;
        if (line.take('a')) return out.fail(directed_graph, line.begin);
        line.take('e');
        const vertex one = out.take_vertex(line);
        out.add_edge(one, out.take_vertex(line));
        if (line.skip_white_space()) out.fail(not_an_edge, line.begin);
    }
    // Many files list each edge both ways, and count it once.
    if (edges.number != out.edges.count && 2 * offset{edges.number} != out.edges.count)
        out.error.note({wrong_number_of_edges, edges.at, edges.number, out.edges.count});
}

// McKay's graph6: each byte is 63 plus six bits. They give the number of vertices, then the upper triangle of the
// adjacency matrix, column by column.
constexpr void read_graph6(cursor in, graph_text& out) {
    in.take(">>graph6<<");
    cursor line = in.take_line();
    for (cursor bytes = line; bytes.at < bytes.end; ++bytes.at) {
        if (bytes.peek() < '?' || bytes.peek() > '~') return out.fail(invalid_graph6, bytes.at);
    }
    int size = 0;
    for (int left = line.take('~') ? 3 : 1; left > 0 && line.at < line.end; --left, ++line.at)
        size = size * 64 + line.peek() - '?';
    if (in.skip_white_space()) out.error = {invalid_graph6, in.at};
    if (line.end - line.at != (offset{size} * (size - 1) / 2 + 5) / 6) out.fail(invalid_graph6, line.begin);
    for (int other = 1, place = 0; other < size && !out.error; ++other) {
        for (int one = 0; one < other; ++one, ++place)
            if (((line.peek(place / 6) - '?') >> (5 - place % 6) & 1) != 0) out.add_edge({one}, {other});
        if (out.edges.count > most_text_symbols) out.error = {board_too_large, line.at};
    }
    out.stated.add({.vertices = size, .base = 0});
}

// The records under a header that begins "source,target" or "from,to". Any other columns are skipped.
constexpr void read_edge_table(const csv_record& header, graph_text& out) {
    for (cursor in = header.in; in.skip_white_space() && !out.error;) {
        csv_record record(in, header.delimiter);
        const cursor line = exchange_for(in, record.in);
        out.error = record.error;
        if (record.is_blank || line.rest().starts_with("# ") || line.rest().starts_with("```")) continue;
        if (record.fields.count != header.fields.count)
            return out.error.note({fields_differ, line.at, record.fields.count, header.fields.count});
        const vertex source = out.take_vertex(record.fields[0], true);
        out.add_edge(source, out.take_vertex(record.fields[1], true));
    }
}

}  // namespace constboard::detail::parsing
