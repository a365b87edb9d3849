"""A user's own problems through generic.hpp, against the plain programs with the compiler's limit lifted."""

from harness import HERE, ROOT, Bench, Command, measure, race, report

MODELS = f"-I{ROOT / 'examples/models'}"
SOLUTIONS = {11: 2680, 12: 14200}  # OEIS A000170

# The least that any search of a model can do. What it costs is the model's own three functions.
BARE_RECURSION = """
template <class Model>
constexpr int count(const Model& position, unsigned untried) {
    int total = 0;
    for (; untried; untried &= untried - 1)
        if (const Model next = position.after(__builtin_ctz(untried)); const unsigned open = next.choices())
            total += count(next, open);
        else
            total += next.complete();
    return total;
}
"""


def whole_tree_model() -> str:
    """The queens model without its mirror symmetry, so that it walks the same tree as the plain program."""
    return (ROOT / "examples/models/queens.hpp").read_text().replace("#pragma once", "").replace("stands_for", "unused")


def against_plain(compiler: str, plain: Command, ours: dict[str, Command]) -> list[tuple[object, ...]]:
    costs = race({"plain": plain, **ours}, runs=1)
    seconds = costs.pop("plain").seconds
    return [(name, compiler, c.seconds, c.megabytes, seconds, c.seconds / seconds) for name, c in costs.items()]


def run(bench: Bench) -> None:
    size = 12 if bench.slow else 11
    count = f"static_assert(generic::count_v<queens_model<{size}>{{}}> == {SOLUTIONS[size]});"
    bare = bench.scratch / "bare.cpp"
    start = f"queens_model<{size}>{{}}"
    bare_count = f"static_assert(count({start}, {start}.choices()) == {SOLUTIONS[size]});"
    bare.write_text(whole_tree_model() + BARE_RECURSION + bare_count)
    rook = HERE / "programs/rook_table.cpp"
    rows = []
    for compiler in bench.compilers:
        mirrored = bench.snippet(compiler, "generic.hpp", f'#include "queens.hpp"\n{count}', MODELS)
        whole = bench.snippet(compiler, "generic.hpp", whole_tree_model() + count)
        models = {
            f"the queens model, N = {size}": mirrored,
            "the same without `stands_for`": whole,
            "that by bare recursion, with no library": bench.compilation(compiler, bare, bench.lifted_limit(compiler)),
        }
        rows += against_plain(compiler, bench.constexpr_baseline(compiler, size), models)
        plain_rook = bench.compilation(compiler, rook, "-DPLAIN", bench.lifted_limit(compiler))
        rows += against_plain(compiler, plain_rook, {"a rook's attacks by `join_v`": bench.compilation(compiler, rook)})
    report("Problems of one's own", ("Problem", "Compiler", "Seconds", "MB", "Plain", "Times as long"), rows)

    cover = '#include "covering.hpp"\nstatic_assert(generic::minimum_v<covering_model{}>->cost() == 5);'
    costs = {compiler: measure(bench.snippet(compiler, "generic.hpp", cover, MODELS)) for compiler in bench.compilers}
    rows = [(compiler, cost.seconds, cost.megabytes) for compiler, cost in costs.items()]
    report("The fewest queens that cover 8 x 8, by `minimum_v`", ("Compiler", "Seconds", "MB"), rows)
