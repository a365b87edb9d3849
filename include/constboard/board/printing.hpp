// Grids and lists as text, and `operator<<` for whatever has a `print_to`. Each type's header has its own: if only
// text.hpp had it, a test framework would print a value in one of two ways, and the linker would choose.
// `out` is a text_buffer. As `auto`, it spares a file that does not print from compiling all this.
#pragma once

#include "../support/ranges.hpp"
#include "../support/text_buffer.hpp"
#include "square.hpp"

namespace constboard {
namespace detail {

// Files run on as a spreadsheet's columns do: a to z, then aa, ab.
constexpr void write_file(auto& out, int col) {
    if (col >= 26) write_file(out, col / 26 - 1);
    out.append(static_cast<char>('a' + col % 26));
}

constexpr int file_length(int col) { return col < 26 ? 1 : 1 + file_length(col / 26 - 1); }

constexpr void write_name(auto& out, square at, int rows) {
    write_file(out, at.col);
    out.append(rows - at.row);
}

constexpr void write_repeated(auto& out, const char* text, int times) {
    for (; times > 0; --times) out.append(text);
}

enum class grid_style : std::uint8_t { plain, framed, csv };

struct grid_shape {
    int rows;
    int cols;
    int cell_width = 1;
};

constexpr void write_frame_edge(auto& out, grid_shape shape, const char* left, const char* right) {
    write_repeated(out, " ", digit_count(shape.rows) + 1);
    out.append(left);
    write_repeated(out, "\u2500", shape.cols * (shape.cell_width + 1) + 1);
    out.append(right, '\n');
}

constexpr void write_files(auto& out, grid_shape shape) {
    write_repeated(out, " ", digit_count(shape.rows) + 2);
    for (int col = 0; col < shape.cols; ++col) {
        write_repeated(out, " ", shape.cell_width + 1 - file_length(col));
        write_file(out, col);
    }
}

// A cell is a number, or else a symbol one column wide.
struct grid_cell {
    const char* symbol = "";
    int number = 0;
};

// `cell_at(square)` is called in row-major order.
constexpr void write_grid(auto& out, grid_shape shape, grid_style style, auto cell_at) {
    const bool framed = style == grid_style::framed;
    if (style == grid_style::csv) shape.cell_width = 0;
    if (framed) shape.cell_width = greater(shape.cell_width, file_length(shape.cols - 1));
    if (framed) write_frame_edge(out, shape, "\u250c", "\u2510");
    for (int row = 0; row < shape.rows; ++row) {
        if (framed) {
            write_repeated(out, " ", digit_count(shape.rows) - digit_count(shape.rows - row));
            out.append(shape.rows - row, " \u2502 ");
        }
        for (int col = 0; col < shape.cols; ++col) {
            const grid_cell cell = cell_at(square{row, col});
            if (col != 0) out.append(style == grid_style::csv ? ',' : ' ');
            for (int used = digit_count(cell.number); used < shape.cell_width; ++used) out.append(' ');
            if (*cell.symbol == '\0') {
                out.append(cell.number);
            } else {
                out.append(cell.symbol);
            }
        }
        if (framed) out.append(" \u2502");
        if (framed || row + 1 < shape.rows) out.append('\n');
    }
    if (framed) write_frame_edge(out, shape, "\u2514", "\u2518");
    if (framed) write_files(out, shape);
}

constexpr void print_to(auto& out, const std::same_as<square> auto& at) { out.append('(', at.row, ", ", at.col, ')'); }

// "[1, 3, 0, 2]" or "[(0, 0), (1, 2)]"
constexpr void write_list(auto& out, const auto& elements) {
    out.append('[');
    const char* separator = "";
    for (const auto& element : elements) out.append(exchange_for(separator, ", ")).append_value(element);
    out.append(']');
}

template <class T, std::int64_t Capacity>
    requires integer<T> || requires(text_buffer& out, const T& value) { print_to(out, value); }
constexpr void print_to(text_buffer& out, const sequence<T, Capacity>& values) {
    write_list(out, values);
}

template <class T>
concept printable = requires(text_buffer& out, const T& value) { print_to(out, value); };

}  // namespace detail

// A template over the stream, so that only those who print need a header of streams.
template <detail::char_stream Stream, detail::printable T>
auto& operator<<(Stream& out, const T& value) {
    detail::basic_text_buffer<typename Stream::char_type> text;
    print_to(text, value);
    return out << text.data();
}

}  // namespace constboard
