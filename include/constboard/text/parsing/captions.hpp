// The words round a board: what they state about it, and how they are told from it.
#pragma once

#include "lexer.hpp"

namespace constboard::detail::parsing {

// -1 is for what is not stated.
struct claims {
    square sides{-1, -1};
    int vertices = -1;
    int base = -1;         // whether numbers count from 0 or 1
    int wrap = -1;         // as `knights::wrap` numbers it
    square legs{-1, -1};   // of a leaper, the shorter first
    square start{-1, -1};  // a rank and a column, or a vertex and -1
    square finish{-1, -1};
    mask mentioned = 0;  // a bit for the keyword of each rule
    mask affirmed = 0;

    constexpr bool has_size() const { return sides.row >= 0 && sides.col >= 0; }
    constexpr bool has(keyword rule) const { return has_bit(affirmed, static_cast<int>(rule)); }
    friend constexpr bool operator==(const claims&, const claims&) = default;

    constexpr void set(keyword rule, bool holds) {
        mentioned |= bit(static_cast<int>(rule));
        affirmed = holds ? affirmed | bit(static_cast<int>(rule)) : affirmed & ~bit(static_cast<int>(rule));
    }

    // A later statement replaces an earlier one.
    constexpr void add(const claims& later) {
        if (later.sides.row >= 0) sides.row = later.sides.row;
        if (later.sides.col >= 0) sides.col = later.sides.col;
        for (const auto number : {&claims::vertices, &claims::base, &claims::wrap}) {
            if (later.*number >= 0) this->*number = later.*number;
        }
        for (const auto pair : {&claims::legs, &claims::start, &claims::finish}) {
            if ((later.*pair).row >= 0) this->*pair = later.*pair;
        }
        mentioned |= later.mentioned;
        affirmed = (affirmed & ~later.mentioned) | later.affirmed;
    }
};

// Finds "5x6", "5 x 6", "n = 8", "8 queens", "from 1:", "closed" and other rules in the tokens of one caption.
class claim_finder {
public:
    // "N = 3: no solution" states nothing about the boards near it, and "ids start at 1" nothing about a tour.
    constexpr claims found() const {
        claims all = denies_solution_ ? claims{} : found_;
        if (unknown_words_ != 0) all.start = all.finish = {-1, -1};
        // In prose, a magic tour need not have magic diagonals.
        if (is_prose_ && all.has(keyword::magic)) all.set(keyword::semi_magic, true);
        if (is_prose_ && all.has(keyword::magic)) all.set(keyword::magic, false);
        return all;
    }

    constexpr bool states_anything() const { return denies_solution_ || found_ != claims{}; }
    constexpr bool is_all_understood() const { return unknown_words_ == 0; }

    // A rule that lacks its details, or "rules:" and a word that is none. With more words, it is only prose.
    constexpr parse_error error() const {
        const bool is_wrong = unknown_words_ < 2 && (is_unfinished_ || (lists_rules_ && unknown_words_ != 0));
        return {is_wrong ? rule_not_understood : no_error, rule_at_};
    }

    constexpr void add(const token& next) {
        const bool is_answer = exchange_for(
            is_asked_, next.what == kind::colon || next.is_mark('?') || (is_asked_ && next.what >= kind::open));
        if (is_asked_ && last_.what == kind::number && before_.key == keyword::from && last_.value <= 1)
            found_.base = last_.value;
        lists_rules_ = lists_rules_ || (is_asked_ && last_.key == keyword::rules);
        // "Closed: no" denies the rule, and "Closed: no repeats" does not.
        if (exchange_for(is_denied_, false) && next.what == kind::word) found_.set(rule_, true);
        if (next.is_field_end()) since_rule_ = 2;
        if (next.what >= kind::comment || is_asked_ || next.is_mark('-') || next.is_mark('a')) return;
        if (last_.key == keyword::size && (next.key == keyword::padding || next.key == keyword::filler)) return;
        if (last_.key == keyword::other_size && next.key == keyword::size) return;
        unknown_words_ += next.what == kind::word && (next.key == keyword::none || next.key > keyword::plain) ? 1 : 0;
        is_prose_ = is_prose_ || unknown_words_ != 0 || next.key == keyword::plain;
        add_rule(next, is_answer);
        add_size(next, is_answer);
    }

private:
    constexpr void add_size(const token& next, bool is_answer) {
        const bool follows_number = last_.what == kind::number;
        if (next.what == kind::number) {
            undone_ = found_.sides;
            const bool is_side = last_.key == keyword::size || last_.key == keyword::queens;
            if (is_side || last_.key == keyword::rows) found_.sides.row = next.value;
            if (is_side || last_.key == keyword::cols) found_.sides.col = next.value;
            if (is_answer && last_.key == keyword::from && next.value <= 1) found_.base = next.value;
            if (is_answer && last_.key == keyword::vertices) found_.vertices = next.value;
            // "8 * 8" is a size, and "[0]; /* 2 */" is not.
            const bool is_star = last_.is_mark('*') && last_.at <= before_.at + before_.length + 1;
            const bool is_times = last_.key == keyword::by || last_.is_mark('x') || last_.is_mark('X') || is_star;
            if (before_.what == kind::number && is_times) found_.sides = {before_.value, next.value};
        }
        if (next.what == kind::size) found_.sides = {next.value, next.second};
        if (next.key == keyword::solutions && follows_number) found_.sides = undone_;  // "Queens: 92 solutions"
        if (last_.key == keyword::negation)
            denies_solution_ = next.key == keyword::solution || next.key == keyword::solutions;
        const int count = follows_number ? last_.value : last_.what == kind::word ? last_.second : 0;
        before_ = exchange_for(last_, next);
        if (next.key != keyword::queens || count == 0) return;
        found_.sides = {count, count};
        last_ = {};
    }

    constexpr void add_rule(const token& next, bool is_answer) {
        const bool says_no = next.key == keyword::negation || next.is_mark('0') || next.is_mark('.') ||
                             (next.what == kind::number && next.value == 0);
        is_denied_ = is_answer && says_no && since_rule_ < 2;
        if (is_denied_) found_.set(rule_, false);
        since_rule_ = lesser(since_rule_ + 1, 2);
        const bool is_negated = last_.key == keyword::negation;
        if (is_rule(next.key)) rule_at_ = next.at;
        if (next.key >= keyword::closed && next.key <= keyword::directed) {
            found_.set(rule_ = next.key, !is_negated);
            since_rule_ = 0;
        }
        if (next.key == keyword::open && (is_answer || rule_ != keyword::closed))
            found_.set(keyword::closed, is_negated);
        if (next.key == keyword::leaper || next.key == keyword::wrapped) is_unfinished_ = !is_negated;
        const int edges =
            next.key == keyword::both ? 3 : int{next.key == keyword::rows} + 2 * int{next.key == keyword::cols};
        if (last_.key == keyword::wrapped && (edges != 0 || says_no)) found_.wrap = edges;
        is_unfinished_ = is_unfinished_ && (last_.key != keyword::wrapped || found_.wrap < 0);
        const square place{next.value, next.what == kind::name ? next.second : -1};
        if (last_.key == keyword::start && next.what <= kind::name) found_.start = place;
        if (last_.key == keyword::finish && next.what <= kind::name) found_.finish = place;
        if (before_.key != keyword::leaper || last_.what != kind::number || next.what != kind::number) return;
        const square legs{lesser(last_.value, next.value), greater(last_.value, next.value)};
        is_unfinished_ = legs.row < 0 || legs.col < 1 || legs.col > 1 << 28;
        if (!is_unfinished_) found_.legs = legs;
    }

    claims found_;
    square undone_{-1, -1};  // the sides, as they were before the last number
    token last_;
    token before_;
    keyword rule_ = keyword::none;  // the latest
    offset rule_at_ = 0;
    int since_rule_ = 2;
    int unknown_words_ = 0;
    bool is_asked_ = false;  // a colon or a question mark has just come
    bool is_prose_ = false;
    bool is_denied_ = false;
    bool is_unfinished_ = false;
    bool lists_rules_ = false;
    bool denies_solution_ = false;
};

// What a text that is all caption states. `key` is the name of the member or the column that holds it.
constexpr claim_finder claims_in(cursor text, keyword key = keyword::none) {
    claim_finder finder;
    if (key != keyword::none) finder.add({.what = kind::word, .key = key, .at = text.at});
    finder.add({kind::colon});
    for (lexer words(text); words.in.at < text.end;) finder.add(words.next());
    return finder;
}

// Words cut a line into runs of cells. A run is data if its line has no words, or if it is long enough to be a board.
struct run_length {
    int numbers = 0;
    int squares = 0;  // by name, or as a pair of numbers
    int marks = 0;
    int depth = 0;
    int outside = 0;  // the numbers before the last bracket
    bool has_queen = false;
    bool has_fen = false;
    bool has_list = false;
    bool is_linked = false;  // the last number was the second of "1-5"

    constexpr void count(const token& next) {
        numbers += next.what <= kind::index ? 1 : 0;
        squares += next.what == kind::name ? 1 : 0;
        marks += next.what == kind::mark ? 1 : 0;
        has_queen = has_queen || (next.what == kind::mark && next.value == 'Q');
        has_fen = has_fen || next.what == kind::fen;
        is_linked = is_linked && next.what != kind::comma;
        if (next.what == kind::link && depth > 0 && numbers != outside && !exchange_for(is_linked, true)) --numbers;
        if (next.what != kind::open && next.what != kind::close) return;
        const bool is_pair = next.what == kind::close && numbers == outside + 2;
        depth += next.what == kind::open ? 1 : -1;
        has_list = has_list || (next.what == kind::open && next.value != '(');
        numbers -= is_pair ? 2 : 0;
        squares += is_pair ? 1 : 0;
        outside = next.what == kind::open ? numbers : -3;
    }

    constexpr bool could_be_board(int least = 4) const {
        return numbers + squares >= least || squares >= greater(least - 1, 3) || has_fen ||
               (has_queen && marks + numbers >= least);
    }
};

constexpr bool names_a_board(std::string_view name) {
    for (cursor words = cursor_on(name); words.at < words.end; ++words.at) {
        const std::string_view word = words.take_letters();
        if (is_one_of(word, "columns cols queens square squares placement solution solutions answer fen")) return true;
        if (is_one_of(word, "tour tours path moves board boards grid")) return true;
    }
    return false;
}

// Judges by the first tokens of a value in JSON or CSV.
constexpr bool could_be_board(cursor value, bool is_named) {
    run_length run;
    lexer ahead(value.within(value.at, value.end));
    for (int left = 64; left > 0 && !run.could_be_board() && ahead.in.at < value.end; --left) {
        const token next = ahead.next();
        if (next.what >= kind::word && next.what <= kind::comment && next.key < keyword::filler) return false;
        run.count(next);
        if (next.what == kind::close && run.depth == 0) break;
    }
    return run.could_be_board() || (is_named && run.numbers + run.squares + run.marks != 0);
}

// A hash of words. Digits are left out, since they number the boards.
constexpr std::uint32_t shape_with(std::uint32_t shape, std::string_view word) {
    for (const char letter : word) shape = is_digit(letter) ? shape : shape * 31 + static_cast<unsigned char>(letter);
    return shape;
}

// A line or a member of the same shape as one that has a board is a board too, however broken. Either may come first.
class board_places {
public:
    // Notes a place that seems to have no board, and returns whether it must have one.
    constexpr bool needs_board(std::uint32_t shape, offset at) { return skipped_at(shape, at) < 0; }

    // Notes a board. Returns the place of that shape that was skipped before, or -1.
    constexpr offset add_board(std::uint32_t shape) { return exchange_for(skipped_at(shape, -1), -1); }

private:
    // Where a shape was first met, or -1 once it has had a board. The first shapes are kept, and the latest.
    constexpr offset& skipped_at(std::uint32_t shape, offset at) {
        for (int k = 0; k < count_; ++k) {
            if (shapes_[k] == shape) return places_[k];
        }
        const int k = count_ < 32 ? count_++ : 16 + static_cast<int>(shape % 16);
        shapes_[k] = shape;
        return places_[k] = at;
    }

    std::uint32_t shapes_[32]{};
    offset places_[32]{};
    int count_ = 0;
};

// "2413" as a list: each digit could be a column. In a caption it takes more, that no digit stands twice.
constexpr bool is_digit_list(const cursor& text, const token& number, bool must_be_distinct) {
    if (number.what != kind::number || number.length < 4) return false;
    mask seen = 0;
    for (const char digit : number.spelling(text).rest()) {
        if (!is_digit(digit) || digit - '0' > number.length || has_bit(seen, digit - '0')) return false;
        if (must_be_distinct) seen |= bit(digit - '0');
    }
    return true;
}

}  // namespace constboard::detail::parsing
