// Graphs and their paths as text. Text may count vertices from 0 or from 1, and the library counts from 0.
#pragma once

#include "parsing/values.hpp"
#include "parsing/vertex_lists.hpp"

namespace constboard {
namespace detail::parsing {

// The vertex under one of some names in an object, perhaps in quotes. With no names, it is the value itself.
constexpr vertex json_vertex(cursor value, const char* names, graph_text& out) {
    if (value.take('"')) --value.end;
    if (value.peek() != '{') return out.take_vertex(value, true);
    vertex found;
    for_each_member(value, [&](std::string_view name, cursor member) {
        if (is_one_of(name, names)) found = json_vertex(member, "", out);
    });
    return found;
}

// NetworkX's nodes and links.
constexpr void read_json_objects(cursor list, bool are_nodes, graph_text& out) {
    if (are_nodes) out.stated.vertices = 0;
    for_each_member(list, [&](std::string_view, cursor item) {
        const vertex one = json_vertex(item, are_nodes ? "id" : "source from", out);
        const vertex other = are_nodes ? one : json_vertex(item, "target to", out);
        if (!are_nodes && (item.peek() != '{' || one.number < 0 || other.number < 0)) out.fail(not_an_edge, item.at);
        if (one.number >= 0) out.add_edge(one, other);
        out.stated.vertices += are_nodes ? 1 : 0;
    });
}

// Lists of vertices under the names for them, at any depth.
constexpr void read_json_graph(cursor text, graph_text& out) {
    const char* names = out.has_paths() ? "path paths tour tours cycle cycles solution solutions" : "edges links";
    bool has_edges = false;
    const auto takes = [&](std::string_view name, cursor value) {
        const bool is_list = value.peek() == '[';
        const bool are_nodes = is_one_of(name, "nodes vertices");
        const bool is_named = ends_with_one_of(name, names) || (are_nodes && is_list && out.has_paths());
        if (name.starts_with("cycle")) out.stated.set(keyword::closed, out.has_paths());
        if (are_nodes && is_digit(value.peek())) out.stated.vertices = cursor(value).take_number();
        if (is_named && out.has_paths() && !is_among(value.peek(), "[{")) out.error = {not_a_vertex, value.at};
        if (!is_list || (!is_named && !are_nodes) || (out.has_paths() && opens_json(value))) return false;
        if (is_named && !out.has_paths() && exchange_for(has_edges, true)) out.error = {more_than_one_board, value.at};
        if (is_named && !opens_json(value)) {
            vertex_lists{value, out};
        } else {
            read_json_objects(value, are_nodes, out);
        }
        return true;
    };
    out.error = check_json(text);
    search_json(text.peek() != '[' ? "" : out.has_paths() ? "paths" : "edges", text, out.stated, out.error, takes);
}

// Tells the format by how the text begins.
constexpr void read_graph_text(cursor in, graph_text& out) {
    out.end_path();
    in.skip_white_space();
    if (opens_json(in)) return read_json_graph(in, out);
    const auto begins = [&](auto... starts) { return (in.rest().starts_with(starts) || ...); };
    cursor line = cursor(in).take_line();
    const std::string_view word = take_tsplib_word(line);
    const char* tsplib_words = "name type comment dimension edge_data_format edge_data_section tour_section";
    if (is_one_of(word, tsplib_words) && is_upper(word.back())) return read_tsplib(in, out);
    if (word == "digraph" || begins("strict digraph", '&', ">>digraph6")) return out.fail(directed_graph, in.at);
    const bool has_body = line.at == line.end || in.rest().substr(0, 200).find_first_of("{[") != std::string_view::npos;
    if ((word == "graph" && has_body) || word == "strict") return out.fail(dot_not_read, in.at);
    if (begins("<?xml", "<graphml", "*Vertices", "*vertices", "%%MatrixMarket", ':', ">>sparse6"))
        return out.fail(format_not_read, in.at);
    cursor dimacs = in;
    while (dimacs.skip_white_space() && dimacs.peek() == 'c') dimacs.take_line();
    if (!out.has_paths() && dimacs.rest().starts_with("p ")) return read_dimacs(dimacs, out);
    const csv_record header(in, '\0', 64);
    const bool is_table = header.delimiter != ' ' && header.fields.count > 1 &&
                          is_one_of(header.fields[0].rest(), "source from") &&
                          is_one_of(header.fields[1].rest(), "target to");
    if (!out.has_paths() && is_table) return read_edge_table(header, out);
    const bool is_one_word =
        header.fields.count == 1 && in.peek() >= '?' && in.rest().find_first_of("0123456789") == std::string_view::npos;
    if (!out.has_paths() && (begins(">>graph6<<") || (is_one_word && !begins("[]")))) return read_graph6(in, out);
    vertex_lists{in, out};
}

// Unless the size is stated, a number that is never used may be a vertex with no edge, or only a gap.
constexpr parse_error read_graph(cursor text, auto& problem) {
    graph_text in;
    read_graph_text(text, in);
    const claims& stated = in.stated;
    if (stated.has(keyword::directed)) in.fail(directed_graph, text.at);
    if (in.error) return in.error;
    for (const int end : {stated.start.row, stated.finish.row}) {
        if (end >= 0) in.add_edge({end, text.at}, {end, text.at});
    }
    const auto [rows, cols] = stated.sides;
    const int stated_size = stated.vertices < 0 && rows == cols ? rows : stated.vertices;
    const bool reaches_size = in.least.number != 0 && in.most.number >= greater(stated_size, 0);
    const int base = stated.base >= 0 ? stated.base : int{reaches_size};
    const int size = stated_size >= 0 ? stated_size : lesser(in.most.number - base, most_text_symbols) + 1;
    if (size < 1 || size > most_text_symbols) return {size < 1 ? no_board : board_too_large, in.most.at};
    const auto [number, at] = in.least.number < base ? in.least : in.most;
    if (in.least.number < base || number - base >= size) return {vertex_out_of_range, at, number, size - 1 + base};
    buffer<bool> is_used(size + 1);
    for (auto& [one, other] : in.edges) is_used.items[one -= base] = is_used.items[other -= base] = true;
    for (graphs::edge& edge : in.fixed) edge = {edge.one - base, edge.other - base};
    int unused = 0;
    while (is_used.items[unused]) ++unused;
    if (unused < size && stated_size < 0) return {vertex_left_out, in.most.at, unused + base};
    problem = {graphs::puzzle<>(size, in.edges).through(in.fixed), base};
    if (stated.start.row >= 0) problem.ends.start = stated.start.row - base;
    if (stated.finish.row >= 0) problem.ends.finish = stated.finish.row - base;
    problem.ends.is_closed = stated.has(keyword::closed);
    return {};
}

constexpr parse_error read_paths(cursor text, const auto& problem, int base, sequence<graphs::path<>>& paths) {
    const int size = problem.size();
    graph_text in{.size = size, .stated = {.vertices = size, .base = base}};
    read_graph_text(text, in);
    base = in.stated.base;
    if (in.stated.vertices != size) in.error.note({wrong_number_of_vertices, text.at, in.stated.vertices, size});
    if (in.error) return in.error;
    for (const sequence<vertex>& written : in.paths) {
        sequence<int> steps;
        for (const auto [number, at] : written) {
            steps.push_back(number - base);
            if (steps.back() < 0 || steps.back() >= size) return {vertex_out_of_range, at, number, size - 1 + base};
        }
        const bool closes = steps.count >= size && problem.has_edge(steps.items[0], steps.items[size - 1]);
        if (in.stated.has(keyword::closed) && !problem.is_closed() && steps.count == size && !closes)
            return {not_closed_as_stated, written[0].at};
        if (closes && steps.count == size + 1 && steps.back() == steps.items[0]) --steps.count;
        if (!steps.empty()) paths.push_back(graphs::path<>(steps));
    }
    return {paths.empty() ? no_board : no_error};
}

}  // namespace detail::parsing

namespace graphs {

using constboard::describe;

struct parsed_puzzle : puzzle<> {
    int first_vertex = 0;  // the number that the text gave to vertex 0
};

// A graph as edges, adjacency lists, JSON, DIMACS, TSPLIB or graph6. An HCP file gives a closed puzzle.
template <class Puzzle = parsed_puzzle>
constexpr result<Puzzle> parse_puzzle(std::string_view text) {
    return detail::parsing::read_whole<Puzzle>(text, [](auto in, Puzzle& problem) { return read_graph(in, problem); });
}

// The paths of a graph, numbered as its own text was.
template <class Puzzle>
constexpr result<sequence<path<>>> parse_all(std::string_view text, const Puzzle& problem) {
    int base = 0;
    if constexpr (std::derived_from<Puzzle, parsed_puzzle>) base = problem.first_vertex;
    return detail::parsing::read_whole<sequence<path<>>>(
        text, [&](auto in, auto& paths) { return read_paths(in, problem, base, paths); });
}

// The one path of a text.
constexpr result<path<>> parse(std::string_view text, const auto& problem) {
    const auto paths = graphs::parse_all(text, problem);
    if (!paths) return outcome_of(paths);
    if (paths->size() > 1) return located({detail::parsing::more_than_one_board}, detail::parsing::cursor_on(text));
    return result<path<>>(paths->front());
}

// A verdict, with the vertices numbered as the graph's text did.
template <std::same_as<parsed_puzzle> Puzzle>
constexpr owned_text describe(const verdict& found, const Puzzle& problem) {
    return detail::described(found, 0, 0, problem.first_vertex);
}

// What `<<` prints, and `parse` or `parse_puzzle` reads.
template <int Length>
constexpr owned_text to_text(const path<Length>& vertices) {
    return detail::described(vertices);
}

template <int Edges>
constexpr owned_text to_text(const puzzle<Edges>& problem) {
    return detail::described(problem);
}

}  // namespace graphs
}  // namespace constboard
