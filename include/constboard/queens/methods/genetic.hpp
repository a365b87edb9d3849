// A genetic algorithm. The first generation is random. Each later one begins with the best few of the one before, the
// elite, and is filled with children: two parents win a tournament each, are crossed, and the child may mutate. The
// search ends with the first generation that has a member without conflicts.
//
// A member is a list of columns, and always a permutation, so only diagonals can conflict. Crossover and mutation work
// by swapping two genes, which keeps it one, and never touch a given queen.
//
// A child may mutate more than once, and one that only equals the elite replaces it. So the population keeps drifting,
// and does not stay in a local minimum.
#pragma once

#include "../../support/random.hpp"
#include "conflicts.hpp"

namespace constboard::queens {
namespace detail {

template <class Placement, int Population, class Method>
class genetic_search : public solver<Placement> {
public:
    constexpr genetic_search(const puzzle& problem, const Method& parameters)
        : parameters_(parameters), rules_(problem) {
        if (parameters.generations == Method::by_size)
            parameters_.generations = lesser(20 * size_ * size_, 2000 * size_);
        if (!problem.has_standard_rules()) this->give_up("genetic cannot honour a torus, superqueens or regions");
        if (const char* reason = infeasibility(problem)) this->refute(reason);
        if (size_ != problem.size()) this->give_up("genetic takes boards of up to 1000 x 1000");
    }

    // Adds one member to the generation that is being made.
    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        const int child = first_slot(generation_) + born_;
        const bool is_kept = generation_ != 0 && born_ < parameters_.elites;
        if (generation_ == 0) {
            shuffle(genes_of(child));
        } else {
            const gene* parent = genes_of(is_kept ? next_elite() : tournament_winner());
            for (int row = 0, first = child * size_; row < size_; ++row) genes_.items[first + row] = parent[row];
            if (!is_kept) vary(genes_of(child));
        }
        const int conflicts = conflicts_.items[child] = conflicts_in(genes_of(child));
        total_conflicts_ += conflicts;
        if (born_ == 0 || conflicts < conflicts_.items[best_]) best_ = child;
        if (++born_ == parameters_.population) end_generation(observe);
        const int used = 6 + 3 * size_ / 2 + (is_kept ? parameters_.population / 4 : parameters_.tournament);
        return static_cast<work>(used);
    }

    // For whoever is watching: the best member so far of the generation that the last step added to.
    constexpr Placement best_member() const {
        Placement best(rules_.problem);
        for (int row = 0; row < size_; ++row)
            best.columns.items[row] = static_cast<typename Placement::stored_type>(genes_.items[best_ * size_ + row]);
        return best;
    }

private:
    using gene = std::uint16_t;
    static constexpr int extent = Placement::extent <= Method::largest_size ? Placement::extent : 0;
    static constexpr std::int64_t members = extent_from(Population, 2 * Population);
    static constexpr int repeat_mutation_percent = 25;

    // The generations take turns in the two halves of the storage.
    constexpr int first_slot(int generation) const { return generation % 2 * parameters_.population; }
    constexpr gene* genes_of(int slot) { return genes_.items + slot * size_; }
    constexpr bool chance(int percent) { return random_.below(100) < percent; }

    constexpr void shuffle(gene* child) {
        for (int row = 0; row < size_; ++row) child[row] = static_cast<gene>(rules_.first_column(row));
        for (int queen = 1; queen < rules_.free_queens; ++queen) swap_queens(child, queen, random_.below(queen + 1));
    }

    constexpr void vary(gene* child) {
        if (chance(parameters_.crossover_percent)) cross(child, genes_of(tournament_winner()));
        const int queens = rules_.free_queens;
        for (int percent = parameters_.mutation_percent; chance(percent); percent = repeat_mutation_percent) {
            if (queens < 2) continue;
            const int mutant = random_.below(queens);
            swap_queens(child, mutant, (mutant + 1 + random_.below(queens - 1)) % queens);
        }
    }

    constexpr void swap_queens(auto* child, int one, int other) const {
        child[rules_.row_of(one)] = exchange_for(child[rules_.row_of(other)], child[rules_.row_of(one)]);
    }

    // Goldberg and Lingle's partially mapped crossover: the child takes a run of rows from its other parent. Each
    // column that it takes leaves a row vacant, and the column that it gives up goes there.
    constexpr void cross(gene* child, const gene* parent) {
        for (int row = 0; row < size_; ++row) row_with_.items[child[row]] = row;
        const int one_end = random_.below(size_);
        const int other_end = random_.below(size_);
        for (int row = lesser(one_end, other_end), last = greater(one_end, other_end); row <= last; ++row) {
            const int vacated = row_with_.items[parent[row]];
            child[vacated] = child[row];
            row_with_.items[child[row]] = vacated;
            child[row] = parent[row];
        }
    }

    // The fitness: fewer is better, and 0 is a solution.
    constexpr int conflicts_in(const gene* member) {
        for (int row = 0; row < size_; ++row) lines_.add(row, member[row]);
        auto found = static_cast<int>(lines_.pairs);
        for (int row = 0; row < size_; ++row) lines_.remove(row, member[row]);
        for (int row = 0; rules_.problem.blocked.size != 0 && row < size_; ++row)
            found += has_bit(rules_.problem.blocked.rows[row], member[row]) ? 1 : 0;
        return found;
    }

    constexpr int tournament_winner() {
        const int parents = first_slot(generation_ - 1);
        int winner = parents + random_.below(parameters_.population);
        for (int round = 1; round < parameters_.tournament; ++round) {
            const int rival = parents + random_.below(parameters_.population);
            if (conflicts_.items[rival] < conflicts_.items[winner]) winner = rival;
        }
        return winner;
    }

    // The best parent not yet kept. Among equals it is the last born.
    constexpr int next_elite() {
        const int parents = first_slot(generation_ - 1);
        const int* conflicts = conflicts_.items + parents;
        int best = -1;
        for (int rival = 0; rival < parameters_.population; ++rival) {
            if (born_ == 0) is_elite_.items[rival] = false;
            if (!is_elite_.items[rival] && (best < 0 || conflicts[rival] <= conflicts[best])) best = rival;
        }
        is_elite_.items[best] = true;
        return parents + best;
    }

    constexpr void end_generation(auto observe) {
        const int fewest = conflicts_.items[best_];
        if constexpr (is_watching<decltype(observe)>)
            observe(event{event_kind::generation, {}, {}, generation_, fewest, total_conflicts_, born_});
        if (fewest == 0) {
            this->answer_ = best_member();
            for (int row = 0; row < size_; ++row) tell(observe, event_kind::placed, {row, this->answer_[row]});
            return this->succeed();
        }
        if (generation_++ == parameters_.generations) this->give_up("no generation had a member without conflicts");
        born_ = 0;
        total_conflicts_ = 0;
    }

    Method parameters_;
    local_constraints rules_;
    int size_ = rules_.problem.size() <= Method::largest_size ? rules_.problem.size() : 0;
    int generation_ = 0;
    int born_ = 0;
    int best_ = 0;
    std::int64_t total_conflicts_ = 0;
    random_generator random_{parameters_.seed};
    buffer<int, extent> row_with_{size_};  // for a crossover: the child's row for each column
    line_counts<extent, int> lines_{size_};
    buffer<gene, extent_from(members, members* extent + 1)> genes_{2 * parameters_.population * size_ + 1};
    buffer<int, members> conflicts_{2 * parameters_.population};
    buffer<bool, Population> is_elite_{parameters_.population};
};

}  // namespace detail

// Breeds permutations. Its parameters are integers because Clang 14 takes no floating point in a template argument.
struct genetic {
    static constexpr int by_size = -1;
    static constexpr int largest_size = 1000;
    static constexpr int largest_population = 10'000;

    std::uint64_t seed = 0;
    int population = 32;
    int generations = by_size;  // bred after the first, before giving up
    int tournament = 3;         // a parent is the best of this many members, drawn at random
    int crossover_percent = 50;
    int mutation_percent = 90;
    int elites = 1;

    template <class Placement, int Population = dynamic>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        require_valid_parameters();
        return detail::genetic_search<Placement, Population, genetic>(problem, *this);
    }

    template <class Placement, puzzle Problem, auto Self>
    static constexpr auto start_fixed() {
        return Self.template start<Placement, Self.population>(Problem);
    }

    // Two generations of two bytes a gene, and the counts for one board.
    [[nodiscard]] constexpr std::uint64_t memory(const puzzle& problem) const {
        require_valid_parameters();
        const auto size = static_cast<std::uint64_t>(problem.size());
        return static_cast<std::uint64_t>(population) * (4 * size + 9) + 28 * size;
    }

private:
    constexpr void require_valid_parameters() const {
        using detail::require;
        require(population >= 1 && population <= largest_population, "genetic: the population must be from 1 to 10,000",
                {{"population", population}});
        require(generations >= by_size, "genetic: generations must be 0 or more, or genetic::by_size",
                {{"generations", generations}});
        require(tournament >= 1 && tournament <= 1000, "genetic: a tournament must have from 1 to 1,000 entrants",
                {{"tournament", tournament}});
        require(crossover_percent >= 0 && crossover_percent <= 100 && mutation_percent >= 0 && mutation_percent <= 100,
                "genetic: a percentage must be from 0 to 100",
                {{"crossover_percent", crossover_percent}, {"mutation_percent", mutation_percent}});
        require(elites >= 0 && elites <= population, "genetic: the elites must be from 0 to the whole population",
                {{"elites", elites}, {"population", population}});
    }

    friend constexpr void print_to(auto& out, const genetic& self) {
        out.append_record("genetic", ".seed", self.seed, ".population", self.population, ".generations",
                          self.generations, ".tournament", self.tournament, ".crossover_percent",
                          self.crossover_percent, ".mutation_percent", self.mutation_percent, ".elites", self.elites);
    }
};

}  // namespace constboard::queens
