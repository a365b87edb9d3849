// From text to rows of cells, a token at a time. JSON, and the records under a header, go to their own parsers. The
// rest is free text, and only there is anything guessed: which words are captions, to be set aside.
#pragma once

#include "../../search/search.hpp"
#include "csv.hpp"

namespace constboard::detail::parsing {

enum class purpose : std::uint8_t { solution, puzzle, answer_among_regions };

// "a b c d" or "abcd", in any frame.
constexpr bool is_file_labels(cursor line) {
    int files = 0;
    for (; !line.ends_line(); ++line.at) {
        if (is_among(line.peek(), ".[({#") || is_digit(line.peek())) return false;
        files += is_letter(line.peek()) ? 1 : 0;
        if (is_letter(line.peek()) && files <= 26 && to_lower(line.peek()) - 'a' + 1 != files) return false;
    }
    return files != 0;
}

// "+---+---+"
constexpr bool is_frame(cursor line) {
    line.skip_any_of("-=|, \t");
    return line.take('+') && (!line.skip_any_of("+-=|, \t") || line.ends_line());
}

// "$ ./queens 8", "me@home:~$ make" or "?- queens(8, Qs).": what was typed, not what was printed.
constexpr bool is_prompt(cursor line) {
    line.skip_any_of("| ");
    if (is_digit(line.peek())) return false;
    const offset start = line.at;
    while (line.peek() > ' ' && line.at < start + 80) ++line.at;
    const bool has_prompt = line.at != start && (line.peek(-1) == '$' || line.between(start, line.at) == "?-");
    return has_prompt && line.take(' ') && (line.take("./") || line.take_letters().size() > 1);
}

template <std::int64_t Capacity>
class scanner {
public:
    constexpr scanner(cursor text, purpose wanted, const expectation& asked)
        : source(text), expected(asked), has_regions_(wanted == purpose::answer_among_regions) {}

    lexer source;
    expectation expected;
    row_builder<Capacity> out;
    claims stated;
    claims latest;          // what captions have stated since a board began
    bool restates = false;  // they did so on its own line
    bool has_captions = false;
    bool has_more = false;    // the window is not the last
    bool needs_more = false;  // and it is too small for the JSON object in hand
    std::int64_t skipped_lines = 0;

    constexpr bool done() const { return source.in.at == source.in.end && line_.at < 0 && !json_.is_open(); }

    constexpr bool has_size() const { return expected.size.rows >= 0; }
    constexpr square expected_sides() const { return {expected.size.rows, expected.size.cols}; }

    // The first byte that is still needed.
    constexpr offset oldest() const {
        return out.cells.count != 0 ? out.cells.items[0].at : held_.count != 0 ? held_.items[0].at : source.in.at;
    }

    constexpr work step() {
        const cursor& in = source.in;
        const offset from = in.at;
        const int rows = out.rows.count;
        // Only slices need to stop within a row, or to know the work. A window holds the rest of a line, at least.
        do read_next();
        while (!std::is_constant_evaluated() && out.rows.count == rows && !out.error &&
               (json_.is_open() ? !has_more : line_.at >= 0 && !needs_more));
        if (!std::is_constant_evaluated()) return 1;
        // Letters are dear, and an object is first looked through.
        const bool is_word = is_letter(in.peek(-1)) || in.peek(-1) == '"';
        const bool is_name = is_letter(in.peek(from - in.at)) || is_letter(in.peek(from - in.at + 1));
        return (in.peek(-1) == '{' ? 2000U : 4U) + static_cast<work>(in.at - from) * (is_word ? 60 : is_name ? 6 : 1);
    }

private:
    constexpr void read_next() {
        if (json_.is_open() || needs_more) return step_json();
        if (line_.at >= 0) return add(source.next());
        if (!expected.notation.is(notation::json)) return begin_line();
        if (source.in.skip_white_space()) step_json();
    }

    constexpr void step_json() {
        cursor& in = source.in;
        needs_more = has_more && is_object_cut_short(in);
        if (!needs_more) json_.step(in, out, stated);
        if (json_.is_open() || needs_more || !expected.notation.is(notation::json)) return;
        if (in.skip_any_of(" \t") && !in.ends_line()) out.fail(invalid_json, in.at);
    }

    constexpr void begin_line() {
        cursor& in = source.in;
        line_.at = in.at;
        if (out.depth != 0) return;
        if (in.take("```")) in.take_line();
        line_.is_data = table_.is_known && table_.read_record(in, out, stated);
        if (line_.is_data) return;
        if (expected.notation.is(notation::csv) && in.peek() != '#') out.error = csv_record(in).error;
        if (has_regions_ && read_among_regions()) return;
        line_.is_comment = is_prompt(in);
        // R's indices: "[,1] [,2]", "[1,] 2 4 1 3" and "[1] 2 4 1 3".
        for (cursor after = in; after.take_form(" [,?N,?] "); in = after) {
            const bool is_before_cell = after.peek(-1) == ' ' && is_among(after.peek(), "0123456789\"");
            if (!is_before_cell && in.has_form(" [N]")) break;
        }
        const bool may_be_header = !line_.is_comment && (table_.is_known || cells_read_ < 3);
        const bool is_header = may_be_header && csv_table(in).is_known;
        if (is_header) table_ = csv_table(in);
        if (is_header || is_file_labels(in) || is_frame(in)) in.take_line();
    }

    // A row of a region puzzle's letters in which # or * is a queen, as in AA#B. So is Q, if it is no region.
    constexpr bool read_among_regions() {
        const char* queens = expected.size.rows < 17 ? "#*Q" : "#*";
        cursor in = source.in;
        int count = 0;
        for (; in.skip_any_of(" ") && (is_upper(in.peek()) || is_among(in.peek(), queens)); ++in.at, ++count)
            follows_regions_ |= is_among(in.peek(), queens);
        follows_regions_ &= count == expected.size.rows && in.ends_line() && !source.in.rest().starts_with("QUEEN");
        for (cursor& row = source.in; follows_regions_ && row.skip_any_of(" ") && row.at < in.at; ++row.at)
            out.add({.what = kind::mark, .value = is_among(row.peek(), queens) ? 'Q' : '.', .at = row.at});
        return line_.is_data = follows_regions_;
    }

    constexpr void add(const token& next) {
        if (next.what == kind::newline) return end_line(next);
        line_.is_comment |= next.what == kind::comment;
        if (line_.is_comment) return finder_.add(next);
        line_.items += next.what <= kind::quantity ? 1 : 0;
        line_.delimiters += next.is_field_end() ? 1 : 0;
        if (next.what <= kind::fen || next.what == kind::close) follows_bracket_ = next.what == kind::close;
        // Most tokens are cells of a row that has begun.
        if (line_.is_data && next.what <= kind::fen) return out.add(next);
        const int depth = line_.is_data ? out.depth : run_.depth;
        if (next.what == kind::size && depth > 0) return finder_.add(next);
        if (next.what == kind::close && caption_depth_ > 0 && depth == 0) {
            --caption_depth_;
            return;
        }
        // "Queen 1 is at row 0" has no words, unless it is part of a longer sentence.
        const bool is_in_sentence =
            depth == 0 && (line_.is_data ? follows_bracket_ && next.key == keyword::filler : line_.words != 0);
        if (next.what == kind::size || (next.what == kind::word && (next.key < keyword::filler || is_in_sentence)))
            return add_word(next);
        if (line_.is_data) return out.add(next);
        hold(next);
    }

    constexpr void hold(const token& next) {
        if (next.what == kind::open && run_.depth == 0 && opens_json(source.in.from(next.at))) {
            drop_run();
            apply_claims();
            source.in.at = next.at;
            line_.has_board = true;
            return step_json();
        }
        if (next.what == kind::open && next.value != '(' && line_.words != 0 && run_.depth == 0 && !run_.has_list)
            drop_run();
        held_.push_back(next);
        run_.count(next);
        // A colon ends a caption: "Solution 1:", "int q[4] =", "5 x 6:".
        if (next.what == kind::colon && next.value == ':' && run_.depth == 0 && (line_.words != 0 || is_size())) {
            line_.words = greater(line_.words, 1);
            if (line_.before_colon < 0) line_.before_colon = line_.items;
            drop_run();
            if (line_.is_heading) end_caption();
        }
        // Among words, it takes a whole row of the size that the caller expects.
        const bool is_prose = line_.words > 1 && !line_.names_solution && !run_.has_list;
        const int least = is_prose ? greater(lesser(expected.size.cols, 16), 4) : 4;
        if (run_.could_be_board(least) || (held_.count == longest_run && line_.words == 0)) begin_data();
        if (held_.count == longest_run) drop_run();
    }

    constexpr void add_word(const token& word) {
        // Words may follow a board only once its bracket is closed.
        if (line_.is_data && (out.depth != 0 || !follows_bracket_)) return out.fail(not_part_of_a_board, word.at);
        if (exchange_for(line_.is_data, false)) out.end_row();
        drop_run();
        line_.starts_as_row = line_.starts_as_row || (line_.words == 0 && line_.dropped > 1);
        finder_.add(word);
        if (line_.words++ == 0) line_.first_word_at = word.at;
        if (line_.before_colon < 0) line_.lead = shape_with(line_.lead, word.spelling(source.in).rest());
        line_.is_heading = line_.is_heading && (word.what == kind::size || word.key == keyword::from);
        line_.names_solution = line_.names_solution || word.key == keyword::solution;
    }

    constexpr void begin_data() {
        if (line_.words != 0 && !line_.is_heading && !line_.has_board)
            out.add_missing_board(places_.add_board(line_.lead));
        if (line_.words == 0 && held_.count != 0) out.add_missing_board(exchange_for(none_at_, -1));
        if (line_.words != 0) end_caption();
        line_.is_data = true;
        line_.has_board = line_.has_board || held_.count != 0;
        cells_read_ = lesser(cells_read_ + run_.numbers + run_.squares + (run_.has_queen ? 3 : 0), 3);
        for (const token& next : held_) out.add(next);
        held_.count = 0;
        run_ = {};
    }

    constexpr void drop_run() {
        for (const token& next : held_) finder_.add(next);
        line_.dropped += run_.numbers + run_.squares;
        caption_depth_ += greater(run_.depth, 0);
        held_.count = 0;
        run_ = {};
    }

    // The caller's size is never overruled by prose.
    constexpr void apply_claims() {
        out.error.note(finder_.error());
        claims found = finder_.found();
        if (has_size()) found.sides = {-1, -1};
        stated.add(found);
        latest.add(found);
    }

    constexpr void end_caption() {
        // With so few words, it is a row with a mistake in it.
        if (line_.dropped > 2 * line_.words) out.fail(not_part_of_a_board, line_.first_word_at);
        out.divide(divider::caption);
        apply_claims();
        has_captions = true;
        line_.words = line_.dropped = 0;
    }

    constexpr bool is_size() const {
        return run_.numbers == 2 && run_.marks == 1 && held_.items[1].is_mark('x') && out.rows.count == 0;
    }

    // Whether a short run that ends a line is data all the same.
    constexpr bool is_short_board() const {
        if (held_.count == 0) return line_.words == 0;
        const token& first = held_.items[0];
        // "false." is a word. So are a prompt, an empty DIMACS comment, and "run3" unless it goes on with a list.
        const bool is_truth = first.what == kind::mark && first.length > 3 && first.value <= '1';
        const bool is_sign = held_.count == 1 && (first.is_mark('c') || first.is_mark('$'));
        const bool is_word = first.what == kind::name && first.second > 26 * 27 && cells_read_ == 0;
        if (line_.words == 0) return !is_size() && (held_.count > 2 || !(is_truth || is_sign || is_word));
        return run_.depth > 0 || (line_.names_solution && first.what == kind::open && first.value == '[') ||
               (held_.count == 1 && is_digit_list(source.in, first, !line_.names_solution));
    }

    // A line that seems a caption is a broken board if it has the words of a line with a board, or the fields of one.
    constexpr void compare_with_boards() {
        const int cells = run_.numbers + run_.squares;
        const int numbers = line_.dropped + cells;
        claim_finder whole = finder_;
        for (const token& next : held_) whole.add(next);
        const bool has_more_than_words =
            line_.before_colon < 0 ? cells > 1 : line_.items > line_.before_colon && numbers + run_.marks != 0;
        const bool is_like_row = line_.starts_as_row && line_.items > 3 && 2 * numbers >= line_.items;
        const bool has_fields = line_.delimiters > 1 ? numbers + cells_read_ != 0 : is_like_row;
        if (whole.states_anything()) return;
        const bool has_lead = has_more_than_words && places_.needs_board(line_.lead, line_.at);
        if (has_lead && cells != 0) return begin_data();
        if (has_lead || (has_fields && places_.needs_board(line_.fields(), line_.at))) out.add_missing_board(line_.at);
    }

    constexpr void end_line(const token& end) {
        if (!line_.is_data && is_short_board()) begin_data();
        // "None" often ends an output, but between two boards it stands for a third.
        const bool is_none = cells_read_ == 3 && line_.items == 1 && run_.marks == 1 && held_.items[0].is_mark('.');
        if (!line_.is_data) none_at_ = is_none ? line_.at : -1;
        if (!line_.is_data && !line_.has_board && line_.words != 0) compare_with_boards();
        if (!line_.is_data) line_.words = greater(line_.words, 1);
        if (line_.words != 0 || line_.is_comment || line_.lead != 0 || finder_.states_anything()) {
            drop_run();
            if (line_.words != 0) end_caption();
            apply_claims();
            const bool is_skipped = !line_.has_board && finder_.found() == claims{};
            restates = line_.has_board && finder_.states_anything();
            skipped_lines += is_skipped ? 1 : 0;
            finder_ = {};
            // CSV has no captions between its records.
            if (is_skipped && !line_.is_comment && cells_read_ == 3 && expected.notation.is(notation::csv))
                out.fail(not_part_of_a_board, line_.at);
        }
        out.add(end);
        const offset skipped = line_.has_board && line_.lead == 0 ? places_.add_board(line_.fields()) : -1;
        if (skipped >= 0) out.fail(not_part_of_a_board, skipped);
        line_ = {.is_data = out.depth != 0, .has_board = out.depth != 0};
    }

    static constexpr int longest_run = 256;

    struct line_state {
        bool is_data = false;  // the tokens that come now are
        bool has_board = false;
        bool is_comment = false;
        bool is_heading = true;  // its only words are those of "5x6 from 1:", so what follows is data
        bool starts_as_row = false;
        bool names_solution = false;
        int items = 0;  // cells and words
        int before_colon = -1;
        int delimiters = 0;
        int words = 0;
        int dropped = 0;         // the numbers and squares among those words
        std::uint32_t lead = 0;  // a hash of the words before any colon
        offset at = -1;          // until it has begun
        offset first_word_at = 0;

        constexpr std::uint32_t fields() const {
            return static_cast<std::uint32_t>(~items ^ (delimiters % 1024) << 20);
        }
    };

    json_boards<Capacity> json_;
    csv_table table_;
    claim_finder finder_;
    board_places places_;
    line_state line_;
    sequence<token, extent_from(Capacity, lesser<std::int64_t>(4 * Capacity, longest_run))> held_;  // the run in hand
    run_length run_;
    int caption_depth_ = 0;  // brackets that a caption left open
    int cells_read_ = 0;     // up to 3, after which no header is looked for
    offset none_at_ = -1;
    bool has_regions_;
    bool follows_bracket_ = false;
    bool follows_regions_ = false;
};

}  // namespace constboard::detail::parsing
