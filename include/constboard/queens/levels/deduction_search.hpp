// Solving as a person does: cross out squares for a reason that can be told, until each unit has one left.
//
//   easy     Look at one unit. Its last square takes a queen, and a square that attacks all of its squares is out.
//   medium   If k units lie within k of another kind, they take all the queens of those. The rest of those is out.
//   hard     Try a queen. If easy steps then leave a unit with no square, hers is out.
//
// No rule loses a solution, so a puzzle that they finish has exactly one. Crossing out never spoils a later step, so
// the grade does not depend on the order in which the steps of one grade are taken.
#pragma once

#include "deduction.hpp"

namespace constboard::queens::detail {

// An enumerator of deductions, for a board of at most `Size` x `Size`. It uses no rule above `ceiling`.
// Once it is done, its result says why there is no further step.
template <int Size, class Step = deduction>
class deduction_search : public solver<Step> {
public:
    constexpr deduction_search() { this->give_up("there is no puzzle yet"); }

    constexpr explicit deduction_search(const puzzle& problem, difficulty ceiling = difficulty::hard)
        : problem_(problem), ceiling_(ceiling) {
        require(size_ <= mask_width, "deductions need a board of at most 64 x 64", {{"size", size_}});
        if (const char* reason = infeasibility(problem)) this->refute(reason);
        answer_.size_ = size_;
        flip(open_squares<Size>(problem).items, 1);
        for (int kind = 0; kind < kinds_; ++kind) notes_.unseen[kind] = first_bits(size_);
        for (int row = 0; row < size_ && !this->done(); ++row) {
            if (problem.given.rows[row] != 0) place({row, lowest_index(problem.given.rows[row])});
        }
    }

    constexpr bool found() const { return found_; }
    constexpr const Step& answer() const { return answer_; }

    // Once it is done.
    constexpr difficulty grade() const { return notes_.queens == size_ ? hardest_ : difficulty::beyond; }
    constexpr std::uint64_t total() const { return static_cast<std::uint64_t>(grade()); }  // as a counter

    constexpr work step() {
        found_ = false;
        visits_ = 0;
        if ((notes_.unseen[0] | notes_.unseen[1] | notes_.unseen[2]) != 0) {
            look_at(smallest_unseen());
        } else if (is_trying_) {
            end_trial();
        } else if (notes_.queens == size_) {
            this->give_up("every queen has been placed");
        } else if (ceiling_ >= difficulty::medium && pairs_compared_ < kinds_ * (kinds_ - 1)) {
            compare_next_pair();
        } else if (ceiling_ < difficulty::hard || !begin_trial()) {
            this->give_up("no rule decides another square");
        }
        return 4 + static_cast<work>(size_) + static_cast<work>(visits_) / 2;
    }

private:
    static constexpr int rows = 0;
    static constexpr int columns = 1;
    static constexpr auto room = static_cast<std::size_t>(greater(Size, 1));

    // What a player has pencilled in. A unit that has its queen has no squares left, and is never unseen.
    struct notes {
        mask open[room]{};
        int left[3][room]{};  // the open squares of each unit
        mask unseen[3]{};     // the units that have lost a square since the easy rule last looked at them
        int queens = 0;
    };

    constexpr mask open_in(unit_set units, int row) {
        if (units.kind == rows) return (units.members >> row & 1) != 0 ? notes_.open[row] : 0;
        if (units.kind == columns) return notes_.open[row] & units.members;
        mask squares = 0;
        for (mask rest = notes_.open[row]; rest != 0; rest &= rest - 1, ++visits_)
            if ((units.members >> problem_.regions[row * size_ + CONSTBOARD_DETAIL_LOWEST_INDEX(rest)] & 1) != 0)
                squares |= rest & (0 - rest);
        return squares;
    }

    // Opens squares, a mask for each row, with a `change` of 1, or crosses them out with -1.
    constexpr void flip(const mask* squares, int change) {
        for (int row = 0; row < size_; ++row) {
            notes_.open[row] ^= squares[row];
            for (mask rest = squares[row]; rest != 0; rest &= rest - 1) {
                for (int kind = 0; kind < kinds_; ++kind, ++visits_) {
                    const int index = unit_at(problem_, kind, row, CONSTBOARD_DETAIL_LOWEST_INDEX(rest));
                    notes_.unseen[kind] |= mask{1} << index;
                    notes_.left[kind][index] += change;
                }
            }
        }
    }

    constexpr void place(square queen) {
        notes attacked = notes_;
        keep_attacked(attacked.open, first_bits(size_), queen);
        flip(attacked.open, -1);
        for (int kind = 0; kind < kinds_; ++kind)
            notes_.unseen[kind] &= ~bit(unit_at(problem_, kind, queen.row, queen.col));
        ++notes_.queens;
    }

    // The fewer squares a unit has, the easier a step about it is to see. Among equals, a region catches the eye.
    constexpr unit_set smallest_unseen() const {
        unit_set best;
        int fewest = size_ * size_ + 1;
        for (int kind = kinds_ - 1; kind >= 0; --kind) {
            for (mask rest = notes_.unseen[kind]; rest != 0; rest &= rest - 1) {
                if (notes_.left[kind][CONSTBOARD_DETAIL_LOWEST_INDEX(rest)] >= fewest) continue;
                fewest = notes_.left[kind][lowest_index(rest)];
                best = {kind, rest & (0 - rest)};
            }
        }
        return best;
    }

    // The easy rule. It narrows the squares outside the unit to those that every square inside attacks.
    constexpr void look_at(unit_set one) {
        const int count = notes_.left[one.kind][lowest_index(one.members)];
        if (count == 0 && is_trying_) return decide(deduction_rule::trial, one, end_trial());
        if (count == 0) return this->refute("a row, column or region has no square left for its queen");
        mask inside[room]{};
        mask* const common = answer_.squares_;
        for (int row = 0; row < size_; ++row) common[row] = notes_.open[row] ^ (inside[row] = open_in(one, row));
        mask rows_left = first_bits(size_);
        mask met[3]{};  // the units that it meets
        for (int row = 0; row < size_; ++row) {
            for (mask rest = inside[row]; rest != 0 && rows_left != 0; rest &= rest - 1) {
                const square at{row, lowest_index(rest)};
                if (count == 1) return decide(deduction_rule::last_square, one, at);
                for (int other = 0; other < kinds_; ++other)
                    met[other] |= bit(unit_at(problem_, other, at.row, at.col));
                rows_left = keep_attacked(common, rows_left, at);
            }
        }
        if (rows_left == 0) {
            notes_.unseen[one.kind] ^= one.members;
            return;
        }
        for (int other = 0; other < kinds_; ++other) {
            if (bit_count(met[other]) == 1 && notes_.left[other][lowest_index(met[other])] > count)
                return confine(one, {other, met[other]});
        }
        take(deduction_rule::exclusion, one);
    }

    // Keeps the squares that a queen attacks or stands on. Returns the rows that have any.
    constexpr mask keep_attacked(mask* squares, mask in_rows, square queen) {
        attack_map attacked;
        attacked.add(problem_, queen.row, queen.col);
        visits_ += 2 + bit_count(in_rows) * static_cast<int>(work_per_row(problem_, size_ / 4));
        for (mask rest = in_rows; rest != 0; rest &= rest - 1) {
            const int row = CONSTBOARD_DETAIL_LOWEST_INDEX(rest);
            if (squares[row] != 0 && row != queen.row) squares[row] ^= attacked.safe_among(problem_, row, squares[row]);
            if (squares[row] == 0) in_rows ^= mask{1} << row;
        }
        return in_rows;
    }

    // The medium rule, for one pair of kinds. Match each unit with one of the other kind that it meets. A group that
    // lies within as many others holds the partner of every unit that it meets, so it can be grown from any member.
    // After the last pair, the smallest group that crosses out anything is taken.
    constexpr void compare_next_pair() {
        const int kind = kinds_ - 1 - pairs_compared_ % kinds_;
        const int other = (kind + 1 + pairs_compared_++ / kinds_) % kinds_;
        mask meets[room]{};
        mask waiting = 0;
        for (int row = 0; row < size_; ++row) {
            for (mask rest = notes_.open[row]; rest != 0; rest &= rest - 1, ++visits_) {
                const int col = CONSTBOARD_DETAIL_LOWEST_INDEX(rest);
                const int index = unit_at(problem_, kind, row, col);
                meets[index] |= mask{1} << unit_at(problem_, other, row, col);
                waiting |= mask{1} << index;
            }
        }
        matching partners{meets};
        if (!partners.add_all(waiting)) return this->refute("some units lie within fewer units of another kind");
        for (; waiting != 0; waiting &= waiting - 1) {
            mask group = 0;
            mask within = 0;
            int spare_squares = 0;
            for (mask met = meets[lowest_index(waiting)]; met != within; ++visits_) {
                const int next = CONSTBOARD_DETAIL_LOWEST_INDEX(met & ~within);
                within |= mask{1} << next;
                group |= mask{1} << partners.owner[next];
                met |= meets[partners.owner[next]];
                spare_squares += notes_.left[other][next] - notes_.left[kind][partners.owner[next]];
            }
            if (spare_squares == 0 || (group_.members != 0 && bit_count(group_.members) <= bit_count(group))) continue;
            group_ = {kind, group};
            around_group_ = {other, within};
        }
        if (pairs_compared_ == kinds_ * (kinds_ - 1) && group_.members != 0) confine(group_, around_group_);
    }

    // The hard rule. It begins in the smallest unit, where a cross tells most. False if all squares have been tried.
    constexpr bool begin_trial() {
        int fewest = size_ + 1;
        for (int row = 0; row < size_; ++row) {
            for (mask rest = notes_.open[row] & ~tried_[row]; rest != 0; rest &= rest - 1, ++visits_) {
                const int col = CONSTBOARD_DETAIL_LOWEST_INDEX(rest);
                for (int kind = 0; kind < kinds_; ++kind) {
                    if (notes_.left[kind][unit_at(problem_, kind, row, col)] >= fewest) continue;
                    fewest = notes_.left[kind][unit_at(problem_, kind, row, col)];
                    on_trial_ = {row, col};
                }
            }
        }
        if (fewest > size_) return false;
        is_trying_ = true;
        tried_[on_trial_.row] |= bit(on_trial_.col);
        before_trial_ = notes_;
        place(on_trial_);
        return true;
    }

    constexpr square end_trial() {
        notes_ = before_trial_;
        is_trying_ = false;
        return on_trial_;
    }

    constexpr void decide(deduction_rule rule, unit_set one, square at) {
        for (int row = 0; row < size_; ++row) answer_.squares_[row] = row == at.row ? bit(at.col) : 0;
        if (rule == deduction_rule::last_square) place(at);
        take(rule, one);
    }

    constexpr void confine(unit_set units, unit_set enclosing) {
        for (int row = 0; row < size_; ++row) answer_.squares_[row] = open_in(enclosing, row) & ~open_in(units, row);
        take(deduction_rule::confinement, units, enclosing);
    }

    // Crosses out the squares of the answer. Then the harder rules begin afresh. The steps within a trial are not told.
    constexpr void take(deduction_rule rule, unit_set units, unit_set enclosing = {}) {
        if (rule != deduction_rule::last_square) flip(answer_.squares_, -1);
        visits_ += 3 * size_;
        if (is_trying_) return;
        answer_.rule_ = rule;
        answer_.units_ = units;
        answer_.enclosing_ = enclosing;
        hardest_ = greater(hardest_, answer_.grade());
        found_ = true;
        pairs_compared_ = 0;
        group_ = {};
        for (int row = 0; row < size_; ++row) tried_[row] = 0;
    }

    using solver<Step>::answer_;  // the latest step
    puzzle problem_;
    int size_ = problem_.size();
    int kinds_ = problem_.has_regions() ? 3 : 2;
    difficulty ceiling_ = difficulty::hard;
    difficulty hardest_ = difficulty::easy;
    notes notes_;
    int pairs_compared_ = 0;
    unit_set group_;  // the smallest so far
    unit_set around_group_;
    bool is_trying_ = false;
    square on_trial_;
    notes before_trial_;
    mask tried_[room]{};
    int visits_ = 0;  // to squares and rows, in this step
    bool found_ = false;
};

}  // namespace constboard::queens::detail
