#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "commands/command.hpp"
#include "commands/console.hpp"
#include "commands/pages.hpp"
#include "commands/terminal.hpp"
#include "io/output_file.hpp"

namespace gridwright::commands {

/// Where results go: the listener, or a file that is left as it was until `commit`.
class Output {
public:
    /// `settings` must outlive it.
    /// Throws UsageError if it is also an input, and Error if it cannot be written.
    Output(const Settings& settings, Console& console);

    [[nodiscard]] const Terminal& terminal() const noexcept { return terminal_; }
    [[nodiscard]] bool replaces_a_file() const noexcept { return replaces_a_file_; }
    /// Whether it is a file of its own, which gets its name at `commit`.
    [[nodiscard]] bool is_file() const noexcept { return file_ && !file_->is_written_in_place(); }

    /// Throws Error if so many results could not be written.
    void expect(std::uint64_t result_count) const;
    /// Takes whole lines.
    void write(std::string_view lines);
    /// In a picture format, turns all the results into pages. It comes before `commit`.
    void draw_pictures(const std::stop_token& stop);
    void commit();
    /// Keeps what was written as a new file beside the old, and returns its name if there is one.
    std::optional<std::string> keep_partial();

private:
    void write_bytes(std::string_view bytes);

    Console& console_;
    std::string path_;
    std::optional<io::OutputFile> file_;
    Terminal terminal_;
    bool replaces_a_file_ = false;
    /// Takes the results of a picture format until they are drawn.
    std::unique_ptr<PageOutput> pages_;
    bool has_pictures_ = false;
};

/// Sets `settings.to` if no option did. Throws UsageError if the output's extension names a format
/// that the command cannot write.
void choose_output_format(Settings& settings, const Command& command);

/// For results whose format is settled. Throws Error if the output's extension names another.
void check_output_name(const Settings& settings);

}  // namespace gridwright::commands
