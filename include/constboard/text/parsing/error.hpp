// Every way in which text can be wrong, and the sentence for each.
#pragma once

#include "../notation.hpp"

namespace constboard::detail::parsing {

inline constexpr int deepest_nesting = 64;

// The causes, by subject: any text, boards, flaws, puzzles and graphs. Clang 14 prints their names in its errors.
// After a \0 comes a fuller sentence, in which each % is one of the error's numbers, and $ a plural's s.
using cause = const char[128];

inline constexpr cause no_error = "";
inline constexpr cause no_board = "no board was found in the text";
inline constexpr cause text_too_long =
    "the text, or a file's line, board or object, is longer than the limit of 64 MiB";
inline constexpr cause board_too_large = "the board is larger than the limit of 2^23 queens or squares";
inline constexpr cause nested_too_deeply = "brackets are nested more deeply than the limit of 64";
inline constexpr cause not_part_of_a_board =
    "this is not part of a board; put # before a comment, or state --size or --notation";
inline constexpr cause unmatched_bracket = "this bracket has no partner";
inline constexpr cause invalid_json = "this is not valid JSON";
inline constexpr cause misplaced_quote = "this quote does not close at the end of its field, as CSV demands";
inline constexpr cause fields_differ = "a record does not fit the header\0this has % field$, and the header has %";
inline constexpr cause rule_not_understood = R"(this rule is not understood here; rules are like "leaper 2 3, closed")";
inline constexpr cause more_than_one_board = "there seems to be more than one board; give one, or use parse_all";
inline constexpr cause wrong_number_of_boards =
    "the number of boards is not the one expected\0the text has % board$, and should have %";

inline constexpr cause rows_differ_in_length =
    "the rows do not all have the same number of cells\0this row has % cell$ where the others have %";
inline constexpr cause board_not_square =
    "a board of queens must be square\0a board of queens must be square, and this is % x %";
inline constexpr cause side_by_side = "boards seem to stand side by side; put them one under another";
inline constexpr cause cell_not_understood = "this cell does not belong in a board of this kind";
inline constexpr cause counted_from_0_or_1 =
    R"(it is ambiguous whether the numbers count from 0 or from 1; put "from 0:" or "from 1:" first)";
inline constexpr cause flat_list = "one line of numbers is ambiguous: write the grid's rows, or the squares' names";

inline constexpr cause board_missing = "no board was found in this place for one";
inline constexpr cause column_off_the_board =
    "a column is off the board\0column % is off the board, whose last column is %";
inline constexpr cause square_off_the_board = "this square is off the board";
inline constexpr cause square_named_twice = "two queens are put on one square";
inline constexpr cause numbers_out_of_order = "the entries are not numbered in order\0number % stands where % should";
inline constexpr cause number_stands_twice = "a number stands twice\0% stands twice and % is missing";
inline constexpr cause number_missing = "a number is out of range\0% is out of range and % is missing";
inline constexpr cause not_the_stated_size =
    "the board is not of the stated size\0the text states a side of %, and this board has %";
inline constexpr cause not_the_expected_size =
    "the board is not of the expected size\0the board should have a side of %, and has %";
inline constexpr cause boards_differ_in_size = "this board is not of the size of the one before it";
inline constexpr cause not_closed_as_stated = "the text states that the tour is closed, and it is not";
inline constexpr cause notations_disagree = "this board differs from the one just before it, in another notation";

inline constexpr cause puzzle_needs_a_diagram =
    R"(a list does not give a puzzle's size: draw a diagram, or put a size such as "8x8:" first)";
inline constexpr cause puzzle_too_large =
    "marked squares need a board of at most 64 x 64, and at most 256 have numbers";
inline constexpr cause second_start_or_finish = "a tour has only one start and one finish";
inline constexpr cause step_past_the_end = "a step is past the last\0there is no step % on a board of % squares";
inline constexpr cause not_a_region = "a square of a region puzzle must be a letter, a number or a name";
inline constexpr cause wrong_number_of_regions =
    "an N x N region puzzle must have N regions\0a region puzzle of side % must have as many regions, and this has %";
inline constexpr cause too_many_regions = "a region puzzle is at most 32 x 32, with at most 32 regions";

inline constexpr cause not_a_vertex = "this is not a vertex; vertices are whole numbers, and a comment begins with #";
inline constexpr cause vertex_out_of_range =
    "this vertex is not in the graph\0vertex % is not in the graph, whose last vertex is %";
inline constexpr cause vertex_left_out =
    "the vertices' numbers have gaps\0there is no vertex %: close the gaps, or state the size first";
inline constexpr cause not_an_edge = R"(an edge is two vertices; for a vertex and its neighbours, write "1: 2 3 4")";
inline constexpr cause edge_or_sizes = R"(it is ambiguous whether this is an edge or sizes; put "p edge" before sizes)";
inline constexpr cause wrong_number_of_edges = "the number of edges is wrong\0the text states % edges, and has %";
inline constexpr cause wrong_number_of_vertices = "the size is wrong\0the text states % vertices, and the graph has %";
inline constexpr cause invalid_tsplib = "this has no place here in a TSPLIB graph, of type HCP, or tour, of type TOUR";
inline constexpr cause invalid_graph6 = "this is not one graph in graph6";
inline constexpr cause directed_graph = "the graph is directed, and only undirected graphs can be read";
inline constexpr cause dot_not_read = "DOT and GML files cannot be read; give a list of edges";
inline constexpr cause format_not_read =
    "GraphML, Pajek, Matrix Market and sparse6 cannot be read; give a list of edges";

// What is wrong, at which byte, and the numbers to quote. It tests true if something is wrong.
struct parse_error {
    const char* code = no_error;
    offset at = 0;
    int first = 0;
    int second = 0;

    constexpr explicit operator bool() const { return *code != '\0'; }

    // Under UBSan, GCC cannot compare the addresses in a constant expression.
    constexpr bool is(std::string_view wanted) const { return code == wanted; }

    // The first error is the one that is kept.
    constexpr void note(const parse_error& found) {
        if (!*this) *this = found;
    }
};

// Lines end with LF, CRLF or CR. Columns count characters.
struct location {
    int line = 1;
    int column = 1;
    offset at = 0;

    constexpr void advance(cursor in, offset to) {
        for (in.at = at; in.at < to; at = in.at) {
            const char32_t code = in.take_character();
            if (code == '\r' || (code == '\n' && in.peek(-2) != '\r')) ++line;
            column = code == '\r' || code == '\n' ? 1 : column + (code == 0xfeff ? 0 : 1);
        }
    }
};

constexpr void explain(text_buffer& out, const outcome& ended) {
    out.append("unreadable: line ", ended.line, ", column ", ended.column, ": ");
    const char* fuller = ended.reason + std::string_view(ended.reason).size() + 1;
    const int* number = ended.details;
    for (const char* letter = *fuller != '\0' ? fuller : ended.reason; *letter != '\0'; ++letter) {
        if (*letter == '%') out.append(*number++);
        if (*letter == '$' && number[-1] != 1) out.append('s');
        if (!is_among(*letter, "%$")) out.append(*letter);
    }
}

constexpr outcome located(const parse_error& error, cursor text, location from = {}) {
    from.advance(text, error.at);
    return {status::unreadable, error.code, from.line, from.column, {error.first, error.second}, explain};
}

}  // namespace constboard::detail::parsing
