// Tables that the compiler makes, in the constant memory of a GPU.
#include <constboard/graphs.hpp>
#include <constboard/knights.hpp>
#include <constboard/queens.hpp>
#include <constboard/text.hpp>

using namespace constboard;

constexpr auto& boards = queens::solutions_v<8>;
constexpr auto closed = knights::puzzle{8}.closed();  // nvcc garbles a puzzle that is built in a template argument
constexpr auto tour = *knights::solve_v<closed>;
static_assert(queens::count_v<10> == 724 && knights::require_valid<tour>);

// nvcc does not wrap the default of a function template's `argument` parameter.
constexpr graphs::puzzle triangle{3, {{0, 1}, {1, 2}, {2, 0}}};
static_assert(queens::solve<8>() && knights::solve<closed>() && graphs::solve<triangle>());

// nvcc cannot evaluate a range-based `for` that has an init-statement, and these are full of loops that could use one.
constexpr int grid[3][4]{{1, 4, 7, 10}, {12, 9, 2, 5}, {3, 6, 11, 8}};
constexpr const char* rows[]{".Q..", "...Q", "Q...", "..Q."};
static_assert(knights::verify(grid) && queens::verify(rows));
static_assert(queens::parse_all_v<"[1, 3, 0, 2]\n[2, 0, 3, 1]">[1] == queens::solutions_v<4>[1]);
static_assert(queens::make_region_puzzle_v<5, 1>->has_regions());

// A kernel reads plain arrays: the library's functions are for the host.
__constant__ unsigned char columns[92][8];
static_assert(sizeof columns == sizeof boards);

cudaError_t upload() { return cudaMemcpyToSymbol(columns, boards.data(), sizeof columns); }

// Or a table is there from the start.
struct steps {
    int of_square[64];
};

constexpr steps numbered() {
    steps made{};
    for (int step = 0; step < 64; ++step) made.of_square[8 * tour[step].row + tour[step].col] = step + 1;
    return made;
}

__constant__ steps numbers = numbered();

__global__ void look_up(int* out) { out[threadIdx.x] = numbers.of_square[columns[threadIdx.x][0]]; }

std::uint64_t count_on_the_host(int size) { return queens::count(size) + knights::count(size); }
