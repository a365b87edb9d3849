// What every picture has: a title, a chequered board, ranks and files.
//
// A square is 40 units wide whatever the picture's size in pixels, so all coordinates are whole numbers and a picture
// is the same text everywhere. The squares are one pattern: a picture grows with its pieces, not with its area.
#pragma once

#include "../text/notation.hpp"

namespace constboard {

struct svg_options {
    std::string_view title{};  // shown above the board
    int square_pixels = 0;     // 0 suits the board: 48 for a small one, down to 8 for a large one
    bool labels = true;        // ranks, files and step numbers, where there is room to read them
    text_sink sink = nullptr;  // if given, it takes the text as it grows, and only the rest is returned
};

namespace detail {

namespace colour {
inline constexpr std::string_view paper = "#ffffff";
inline constexpr std::string_view light = "#f4efe4";
inline constexpr std::string_view dark = "#d9cdb4";
inline constexpr std::string_view hole = "#4a4f57";
inline constexpr std::string_view edge = "#a9afb8";
inline constexpr std::string_view ink = "#1f2733";
inline constexpr std::string_view accent = "#1d5fa8";
inline constexpr std::string_view start = "#1a7f4b";
inline constexpr std::string_view alarm = "#d1242f";
}  // namespace colour

// Text between tags. XML has no way at all to write most control characters, so they become U+FFFD.
constexpr void write_escaped(owned_text& out, std::string_view text) {
    for (parsing::cursor in = parsing::cursor_on(text); in.at < in.end;) {
        const char32_t code = in.take_character();
        const bool is_control = code < ' ' && code != '\t' && code != '\r' && code != '\n';
        const bool is_forbidden = is_control || (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff;
        switch (code) {
            case '&': out.append("&amp;"); break;
            case '<': out.append("&lt;"); break;
            case '>': out.append("&gt;"); break;
            case '"': out.append("&quot;"); break;
            default: parsing::write_utf8(out, is_forbidden ? 0xfffd : code);
        }
    }
}

// A huge board has only empty sets, and is not gone through.
constexpr sequence<square> squares_in(const square_set& set, int rows, int cols) {
    return squares_where(set.size == 0 ? 0 : rows, cols, [&](square at) { return set.contains(at); });
}

class canvas {
public:
    static constexpr int unit = 40;
    static constexpr int largest_side = 1 << 20;
    static constexpr std::string_view tile = "h40v40h-40z";  // a path round a square, from its top left corner

    // Blank paper.
    constexpr canvas(int rows, int cols, const svg_options& options)
        : rows_(rows), cols_(cols), pixels_(options.square_pixels) {
        require(greater(rows, cols) <= largest_side, "the board is too large to draw", {{"limit", largest_side}});
        require(pixels_ >= 0 && pixels_ <= 1000, "square_pixels must be from 0 to 1,000", {{"square_pixels", pixels_}});
        if (pixels_ == 0) pixels_ = greater(8, lesser(48, 1000 / greater(1, greater(rows, cols))));
        labelled_ = options.labels && pixels_ >= 24;
        out_.drain_into(options.sink);
        open(options.title);
    }

    // A board, with its holes or blocked squares.
    constexpr canvas(int rows, int cols, const svg_options& options, const square_set& holes)
        : canvas(rows, cols, options) {
        draw_squares(holes);
        if (labelled_) draw_labels();
    }

    constexpr bool is_labelled() const { return labelled_; }
    constexpr int units_for(int pixels) const { return (pixels * unit + pixels_ - 1) / pixels_; }

    struct point {
        constexpr point(int across, int down) : x(across), y(down) {}
        constexpr point(square at) : point(at.col * unit + unit / 2, at.row * unit + unit / 2) {}

        int x;
        int y;
    };

    constexpr void add(const auto&... texts) { out_.append(texts...); }

    constexpr void disc(point at, int radius, std::string_view paint) {
        add("<circle cx='", at.x, "' cy='", at.y, "' r='", radius, "' fill='", paint, "'/>\n");
    }

    // A path is begun, given its points, and ended.
    constexpr void begin_path(std::string_view name, std::string_view paint, int width, bool dashed = false) {
        add("<path class='", name, "' fill='none' stroke='", paint, "' stroke-width='", width, '\'');
        if (dashed) add(" stroke-dasharray='", width, ' ', 2 * width, '\'');
        add(" d='");
    }
    constexpr void move_to(point at) { add('M', at.x, ' ', at.y); }
    constexpr void line_to(point at) { add('L', at.x, ' ', at.y); }
    constexpr void end_path() { add("'/>\n"); }

    constexpr void line(point from, point to, auto... style) {
        begin_path(style...);
        add('M', from.x, ' ', from.y, 'L', to.x, ' ', to.y, "'/>\n");
    }

    // A number on a disc.
    constexpr void badge(point at, int number, std::string_view paint) {
        const int size = number < 100 ? 13 : number < 1000 ? 11 : 8;
        disc(at, 11, paint);
        begin_text({at.x, at.y + size * 3 / 8}, size, colour::paper).append(number, "</text>\n");
    }

    // An inner picture cuts off whatever is drawn beyond the board.
    constexpr void within_board(auto draw) {
        add("<svg width='", cols_ * unit, "' height='", rows_ * unit, "'>\n");
        draw();
        add("</svg>\n");
    }

    constexpr owned_text finish() { return std::move(out_.append("</svg>")); }

private:
    constexpr owned_text& begin_text(point at, int size, std::string_view paint) {
        return out_.append("<text x='", at.x, "' y='", at.y, "' font-size='", size, "' fill='", paint, "'>");
    }

    constexpr void open(std::string_view title) {
        const int margin = units_for(labelled_ ? 26 : 8);
        const int top = title.empty() ? units_for(8) : units_for(38);
        const int width = cols_ * unit + 2 * margin;
        const int height = rows_ * unit + top + margin;
        add("<svg xmlns='http://www.w3.org/2000/svg' role='img' width='", std::int64_t{width} * pixels_ / unit,
            "' height='", std::int64_t{height} * pixels_ / unit, "' viewBox='", -margin, ' ', -top, ' ', width, ' ',
            height,
            "' font-family='sans-serif' text-anchor='middle' stroke-linecap='round' stroke-linejoin='round'>\n");
        if (!title.empty()) {
            write_escaped(out_.append("<title>"), title);
            add("</title>\n");
        }
        add("<rect x='", -margin, "' y='", -top, "' width='", width, "' height='", height, "' fill='", colour::paper,
            "'/>\n");
        if (title.empty()) return;
        // A letter is about 0.6 of its size wide, so a long title shrinks to fit.
        const int size = greater(1, lesser(units_for(17), width * 5 / 3 / saturated(title.size())));
        write_escaped(begin_text({cols_ * unit / 2, -units_for(13)}, size, colour::ink), title);
        add("</text>\n");
    }

    // The pattern is anchored at the bottom left, where a1 is dark. Its name holds its phase, since the pictures on
    // one web page share their names. Tiny squares are faint, or they would drown what is drawn on them.
    constexpr void draw_squares(const square_set& holes) {
        const int phase = rows_ % 2;
        add("<pattern id='squares", phase, "' y='", phase * unit, "' width='80' height='80' ",
            "patternUnits='userSpaceOnUse'><path d='M40 0h40v40H0v40h40z' fill='", colour::dark,
            pixels_ < 16 ? "' opacity='.3" : "", "'/></pattern>\n");
        add("<rect width='", cols_ * unit, "' height='", rows_ * unit, "' fill='", colour::light, "'/>\n");
        add("<rect width='", cols_ * unit, "' height='", rows_ * unit, "' fill='url(#squares", phase, ")' stroke='",
            colour::hole, "'/>\n");
        for (const square at : squares_in(holes, rows_, cols_))
            add("<path fill='", colour::hole, "' d='M", at.col * unit, ' ', at.row * unit, tile, "'/>\n");
    }

    constexpr void draw_labels() {
        const int size = units_for(13);
        for (int row = 0; row < rows_; ++row)
            begin_text({-size, row * unit + unit / 2 + size / 3}, size, colour::hole).append(rows_ - row, "</text>\n");
        for (int col = 0; col < cols_; ++col) {
            write_file(begin_text({col * unit + unit / 2, rows_ * unit + units_for(17)}, size, colour::hole), col);
            add("</text>\n");
        }
    }

    owned_text out_;
    int rows_;
    int cols_;
    int pixels_;
    bool labelled_ = false;
};

}  // namespace detail
}  // namespace constboard
