// Backtracking over a model: a puzzle as a position that says which choices are open, what position each leads to, and
// whether it is complete. The search tries the choices in order, and goes back when they run out.
//
// It is plain recursion, which the evaluators run three times as fast as a stack. To pause, each call notes its
// position and the number of its next choice as it returns. The next step takes up those frames, from the deepest.
//
// For a least cost it is branch and bound. Costs never fall along a path, so a position that costs as much as the
// best answer so far cannot lead to a better one.
#pragma once

#include "estimate.hpp"
#include "solver.hpp"

namespace constboard::detail {

// An unsigned integer of any width. std::unsigned_integral would miss those that are extensions, such as __uint128_t.
template <class Set>
concept set_of_bits =
    !std::is_class_v<Set> && !std::is_enum_v<Set> && requires(Set set) { set | 1U; } && (static_cast<Set>(-1) > Set{});

// The choices of a range that are still to try, from the one numbered `first`. A choice's number is its index.
template <class Choices>
class untried_choices {
public:
    constexpr untried_choices(Choices& open, std::size_t first) : number(first), next_(open.begin()), end_(open.end()) {
        if constexpr (requires { next_ += next_ - next_; }) {
            next_ += static_cast<decltype(next_ - next_)>(first);
        } else {
            for (; first != 0; --first) ++next_;
        }
    }

    constexpr bool empty() const { return next_ == end_; }
    constexpr decltype(auto) front() const { return *next_; }
    constexpr void pop_front() {
        ++next_;
        ++number;
    }

    std::size_t number;

private:
    decltype(std::declval<Choices&>().begin()) next_;
    decltype(std::declval<Choices&>().end()) end_;
};

// The same for a set, whose choices are numbered by their bits.
template <set_of_bits Set>
class untried_choices<Set> {
public:
    constexpr untried_choices(Set open, std::size_t first) : rest_(open) { skip(first); }

    constexpr bool empty() const { return rest_ == 0; }
    constexpr int front() const { return static_cast<int>(number); }
    constexpr void pop_front() { skip(1); }

    std::size_t number = 0;

private:
    // Drops that many bits, and then the zeros.
    constexpr void skip(std::size_t bits) {
        do {
            number += bits;
            rest_ >>= bits;
            bits = static_cast<std::size_t>(CONSTBOARD_DETAIL_LOWEST_INDEX(static_cast<mask>(rest_) | mask{1} << 63));
        } while (bits != 0 && rest_ != 0);
    }

    decltype(Set{} | mask{}) rest_;
};

template <class Model>
using choices_of = std::remove_reference_t<decltype(std::declval<const Model&>().choices())>;

template <class Model>
concept has_choices =
    set_of_bits<choices_of<Model>> || requires(choices_of<Model> open) { open.begin() == open.end(); };

template <class Model>
concept has_after = has_choices<Model> && requires(const Model& position, untried_choices<choices_of<Model>> untried) {
    { position.after(untried.front()) } -> std::same_as<Model>;
};

// What a search of a model is for.
enum class goal { list, count, least_cost };

// Stands in for a type that is not a model, so that the error which says what it lacks is the only one from here.
struct empty_model {
    constexpr unsigned choices() const { return 0; }
    constexpr empty_model after(int /*choice*/) const { return {}; }
    constexpr bool complete() const { return true; }
    constexpr int cost() const { return 0; }
};

template <goal Goal = goal::list, class Model>
constexpr auto checked_model(const Model& start) {
    constexpr bool has_complete = requires { requires std::convertible_to<decltype(start.complete()), bool>; };
    constexpr bool serves_goal = Goal != goal::least_cost || requires { start.cost() < start.cost(); };
    static_assert(has_choices<Model>, "constboard: a model needs `choices() const`: unsigned bits, or a range");
    static_assert(!has_choices<Model> || has_after<Model>,
                  "constboard: a model needs `after(choice) const`, which gives the next model");
    static_assert(has_complete, "constboard: a model needs `complete() const`, which gives a bool");
    static_assert(std::semiregular<Model>, "constboard: a model needs a default constructor, and must be copyable");
    static_assert(serves_goal, "constboard: for `minimum`, a model needs `cost() const`, which `<` compares");
    if constexpr (has_after<Model> && has_complete && std::semiregular<Model> && serves_goal) {
        return start;
    } else {
        return empty_model{};
    }
}

struct default_hints {
    static constexpr int max_depth = 100;    // the most choices on the way to an answer; calls may nest 512 deep
    static constexpr int work_per_node = 8;  // what `choices`, `after` and `complete` cost together
};

template <class Model>
struct hints_of {
    template <bool IsGiven>
    using source = std::conditional_t<IsGiven, Model, default_hints>;

    static constexpr int max_depth = source<requires { Model::max_depth; }>::max_depth;
    static constexpr work work_per_node = source<requires { Model::work_per_node; }>::work_per_node;
    static_assert(max_depth >= 0 && max_depth <= 400, "constboard: a model's max_depth must be from 0 to 400");
    static_assert(work_per_node >= 1 && work_per_node <= 4000,
                  "constboard: a model's work_per_node must be from 1 to 4,000");
};

// How many choices this one stands for. A count may leave out first choices that are images of others.
template <goal Goal, class Model, class Choice>
constexpr std::uint64_t weight_of(const Model& position, const Choice& choice, int depth) {
    if constexpr (Goal == goal::count && requires { position.stands_for(choice); }) {
        if (depth == 0) return static_cast<std::uint64_t>(position.stands_for(choice));
    }
    return 1;
}

// An enumerator of every complete position, or of the first cheapest one; or else their counter.
template <class Model, goal Goal = goal::list>
class backtracker {
public:
    constexpr explicit backtracker(const Model& start) { frames_.items[0].position = start; }

    constexpr bool done() const { return depth_ < 0; }
    constexpr bool found() const { return is_bounded ? done() && total_ != 0 : found_; }
    constexpr const Model& answer() const { return answer_; }
    constexpr std::uint64_t total() const { return total_; }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        found_ = false;
        int left = nodes_per_step;
        if (!exchange_for(has_begun_, true) && frames_.items[0].position.complete())
            left = arrive(frames_.items[depth_--].position, left - 1);
        for (; left > 0 && depth_ >= 0; --left) {
            const int depth = depth_--;
            take_back(depth, observe);
            const frame from = frames_.items[depth];
            if (from.next != none) left = try_from(from.position, from.next, depth, left, observe);
        }
        return work_per_node * static_cast<work>(nodes_per_step - (found_ ? spare_ : greater(left, 0)));
    }

private:
    static constexpr std::size_t none = ~std::size_t{0};
    static constexpr int max_depth = hints_of<Model>::max_depth;
    static constexpr work work_per_node = hints_of<Model>::work_per_node;
    static constexpr int nodes_per_step = static_cast<int>(greater<work>(2048 / work_per_node, 1));
    static constexpr bool is_bounded = Goal == goal::least_cost;

    struct frame {
        Model position{};
        std::size_t next = 0;
        int shown = -1;  // the choice that an observer last saw made here, until it is taken back
    };

    // Tries the choices from the one numbered `first`. Takes and returns the nodes that the step has left.
    template <class Observer>
    constexpr int try_from(const Model& position, std::size_t first, int depth, int left, Observer observe) {
        auto&& open = position.choices();
        untried_choices<choices_of<Model>> untried(open, first);
        if (untried.empty()) return left;
        if constexpr (set_of_bits<choices_of<Model>> && sizeof(open) <= sizeof(mask) && !is_watching<Observer>) {
            if (depth != 0) return try_bits(position, mask{open} >> first << first, depth, left);
        }
        if (depth == max_depth) fail("the model goes deeper than its max_depth", {{"max_depth", max_depth}});
        for (; left != 0 && !untried.empty(); untried.pop_front()) {
            if (depth == 0) weight_ = weight_of<Goal>(position, untried.front(), depth);
            --left;
            if (weight_ == 0) continue;
            if constexpr (is_watching<Observer>)
                observe(event{event_kind::placed, {depth, frames_.items[depth].shown = saturated(untried.number)}});
            if (const Model next = position.after(untried.front()); !is_too_dear(position, next))
                left = next.complete() ? arrive(next, left) : try_from(next, 0, depth + 1, left, observe);
            if (left != 0) take_back(depth, observe);
        }
        return left != 0 ? left : pause(position, untried.empty() ? none : untried.number, depth);
    }

    // The same loop for the usual case: one word of choices, and nobody watching. The evaluators inline nothing, and
    // Clang counts braces, so it calls only the model and has none to spare.
    // NOLINTBEGIN(readability-implicit-bool-conversion,bugprone-branch-clone)
    constexpr int try_bits(const Model& position, mask untried, int depth, int left) {
        if (depth == max_depth) fail("the model goes deeper than its max_depth", {{"max_depth", max_depth}});
        for (; left && untried; untried &= untried - 1) {
            const Model next = position.after(CONSTBOARD_DETAIL_LOWEST_INDEX(untried));
            if (is_bounded && is_too_dear(position, next))
                --left;
            else if (next.complete())
                left = arrive(next, left - 1);
            else if (const auto open = next.choices())
                left = try_bits(next, open, depth + 1, left - 1);
            else
                --left;
        }
        return left ? left : pause(position, untried ? static_cast<std::size_t>(lowest_index(untried)) : none, depth);
    }
    // NOLINTEND(readability-implicit-bool-conversion,bugprone-branch-clone)

    constexpr bool is_too_dear(const Model& position, const Model& next) const {
        if constexpr (is_bounded) {
            const auto cost = next.cost();
            if (cost < position.cost()) fail("a model's cost() must never fall along a path");
            return total_ != 0 && !(cost < answer_.cost());
        } else {
            return false;
        }
    }

    // At a complete position. A list ends its step there, by leaving it no nodes.
    constexpr int arrive(const Model& position, int left) {
        total_ += weight_;
        if (Goal != goal::count) answer_ = position;
        if (Goal != goal::list) return left;
        found_ = true;
        spare_ = left;
        return 0;
    }

    constexpr int pause(const Model& position, std::size_t next, int depth) {
        frames_.items[depth].position = position;
        frames_.items[depth].next = next;
        if (depth > depth_) depth_ = depth;
        return 0;
    }

    constexpr void take_back(int depth, auto observe) {
        if constexpr (is_watching<decltype(observe)>) {
            const int shown = exchange_for(frames_.items[depth].shown, -1);
            if (shown >= 0) observe(event{event_kind::taken_back, {depth, shown}});
        }
    }

    buffer<frame, max_depth + 1> frames_;
    Model answer_{};
    int depth_ = 0;  // of the deepest frame that is waiting
    int spare_ = 0;  // the nodes that a step did not use, having found an answer
    bool has_begun_ = false;
    bool found_ = false;
    std::uint64_t weight_ = 1;  // of the first choice on the present path
    std::uint64_t total_ = 0;
};

// One of Knuth's probes (estimate.hpp).
template <goal Goal, class Model>
constexpr probe_result probe_model(Model position, random_generator& random) {
    probe_result found;
    double nodes = 1;
    for (int depth = 0; !position.complete(); ++depth) {
        auto&& open = position.choices();
        int width = 0;
        std::size_t picked = 0;
        found.cost += 2 + hints_of<Model>::work_per_node;
        for (untried_choices<choices_of<Model>> untried(open, 0); !untried.empty(); untried.pop_front()) {
            found.cost += 2;
            if (found.cost > slice_work / 8) return found;
            if (weight_of<Goal>(position, untried.front(), depth) == 0) continue;
            if (random.below(++width) == 0) picked = untried.number;
        }
        if (width == 0 || depth == hints_of<Model>::max_depth) return found;
        nodes *= width;
        found.work_in_tree += nodes * hints_of<Model>::work_per_node;
        position = position.after(untried_choices<choices_of<Model>>(open, picked).front());
    }
    found.answers = nodes;
    return found;
}

}  // namespace constboard::detail
