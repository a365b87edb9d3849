// What both games share: what they say of a move and of a position, and how they keep their moves.
#pragma once

#include <optional>
#include <string_view>

#include "../board/square.hpp"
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

// A player is waiting, so by default a question gets a few hundredths of a second.
constexpr limits within_game_limits(limits bounds) { return {limit_or(bounds.work, 2'000'000), bounds.memory}; }

// A fault that can be seen on the board. It tests true if there is one.
struct obstruction {
    const char* reason = nullptr;
    sequence<square, mask_width> squares{};

    constexpr explicit operator bool() const { return reason != nullptr; }

    constexpr obstruction& at(square where) {
        if (squares.count < mask_width) squares.push_back(where);
        return *this;
    }
};

// `Game` has `undo` and `completion`. If it has an `obstruction`, that is the reason that `completion` gives.
template <class Game, class Puzzle>
class game_base {
public:
    [[nodiscard]] constexpr const Puzzle& problem() const& { return problem_; }
    [[nodiscard]] constexpr Puzzle problem() const&& { return problem_; }

    [[nodiscard]] constexpr prospect outlook(limits bounds = {}) const {
        const status found = static_cast<const Game&>(*this).completion(bounds).status();
        if (found == status::solved) return prospect::possible;
        return found == status::impossible ? prospect::impossible : prospect::unknown;
    }

    // Nothing, unless the outlook is `impossible`.
    [[nodiscard]] constexpr std::optional<dead_end> diagnose(limits bounds = {}) const {
        Game earlier = static_cast<const Game&>(*this);
        const outcome now = outcome_of(earlier.completion(bounds));
        if (now.state != status::impossible) return std::nullopt;
        dead_end found{now.reason, earlier.obstruction().squares};
        for (; found.outlook_then == prospect::impossible; ++found.moves_back) {
            if (!earlier.undo()) return dead_end{outcome_of(earlier.completion(bounds)).reason};
            found.outlook_then = earlier.outlook(bounds);
        }
        return found;
    }

private:
    friend Game;

    constexpr game_base(const Puzzle& problem, int rows, int cols) : problem_(problem) {
        require(rows <= mask_width && cols <= mask_width, "a game needs a board of at most 64 x 64",
                {{"rows", rows}, {"columns", cols}});
    }

    Puzzle problem_;
};

// A list with no bound on its length that uses the heap only once it is long. So a game of ordinary length can be kept
// in a constexpr variable, and a long one can still be undone to its first move.
template <class T>
class move_list {
public:
    constexpr int size() const { return size_; }
    constexpr T back() const { return (*this)[size_ - 1]; }
    constexpr T operator[](int index) const { return index < room ? first_[index] : rest_.items[index - room]; }

    constexpr void push_back(T value) { insert(size_, value); }
    constexpr void pop_back() { erase(size_ - 1); }

    constexpr void insert(int index, T value) {
        if (size_ >= room) rest_.push_back(value);
        for (int to = size_++; to > index; --to) slot(to) = slot(to - 1);
        slot(index) = value;
    }

    constexpr void erase(int index) {
        for (--size_; index < size_; ++index) slot(index) = slot(index + 1);
        if (size_ >= room) rest_.pop_back();
    }

    constexpr sequence<T> to_sequence() const {
        sequence<T> all;
        for (int index = 0; index < size_; ++index) all.push_back((*this)[index]);
        return all;
    }

private:
    static constexpr int room = 256;

    constexpr T& slot(int index) { return index < room ? first_[index] : rest_.items[index - room]; }

    T first_[room]{};
    sequence<T> rest_;
    int size_ = 0;
};

}  // namespace detail
}  // namespace constboard
