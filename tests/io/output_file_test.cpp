#include "io/output_file.hpp"

#include <gtest/gtest.h>

#include "gridwright/error.hpp"
#include "support/scratch.hpp"

namespace gridwright::io {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;
using testing::read_file;

TEST(OutputFile, KeepsTheOldFileUntilCommitted) {
    testing::Scratch scratch;
    const std::string path = scratch.write("out", "old");
    OutputFile file(path);
    file.write("new");
    EXPECT_EQ(read_file(path), "old");
    file.commit();
    EXPECT_EQ(read_file(path), "new");
    EXPECT_EQ(scratch.names(), Names{"out"});
}

TEST(OutputFile, LeavesNothingIfNotCommitted) {
    const testing::Scratch scratch;
    OutputFile(scratch.path("out")).write("new");
    EXPECT_EQ(scratch.names(), Names{});
}

TEST(OutputFile, HasNoNameWhileItIsWritten) {
    const testing::Scratch scratch;
    OutputFile file(scratch.path("out"));
    file.write("new");
    EXPECT_EQ(scratch.names(), Names{});
}

TEST(OutputFile, IsKeptAsANewFileWithoutReplacingAny) {
    testing::Scratch scratch;
    OutputFile file(scratch.write("out", "old"));
    file.write("new");
    EXPECT_EQ(file.keep_as_new(scratch.write("other", "taken")), scratch.path("other-2"));
    EXPECT_EQ(read_file(scratch.path("out")), "old");
    EXPECT_EQ(read_file(scratch.path("other")), "taken");
    EXPECT_EQ(read_file(scratch.path("other-2")), "new");
}

TEST(OutputFile, WritesThroughADanglingLink) {
    const testing::Scratch scratch;
    fs::create_symlink("second", scratch.path("first"));
    fs::create_symlink("target", scratch.path("second"));
    write_file(scratch.path("first"), "new");
    EXPECT_TRUE(fs::is_symlink(scratch.path("first")));
    EXPECT_EQ(read_file(scratch.path("target")), "new");
    fs::create_symlink("loop", scratch.path("loop"));
    EXPECT_THROW(write_file(scratch.path("loop"), "new"), Error);
}

TEST(OutputFile, KeepsLinksAndPermissions) {
    testing::Scratch scratch;
    const std::string target = scratch.write("target", "old");
    const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(target, private_file);
    fs::create_symlink(target, scratch.path("link"));
    write_file(scratch.path("link"), "new");
    EXPECT_TRUE(fs::is_symlink(scratch.path("link")));
    EXPECT_EQ(read_file(target), "new");
    EXPECT_EQ(fs::status(target).permissions(), private_file);
}

TEST(OutputFile, ReportsFailures) {
    const testing::Scratch scratch;
    EXPECT_THROW(write_file(scratch.path("absent/out"), "new"), Error);
    EXPECT_THROW(write_file(scratch.path(""), "new"), Error);
}

}  // namespace
}  // namespace gridwright::io
