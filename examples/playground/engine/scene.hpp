// Everything that the page shows, so that it needs to know nothing of either puzzle. page/types.js mirrors this.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "json.hpp"

namespace playground {

struct cell {
    std::string piece;  // "queen", "knight" or nothing
    std::string text;
    std::string colour;  // of its region, or of its step in a tour
    std::string marks;   // CSS classes
    std::string label;   // for a screen reader, after the square's name
};

struct button {
    const char* action;
    std::string label;
    bool is_enabled = true;
    const char* key = "";
    bool is_leap = false;  // whether the browser's Back should lead to the position before it
};

// A reason of the library's, less its advice to programmers.
inline std::string in_plain_words(std::string_view reason) {
    std::string words(
        reason.substr(0, reason.find("::") == std::string_view::npos ? reason.size() : reason.rfind(';')));
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

class scene {
public:
    explicit scene(board_size size) : board(size), cells_(static_cast<std::size_t>(size.rows * size.cols)) {}

    cell& at(square where) { return cells_[index_of(where)]; }

    void mark(square where, const std::string& css_class, const std::string& label = "") {
        at(where).marks += " " + css_class;
        if (!label.empty()) at(where).label += ", " + label;
    }

    void put(square where, const std::string& piece) {
        at(where).piece = piece;
        at(where).label += ", " + (piece == "knight" ? leaper_ : piece);
    }

    // Sentences speak of the knight, or of the piece. They are shown with this name in its place.
    void call_the_knight(std::string name) { leaper_ = std::move(name); }

    void draw(square from, square to, const char* css_class, std::string_view colour = "") {
        lines_.push(json::array(from.row, from.col, to.row, to.col, css_class, colour));
    }

    void say(std::string sentence, const char* mood = "plain") {
        message_ = std::move(sentence);
        tone_ = mood;
    }

    void add_fact(const char* name, const std::string& value) { facts_.push(json::array(name, value)); }
    void add(const char* key, const auto& value) { extras_.set(key, value); }

    void offer(const button& control) {
        json described = json::object().set("action", control.action).set("label", control.label);
        buttons_.push(
            described.set("enabled", control.is_enabled).set("key", control.key).set("leap", control.is_leap));
    }

    // The board in small, for a gallery.
    json thumbnail(long long number, const std::string& label, bool is_faulty) {
        std::vector<square> dots = board.squares();
        std::erase_if(dots, [this](square where) { return at(where).piece.empty(); });
        json small = json::object().set("number", number).set("label", label).set("faulty", is_faulty);
        return small.set("rows", board.rows).set("cols", board.cols).set("dots", dots).set("lines", lines_);
    }

    json to_json() {
        json squares = json::array();
        for (const square where : board.squares()) {
            const cell& shown = at(where);
            json described = json::object().set("name", board.name_of(where)).set("piece", shown.piece);
            described.set("text", shown.text).set("marks", shown.marks).set("label", shown.label);
            squares.push(described.set("colour", shown.colour));
        }
        json all = extras_;
        all.set("rows", board.rows).set("cols", board.cols).set("squares", squares).set("lines", lines_);
        return all.set("message", renamed(message_)).set("tone", tone_).set("facts", facts_).set("buttons", buttons_);
    }

    board_size board;

private:
    std::string renamed(std::string sentence) const {
        for (const std::string_view phrase : {"he knight ", "he piece ", "a knight's move", "of this piece"}) {
            const std::string_view word = phrase.find("piece") == phrase.npos ? "knight" : "piece";
            for (auto at = sentence.find(phrase); at != sentence.npos; at = sentence.find(phrase, at + 1))
                sentence.replace(at + phrase.find(word), word.size(), leaper_);
        }
        return sentence;
    }

    std::size_t index_of(square where) const {
        const int index = where.row * board.cols + where.col;
        return static_cast<std::size_t>(index);
    }

    std::vector<cell> cells_;
    json lines_ = json::array();
    json facts_ = json::array();
    json buttons_ = json::array();
    json extras_ = json::object();
    std::string message_;
    std::string leaper_ = "knight";
    const char* tone_ = "plain";
};

}  // namespace playground
