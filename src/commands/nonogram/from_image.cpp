#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "commands/inputs.hpp"
#include "commands/nonogram/repair.hpp"
#include "core/utf8.hpp"
#include "gridwright/image.hpp"
#include "gridwright/nonogram/from_image.hpp"

namespace gridwright::commands {
namespace {

struct ImageRequest {
    nonogram::ImageOptions image;
    nonogram::RepairOptions repair;
};

bool is_in_colour(const nonogram::ImageOptions& options) noexcept {
    return options.colours > 1 || options.palette.size() > 1;
}

/// `WxH+X+Y`, as ImageMagick and X11 write a rectangle.
nonogram::Area parse_area(std::string_view text) {
    std::array<int, 4> numbers = {};
    std::string_view rest = text;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::size_t end = index < 3 ? rest.find(index == 0 ? 'x' : '+') : rest.size();
        refuse_if(end == std::string_view::npos,
                  core::format("expected a size and a place, as in 200x150+40+0, not '{}'", text));
        numbers[index] =
            static_cast<int>(parse_integer(rest.substr(0, end), index < 2 ? 1 : 0, max_pixels));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return {.left = numbers[2], .top = numbers[3], .width = numbers[0], .height = numbers[1]};
}

std::vector<std::string> parse_palette(std::string_view text) {
    std::vector<std::string> colours;
    for (const auto colour : std::views::split(text, ',')) {
        colours.emplace_back(colour.begin(), colour.end());
    }
    refuse_if(colours.empty(), "expected colours with commas between them, as in black,red,#fc0");
    return colours;
}

void explain_choices(const Reply& reply, const nonogram::ImageOptions& options,
                     const nonogram::Pixelation& pixelation) {
    const nonogram::Nonogram& picture = pixelation.picture;
    reply.say(
        core::format("{}x{}, {}{}", picture.width(), picture.height(),
                     is_in_colour(options)
                         ? counted(std::max<std::size_t>(picture.palette().size(), 1), "colour")
                     : options.style == nonogram::Style::tone
                         ? core::format("threshold {}", pixelation.threshold)
                         : std::string(to_string(options.style)),
                     pixelation.inverted && !options.invert ? ", the light parts filled" : ""));
    const double stretch = std::max(pixelation.stretch, 1 / pixelation.stretch);
    if (stretch > 1.2 && options.width != 0 && options.height != 0 && !options.pad &&
        !options.fit) {
        reply.say(core::format(
            "note: the picture is stretched by {}%; --size {}x or --pad keeps its proportions",
            std::lround(100 * stretch) - 100, options.width));
    }
}

/// One input file.
class PictureTask final : public Task {
public:
    PictureTask(NonogramSession& session, const ImageRequest& request, std::size_t& started)
        : session_(session), request_(request), started_(started) {}

    bool read(Report& report) override {
        const std::size_t count = session_.settings().inputs.size();
        number_ = ++started_;
        report.share_done = static_cast<double>(number_) / static_cast<double>(count);
        return number_ <= count;
    }

    void work(Report& report) override {
        const Settings& settings = session_.settings();
        const std::string& input = settings.inputs[number_ - 1];
        const std::string source = input == "-" ? "<stdin>" : input;
        try {
            nonogram::Pixelation pixelation = nonogram::pixelate(
                image::load(open_input(input, settings, session_.limits().stop), settings.from),
                request_.image);
            const NonogramItem item =
                NonogramItem::made(session_, report, source, pixelation.picture, number_);
            explain_choices(item, request_.image, pixelation);
            nonogram::RepairOptions options = request_.repair;
            options.firmness = std::move(pixelation.firmness);
            write_repaired(item, options);
        } catch (const Error& error) {
            report.cut_short = session_.stopping();  // a stop looks like the end of the file
            Reply{session_, report, source}.reject(Error(error.cause()));
        }
    }

private:
    NonogramSession& session_;
    const ImageRequest& request_;
    std::size_t& started_;
    std::size_t number_ = 0;
};

int convert_pictures(const Settings& settings, ImageRequest& request) {
    const nonogram::ImageOptions& image = request.image;
    refuse_if(image.width == 0 && image.height == 0,
              "--size is required, as in --size 30x20 or --size 30x");
    refuse_if(image.threshold && image.colours > 1,
              "--threshold is for black and white, so not for --colours");
    try {
        nonogram::check(image);
    } catch (const Error& error) {
        throw UsageError(error.cause());
    }
    refuse_if(
        std::ranges::count(settings.inputs, "-") > (settings.listener->input_is_terminal ? 0 : 1),
        "name a picture file, or pipe one in");
    NonogramSession session(settings);
    const bool may_be_square =
        image.width == image.height || std::min(image.width, image.height) == 0;
    start_repairs(session, request.repair,
                  nonogram::Nonogram::random(may_be_square ? 1 : 2, 1,
                                             {.colours = is_in_colour(image) ? 2 : 1}));
    std::size_t started = 0;
    return session.run([&] { return std::make_unique<PictureTask>(session, request, started); }, 2);
}

}  // namespace

Command nonogram_from_image(Settings& settings) {
    const auto own = std::make_shared<ImageRequest>();
    nonogram::ImageOptions& image = own->image;
    std::vector<Option> options = {
        {"--size", "WxH", "In cells; 40x or x30 keeps the proportions (required)",
         [&image](const std::string& text) {
             std::tie(image.width, image.height) = parse_board_size(text, true);
         }},
        flag("--fit", "Keep the proportions, within the size", image.fit),
        {"--crop", "WxH+X+Y", "Use only so many pixels, from X across and Y down",
         [&image](const std::string& text) { image.area = parse_area(text); }},
        enum_option("--style", "In black and white: tone (default), outline or silhouette",
                    image.style, nonogram::style_count),
        {"--title", "TEXT", "Name the puzzle, and head each page",
         [&](const std::string& text) {
             refuse_if(!core::is_utf8(text), "the text is not UTF-8");
             settings.pages.title = image.title = text;
         }},
        colours_option(image.colours),
        {"--palette", "COLOURS", "Use only these, as in black,red,#fc0",
         [&image](const std::string& text) { image.palette = parse_palette(text); }},
        number_option("--threshold", "N",
                      "Fill cells darker than N, from 0 to 255 (default: choose)", image.threshold,
                      0, 255),
        {"--invert", "", "Take the dark parts as the background",
         [&image](const std::string&) { image.invert = true; }},
        {"--no-invert", "", "Never do so, even if they surround the subject",
         [&image](const std::string&) { image.invert = false; }},
        {"--no-crop", "", "Keep plain margins",
         [&image](const std::string&) { image.crop = false; }},
        flag("--pad", "Add empty cells rather than stretch the picture", image.pad)};
    std::ranges::move(repair_options(own->repair), std::back_inserter(options));
    return {
        .options = std::move(options),
        .input_formats = {{"png", "PNG pictures"},
                          {"jpeg", "JPEG pictures"},
                          {"pbm", "Netpbm pictures: PBM, PGM and PPM"}},
        .output_formats = nonogram_output_formats(),
        .pictures = Pictures::book,
        .timeout_help = "Stop improving a puzzle after this long",
        .seed_help = usual_seed_help,
        .reads_text = false,
        .examples = {"nonogram from-image cat.jpg --size 40x -o cat.non",
                     "nonogram from-image sprite.png --size 16x16 --colours 5",
                     "nonogram from-image logo.png --size x25 --reveal --level easy"},
        .run = [&settings, own] { return convert_pictures(settings, *own); },
    };
}

}  // namespace gridwright::commands
