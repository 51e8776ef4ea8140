#include "gridwright/nonogram/from_image.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "commands/commands.hpp"
#include "commands/inputs.hpp"
#include "commands/nonogram/puzzle_options.hpp"
#include "commands/nonogram/repairing.hpp"
#include "commands/options.hpp"
#include "commands/page_options.hpp"
#include "image/read.hpp"
#include "nonogram/clues.hpp"

namespace gridwright::commands {
namespace {

/// One input file.
class PictureTask final : public Task {
public:
    using Answer = std::function<void(std::size_t index, Report&)>;

    PictureTask(std::size_t& next, std::size_t count, const Answer& answer)
        : next_(next), count_(count), answer_(answer) {}

    bool read(Report& report) override {
        index_ = next_++;
        report.share_done = static_cast<double>(next_) / static_cast<double>(count_);
        return index_ < count_;
    }
    void work(Report& report) override { answer_(index_, report); }

private:
    std::size_t& next_;
    std::size_t count_;
    const Answer& answer_;
    std::size_t index_ = 0;
};

class NonogramFromImage final : public Command {
public:
    Syntax syntax() override {
        std::vector<Option> options = {
            {"--size", "WxH", "In cells; 40x or x30 keeps the proportions (required)",
             [this](const std::string& text) {
                 const BoardSize size = parse_board_size(text, true);
                 options_.width = size.width;
                 options_.height = size.height;
             }},
            colours_option(options_.colours),
            {"--threshold", "N", "Fill cells darker than N, from 0 to 255 (default: choose)",
             [this](const std::string& text) {
                 options_.threshold = static_cast<int>(parse_integer(text, 0, 255));
             }},
            {"--invert", "", "Take the dark parts as the background",
             [this](const std::string&) { options_.invert = true; }},
            {"--no-invert", "", "Never do so, even if they surround the subject",
             [this](const std::string&) { options_.invert = false; }},
            {"--no-crop", "", "Keep plain margins",
             [this](const std::string&) { options_.crop = false; }},
            flag("--pad", "Add empty cells rather than stretch the picture", options_.pad)};
        std::ranges::move(repairing_.options(), std::back_inserter(options));
        return {
            .options = std::move(options),
            .input_formats = {{"png", "PNG pictures"},
                              {"jpeg", "JPEG pictures"},
                              {"pbm", "Netpbm pictures: PBM, PGM and PPM"}},
            .output_formats = with_picture_formats(nonogram_output_formats()),
            .pictures = Pictures::book,
            .timeout_help = "Stop improving a puzzle after this long",
            .seed_help = usual_seed_help,
            .reads_text = false,
            .examples = {"nonogram from-image cat.jpg --size 40x -o cat.non",
                         "nonogram from-image sprite.png --size 16x16 --colours 5",
                         "nonogram from-image logo.png --size x25 --reveal --level easy"},
        };
    }

    int run(const Settings& settings) override {
        if (options_.width == 0 && options_.height == 0) {
            throw UsageError("--size is required, as in --size 30x20 or --size 30x");
        }
        if (options_.threshold && options_.colours > 1) {
            throw UsageError("--threshold is for black and white, so not for --colours");
        }
        if (std::ranges::count(settings.inputs, "-") >
            (settings.listener->input_is_terminal ? 0 : 1)) {
            throw UsageError("name a picture file, or pipe one in");
        }
        NonogramSession session(settings);
        const bool may_be_square =
            options_.width == options_.height || std::min(options_.width, options_.height) == 0;
        repairing_.start(session, nonogram::Nonogram::random(may_be_square ? 1 : 2, 1,
                                                             {.colours = options_.colours}));
        const PictureTask::Answer answer = [&](std::size_t index, Report& report) {
            convert(session, settings.inputs[index], index + 1, report);
        };
        std::size_t next = 0;
        return session.run(
            [&] { return std::make_unique<PictureTask>(next, settings.inputs.size(), answer); }, 2);
    }

private:
    void convert(const NonogramSession& session, const std::string& input, std::uint64_t number,
                 Report& report) const {
        const std::string source = input == "-" ? "<stdin>" : input;
        const std::stop_token stop = session.limits().stop;
        try {
            nonogram::Pixelation pixelation =
                nonogram::pixelate(image::read(open_input(input, session.settings(), stop), source,
                                               session.settings().from),
                                   options_);
            explain_choices(source, pixelation, report);
            repairing_.answer(session, source, number, pixelation.picture,
                              std::move(pixelation.firmness), report);
        } catch (const Error& error) {
            report.cut_short = session.stopping();  // a stop looks like the end of the file
            if (!report.cut_short) {
                session.print_invalid(source, error.cause(), report);
            }
        }
    }

    void explain_choices(const std::string& source, const nonogram::Pixelation& pixelation,
                         Report& report) const {
        const std::size_t colours = pixelation.picture.palette().size();
        std::string text = source + ": " + nonogram::size_of(pixelation.picture) + ", ";
        text += options_.colours > 1 ? counted(std::max<std::size_t>(colours, 1), "colour")
                                     : "threshold " + std::to_string(pixelation.threshold);
        if (pixelation.inverted && !options_.invert) {
            text += ", the light parts filled";
        }
        report.say(std::move(text));
        const double stretch = std::max(pixelation.stretch, 1 / pixelation.stretch);
        if (stretch > 1.2 && options_.width != 0 && options_.height != 0 && !options_.pad) {
            report.say(source + ": note: the picture is stretched by " +
                       std::to_string(std::lround(100 * stretch) - 100) + "%; --size " +
                       std::to_string(options_.width) + "x or --pad keeps its proportions");
        }
    }

    nonogram::ImageOptions options_;
    Repairing repairing_;
};

}  // namespace

std::unique_ptr<Command> nonogram_from_image() {
    return std::make_unique<NonogramFromImage>();
}

}  // namespace gridwright::commands
