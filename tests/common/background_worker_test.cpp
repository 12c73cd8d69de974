#include "common/platform/thread.hpp"

#include <gtest/gtest.h>

#include <mutex>

namespace buckshot {
namespace {

TEST(BackgroundWorker, RunsTasksInOrderWithoutHoldingUpItsCaller) {
    std::mutex gate;
    std::string ran;
    std::string reported;
    BackgroundWorker worker;
    {
        const std::scoped_lock closed(gate);
        for (const char name : {'a', 'b'}) {
            worker.post(
                [&, name] {
                    const std::scoped_lock passed(gate);
                    ran += name;
                },
                [&, name] { reported += name; });
        }
        worker.poll();
        EXPECT_EQ(ran + reported, "");
    }
    worker.finish();
    EXPECT_EQ(ran + reported, "abab");
}

TEST(BackgroundWorker, HandsATasksExceptionToItsCaller) {
    BackgroundWorker worker;
    worker.post([] { throw std::range_error("disk"); });
    EXPECT_THROW(worker.finish(), std::range_error);
}

} // namespace
} // namespace buckshot
