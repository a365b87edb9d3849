// What `verify` says of an answer. Each puzzle has an enumeration of its own faults, with a `wording_of` for them.
#pragma once

#include <string_view>

#include "printing.hpp"

namespace constboard {
namespace detail {

// How a fault is put into words.
struct wording {
    const char* sentence = "valid";
    const char* between = " and ";  // the two squares
    int numbers = 0;                // how many of a grid's numbers to give: that of the step, or the one before too
    bool names_vertices = false;    // vertex v is the square {v, 0}
};

}  // namespace detail

class [[nodiscard]] verdict {
public:
    constexpr verdict() = default;

    template <class Fault, std::same_as<square>... Squares>
        requires std::is_enum_v<Fault>
    constexpr verdict(Fault found, int step, Squares... at)
        : words_(wording_of(found)), fault_(static_cast<int>(found)), step_(step) {
        (squares_.push_back(at), ...);
    }

    constexpr explicit operator bool() const { return fault_ == 0; }
    [[nodiscard]] constexpr std::string_view reason() const { return words_.sentence; }

    // The squares at fault: a range of up to two.
    [[nodiscard]] constexpr sequence<square, 2> squares() const { return squares_; }

    // The index of the element at which the answer goes wrong: a row, or a place in the tour. -1 if there is none.
    [[nodiscard]] constexpr int step() const { return step_; }

    // The same fault, seen from a table in which the answer is that row.
    constexpr verdict at_step(int index) const {
        verdict moved = *this;
        moved.step_ = index;
        return moved;
    }

    // The enumerator, as a number.
    friend constexpr int fault_of(const verdict& self) { return self.fault_; }

    // A square has a name only if the board is known and the square is on it. Vertices count from `first_vertex`.
    friend constexpr void print_to(auto& out, const verdict& self, int rows = 0, int cols = 0, int first_vertex = 0) {
        out.append(self ? "" : "invalid: ", self.words_.sentence);
        const char* separator = ": ";
        for (const square at : self.squares_) {
            out.append(detail::exchange_for(separator, self.words_.between));
            if (self.words_.names_vertices) {
                out.append(std::int64_t{at.row} + first_vertex);
            } else if (detail::is_on_board(at, rows, cols)) {
                write_name(out, at, rows);
            } else {
                print_to(out, at);
            }
        }
        const std::int64_t number = std::int64_t{self.step_} + 1;  // as a grid has them, from 1
        if (self.words_.numbers == 2) out.append(", numbers ", number - 1, " to ", number);
        if (self.words_.numbers == 1 && number != 0) out.append(", number ", number);
    }

private:
    detail::wording words_;
    int fault_ = 0;
    int step_ = -1;
    sequence<square, 2> squares_;
};

}  // namespace constboard
