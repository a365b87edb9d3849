#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include <constboard/parallel.hpp>

#include "saved_sweeps.hpp"
#include "support/catch.hpp"

namespace knights = constboard::knights;
namespace queens = constboard::queens;
using constboard::limits;
using constboard::parallel;
using constboard::progress;
using constboard::shard;

TEST_CASE("threads give the same counts") {
    const parallel how{.threads = GENERATE(0, 1, 2, 5)};
    const queens::puzzle problem = GENERATE(
        queens::puzzle{0}, queens::puzzle{1}, queens::puzzle{3}, queens::puzzle{12}, queens::puzzle{13},
        queens::puzzle{9}.without({4, 4}), queens::puzzle{8}.with({0, 0}), queens::puzzle{8}.with({0, 0}).with({0, 1}));
    CHECK(queens::count(problem, how) == queens::count(problem));
    CHECK(queens::count(problem, shard{1, 3}, how) == queens::count(problem, shard{1, 3}));
    CHECK(queens::count_fundamental(problem, how) == queens::count_fundamental(problem));
}

TEST_CASE("progress rises from nothing to all, on the calling thread") {
    std::vector<std::uint64_t> seen;
    progress last;
    bool elsewhere = false;
    const auto watch = [&, caller = std::this_thread::get_id()](progress now) {
        seen.push_back(now.done);
        last = now;
        elsewhere = elsewhere || std::this_thread::get_id() != caller;
    };
    CHECK(queens::count(13, parallel{.threads = GENERATE(1, 3), .on_progress = watch}) == 73712);
    REQUIRE(seen.size() >= 2);
    CHECK(seen.front() == 0);
    CHECK(std::adjacent_find(seen.begin(), seen.end(), std::greater_equal{}) == seen.end());
    CHECK(last.done == last.total);
    CHECK(last.fraction() == 1.0);
    CHECK_FALSE(elsewhere);
}

TEST_CASE("an exception from the callback stops the threads and reaches the caller") {
    const auto complain = [](progress now) {
        if (now.done != 0) throw std::runtime_error("enough");
    };
    CHECK_THROWS_AS(queens::count(20, parallel{.threads = 3, .on_progress = complain}), std::runtime_error);
}

TEST_CASE("limits and bad arguments hold on threads") {
    const parallel two{.threads = 2};
    CHECK_FAILS_WITH(queens::count(20, two, limits{.work = 1000}), "limits::work");
    CHECK(queens::try_count(12, two, limits{.work = 1000}).status() == constboard::status::gave_up);
    CHECK(queens::count(13, two, limits{.memory = 250'000}) == 73712);
    CHECK_FAILS_WITH(queens::count(13, two, limits{.memory = 90'000}), "limits::memory");
    CHECK_FAILS_WITH(queens::count(8, parallel{.threads = -1}), "threads = -1");
    CHECK_FAILS_WITH(queens::count(8, shard{3, 2}, two), "index = 3");
    CHECK_FAILS_WITH(queens::count(29, two), "limit = 28");
}

TEST_CASE("threads give the same counts of tours") {
    const parallel how{.threads = GENERATE(1, 3)};
    CHECK(knights::count(knights::puzzle{6, 8}.closed(), how) == 55488142);
    CHECK(knights::count(knights::puzzle{3, 4}, how) == 16);
    CHECK(knights::count(knights::puzzle{7}.closed(), how) == 0);
    CHECK(knights::count_fundamental(5, how) == 112);
    const knights::puzzle strip = knights::puzzle{3, 60}.closed();
    CHECK(knights::count_wide(strip, shard{1, 3}, how) == knights::count_wide(strip, shard{1, 3}));
    CHECK_FAILS_WITH(knights::count(strip, how), "does not fit 64 bits");

    const knights::puzzle cylinder = knights::puzzle{4, 6}.wrapped(knights::wrap::cols).semi_magic();
    CHECK(knights::count(cylinder, how) == 96);
    CHECK(knights::count_fundamental(cylinder, shard{1, 2}, how) == knights::count_fundamental(cylinder, shard{1, 2}));
}

TEST_CASE("a sweep reports its progress, and keeps to its limits") {
    const knights::puzzle board = knights::puzzle{6, 8}.closed();
    std::vector<double> seen;
    const parallel how{.threads = 2, .on_progress = [&](progress now) { seen.push_back(now.fraction()); }};
    CHECK(knights::count(board, how) == 55488142);
    REQUIRE(seen.size() > 20);
    CHECK((seen.front() == 0 && seen.back() == 1));
    CHECK(std::adjacent_find(seen.begin(), seen.end(), std::greater_equal{}) == seen.end());

    CHECK(knights::try_count(board, how, {.work = 2'000'000}).status() == constboard::status::gave_up);
    CHECK_FAILS_WITH(knights::count(board, how, {.memory = 1'500'000}), "limits::memory");
    CHECK_FAILS_WITH(knights::count(8, how), "limits::memory");
    CHECK_FAILS_WITH(knights::count(board, parallel{.threads = -1}), "threads = -1");
}

TEST_CASE("a sweep resumes from wherever it was saved, and from nothing else") {
    const knights::puzzle board =
        GENERATE(knights::puzzle{6, 8}.closed(), knights::puzzle{3, 50}, knights::puzzle{5, 7}.without({0, 0}));
    std::vector<std::string> saved;
    const auto save_all = [&](const auto& save) {
        std::ostringstream out;
        save(out);
        saved.push_back(out.str());
    };
    const constboard::wide_count tours = knights::count_wide(board, parallel{.threads = 2, .on_pause = save_all});
    REQUIRE((tours > 0 && saved.size() > 10));
    double first_report = -1;
    const auto resumed = [&](const std::string& bytes, shard share = {}) {
        std::istringstream in(bytes);
        first_report = -1;
        const auto note = [&](progress now) { first_report = first_report < 0 ? now.fraction() : first_report; };
        return knights::count_wide(board, share, parallel{.threads = 1, .on_progress = note, .resume_from = &in});
    };
    for (std::size_t k = saved.size() / 2; k < saved.size(); k += 3) {
        CHECK(resumed(saved[k]) == tours);
        CHECK(first_report > 0.2);
    }
    std::string middle = saved[saved.size() / 2];
    CHECK_FAILS_WITH(resumed(middle, shard{0, 2}), "another puzzle or shard");
    CHECK_FAILS_WITH(resumed(middle.substr(0, middle.size() - 1)), "damaged");
    middle[middle.size() / 2] ^= 1;
    CHECK_FAILS_WITH(resumed(middle), "damaged");
}

TEST_CASE("a stream that cannot take a saved sweep is left bad") {
    std::stringbuf read_only(std::ios::in);
    std::ostream out(&read_only);
    const parallel how{.threads = 1, .on_pause = [&](const auto& save) { save(out); }};
    CHECK(knights::count(knights::puzzle{3, 10}.closed(), how) == 16);
    CHECK(out.bad());
}

TEST_CASE("a sweep that an earlier release saved still resumes") {
    const auto resumed = [](const knights::puzzle& board, const auto& words) {
        std::stringstream in;
        for (const std::uint32_t word : words) {
            for (int shift = 0; shift < 32; shift += 8) in.put(static_cast<char>(word >> shift));
        }
        const constboard::wide_count tours = knights::count_wide(board, parallel{.threads = 1, .resume_from = &in});
        CHECK(in.peek() == std::stringstream::traits_type::eof());
        return tours;
    };
    CHECK(resumed(knights::puzzle{3, 60}.closed(), saved_sweeps::closed_strip) ==
          constboard::wide_count::from_decimal("83842346389750721268361216"));
    CHECK(resumed(knights::puzzle{4, 7}.to({0, 0}), saved_sweeps::open_board) == 1682);
}

#ifdef __cpp_lib_jthread

TEST_CASE("a count of tours can be cancelled") {
    const knights::puzzle problem = GENERATE(knights::puzzle{7}, knights::puzzle{6, 8}.semi_magic());
    std::stop_source source;
    const auto cancel = [&](progress now) {
        if (now.done != 0) source.request_stop();
    };
    const auto counted =
        knights::try_count(problem, parallel{.threads = 2, .on_progress = cancel, .stop = source.get_token()});
    CHECK(counted.reason() == "the count was cancelled before it was complete");
}

TEST_CASE("a saved sweep is not refused for the memory that a whole one needs") {
    std::stop_source source;
    source.request_stop();
    std::istringstream unread;
    const auto counted = knights::try_count(8, parallel{.stop = source.get_token(), .resume_from = &unread});
    CHECK(counted.reason() == "the count was cancelled before it was complete");
}

TEST_CASE("a cancelled count has no value") {
    std::stop_source source;
    const auto cancel = [&](progress now) {
        if (now.done != 0) source.request_stop();
    };
    const parallel how{.threads = GENERATE(1, 2), .on_progress = cancel, .stop = source.get_token()};
    const auto counted = queens::try_count(20, how);
    CHECK(counted.status() == constboard::status::gave_up);
    CHECK(counted.reason() == "the count was cancelled before it was complete");
    CHECK_FAILS_WITH(queens::count(8, how), "cancelled");
    CHECK_FAILS_WITH(queens::count_fundamental(8, how), "cancelled");
}

TEST_CASE("another thread can cancel a part that would never end") {
    std::stop_source source;
    std::jthread canceller;
    const auto start_canceller = [&](progress /*unused*/) {
        canceller = std::jthread([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            source.request_stop();
        });
    };
    const parallel how{.threads = 2, .on_progress = start_canceller, .stop = source.get_token()};
    CHECK_FALSE(queens::try_count(queens::puzzle{40}.without({0, 0}), how));
}

#endif
