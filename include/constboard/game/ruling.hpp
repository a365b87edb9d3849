// What both games share: what they say of a move and of a position, their moves, and their searches.
#pragma once

#include <optional>

#include "../board/printing.hpp"
#include "../search/limits.hpp"
#include "../support/result.hpp"

namespace constboard {

// Whether a move was made. A refused move is not an error, and changes nothing.
class ruling {
public:
    constexpr ruling() = default;
    constexpr explicit ruling(const char* refusal, std::optional<square> attacker = {})
        : refusal_(refusal), attacker_(attacker) {}

    constexpr explicit operator bool() const { return refusal_ == nullptr; }
    [[nodiscard]] constexpr std::string_view reason() const { return refusal_ == nullptr ? "allowed" : refusal_; }

    // The queen that made the square unsafe, if that was the reason.
    [[nodiscard]] constexpr std::optional<square> attacker() const { return attacker_; }

    friend constexpr void print_to(auto& out, const ruling& self) { out.append(self.reason()); }

private:
    const char* refusal_ = nullptr;
    std::optional<square> attacker_;
};

// Whether a position can still be completed. The first two are certain.
enum class prospect : std::uint8_t { possible, impossible, unknown };

constexpr void print_to(auto& out, prospect value) { out.append_name(value, "possible impossible unknown"); }

// Why a position cannot be completed, and how far back the mistake lies.
struct dead_end {
    std::string_view reason;
    // The first 64 of those that the reason speaks of. None, if it took a search to see.
    sequence<square, detail::mask_width> squares{};
    int moves_back = 0;                            // calls of `undo` that are certainly needed
    prospect outlook_then = prospect::impossible;  // `impossible` only if the puzzle itself has no answer
};

namespace detail {

template <class Squares = std::initializer_list<square>>
constexpr dead_end dead_end_at(const char* reason, const Squares& squares) {
    dead_end found{reason};
    for (const square at : squares) {
        if (found.squares.count < mask_width) found.squares.push_back(at);
    }
    return found;
}

// A position is the squares that are taken, by queens or by the knight's path. A move takes one, or vacates it.
// `Game` has `is_solved()`, and privately:
//
//   judge(square)        whether it may be taken
//   visible_dead_end()   one that can be seen on the board, if any
//   search(bounds)       the completion of a position that has none
//   next_move(whole)     the first move of that answer which is still to be made
template <class Game, class Puzzle, class Answer>
class game_base {
public:
    [[nodiscard]] constexpr const Puzzle& problem() const& { return problem_; }
    [[nodiscard]] constexpr Puzzle problem() const&& { return problem_; }

    // Takes back the last move. False if there is none.
    constexpr bool undo() {
        if (moves_ == 0) return false;
        toggle(--moves_ < room ? first_moves_[moves_] : later_moves_.items[--later_moves_.count]);
        return true;
    }

    // An answer that keeps every move made, or why there is none. A player is waiting, so by default the search gets a
    // few hundredths of a second.
    [[nodiscard]] constexpr result<Answer> completion(limits bounds = {}) const {
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): every reason is a literal
        if (const std::optional<dead_end> seen = self().visible_dead_end()) return impossible(seen->reason.data());
        return self().search({limit_or(bounds.work, 2'000'000), bounds.memory});
    }

    [[nodiscard]] constexpr prospect outlook(limits bounds = {}) const {
        const status found = completion(bounds).status();
        if (found == status::solved) return prospect::possible;
        return found == status::impossible ? prospect::impossible : prospect::unknown;
    }

    // A move after which the position can still be completed.
    [[nodiscard]] constexpr result<square> hint(limits bounds = {}) const {
        const result<Answer> whole = completion(bounds);
        if (!whole) return outcome_of(whole);
        return self().next_move(*whole);
    }

    // Plays the completion, if one is found. Each square is a move of its own for `undo`.
    constexpr result<Answer> finish(limits bounds = {}) {
        result<Answer> whole = completion(bounds);
        while (whole && !self().is_solved()) play(*self().next_move(*whole));
        return whole;
    }

    // Nothing, unless the outlook is `impossible`.
    [[nodiscard]] constexpr std::optional<dead_end> diagnose(limits bounds = {}) const {
        const outcome now = outcome_of(completion(bounds));
        if (now.state != status::impossible) return std::nullopt;
        dead_end found = self().visible_dead_end().value_or(dead_end{now.reason});
        for (Game earlier = self(); found.outlook_then == prospect::impossible; ++found.moves_back) {
            if (!earlier.undo()) return dead_end{outcome_of(earlier.completion(bounds)).reason};
            found.outlook_then = earlier.outlook(bounds);
        }
        return found;
    }

private:
    friend Game;

    struct change {
        square at;
        int index = 0;  // in `order_`, so that undoing a removal restores that too
    };

    constexpr game_base(const Puzzle& problem, int rows, int cols) : problem_(problem), rows_(rows), cols_(cols) {
        require(rows <= mask_width && cols <= mask_width, "a game needs a board of at most 64 x 64",
                {{"rows", rows}, {"columns", cols}});
    }

    constexpr const Game& self() const { return static_cast<const Game&>(*this); }

    constexpr bool is_taken(square at) const {
        require_on_board(at, rows_, cols_);
        return taken_.contains(at);
    }

    constexpr ruling take_if_allowed(square at) {
        const ruling decided = self().judge(at);
        if (decided) play(at);
        return decided;
    }

    constexpr void play(square at) {
        change move{at, is_taken(at) ? 0 : order_.count};
        while (move.index < order_.count && order_.items[move.index] != at) ++move.index;
        if (moves_ < room) first_moves_[moves_] = move;
        if (moves_++ >= room) later_moves_.push_back(move);
        toggle(move);
    }

    constexpr void toggle(change move) {
        taken_.rows[move.at.row] ^= bit(move.at.col);
        if (has_bit(taken_.rows[move.at.row], move.at.col)) {
            for (int later = order_.count++; later > move.index; --later) order_.items[later] = order_.items[later - 1];
            order_.items[move.index] = move.at;
        } else {
            order_.erase(move.index, 1);
        }
        taken_.size = order_.count;
    }

    // Only a long game uses the heap. So any other can be kept in a constexpr variable, and all can be undone in full.
    static constexpr int room = 256;

    Puzzle problem_;
    int rows_;
    int cols_;
    square_set taken_;
    sequence<square, mask_width * mask_width> order_;  // in which they were taken
    change first_moves_[room]{};
    sequence<change> later_moves_;
    int moves_ = 0;
};

}  // namespace detail
}  // namespace constboard
