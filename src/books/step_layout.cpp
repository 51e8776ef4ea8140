#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include "books/layout.hpp"
#include "core/format.hpp"

namespace gridwright::draw {
namespace {

/// The most of the width that a figure takes when words stand beside it.
constexpr double figure_share = 0.56;
constexpr double picture_margin = 12;
constexpr double endless = 1e9;

using Drawings = std::vector<std::function<void(Scene&)>>;

void draw_all(const Drawings& drawings, Scene& scene) {
    for (const auto& drawing : drawings) {
        drawing(scene);
    }
}

constexpr std::size_t most_in_a_key_row = 4;
/// In units of the type's size.
constexpr double key_row_height = 1.9;

std::size_t rows_of(const Key& key) {
    return (key.size() + most_in_a_key_row - 1) / most_in_a_key_row;
}

double key_height(const Key& key, double type_size) {
    return key.empty() ? 0 : (0.7 + key_row_height * static_cast<double>(rows_of(key))) * type_size;
}

/// It ends at the bottom of `room`.
void draw_key_row(Scene& scene, std::span<const KeyEntry> key, Box room, double type_size) {
    constexpr double sign = 1.7;  // these are in units of the type's size
    constexpr double before_words = 2.2;
    constexpr double between = 1.5;
    double length = -between;
    for (const KeyEntry& entry : key) {
        length += before_words + text_width(entry.meaning, {.size = 1}) + between;
    }
    const Font font = {.size = std::min(0.82 * type_size, room.width / length), .colour = grey};
    Point corner = {room.centre().x - length * font.size / 2, room.bottom() - sign * font.size};
    for (const KeyEntry& entry : key) {
        entry.draw(scene, {corner, sign * font.size});
        corner.x += before_words * font.size;
        scene.write_level({corner.x, corner.y + sign * font.size / 2}, entry.meaning, font);
        corner.x += text_width(entry.meaning, font) + between * font.size;
    }
}

/// In rows of about equal length, which end at the bottom of `room`.
void draw_key(Scene& scene, const Key& key, Box room, double type_size) {
    std::span<const KeyEntry> rest = key;
    for (std::size_t rows = rows_of(key); rows > 0; --rows) {
        const std::size_t count = rest.size() / rows;
        draw_key_row(scene, rest.last(count), room, type_size);
        rest = rest.first(rest.size() - count);
        room.height -= key_row_height * type_size;
    }
}

/// Binds the words of each part in square brackets that fits a line, so that they stay together.
std::string with_brackets_bound(std::string_view text, const Font& font, double width) {
    std::string bound;
    std::size_t binding_until = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '[') {
            const std::size_t end = std::min(text.find(']', index), text.size());
            const bool fits = text_width(text.substr(index, end + 2 - index), font) <= width;
            binding_until = fits ? end : 0;
        }
        bound += text[index] == ' ' && index < binding_until ? "\u00A0" : text.substr(index, 1);
    }
    return bound;
}

/// Sets steps one under another, and starts a new page when one is full.
class Flow {
public:
    Flow(const Walkthrough& walkthrough, Box room, double type_size)
        : room_(room),
          type_size_(type_size),
          most_to_a_page_(std::min(static_cast<int>(walkthrough.steps.size()), 3)),
          y_(room.y),
          pages_(1) {
        for (const Walkthrough::Step& step : walkthrough.steps) {
            add(step);
        }
    }

    [[nodiscard]] std::vector<Drawings>& pages() noexcept { return pages_; }
    /// Where the last page's steps end.
    [[nodiscard]] double end() const noexcept { return y_; }
    /// The smallest of the cells that are hard to read.
    [[nodiscard]] std::optional<double> cramped() const noexcept { return cramped_; }

private:
    struct Line {
        double indent;
        std::string text;
    };

    [[nodiscard]] double gap() const noexcept { return 1.9 * type_size_; }
    [[nodiscard]] double leading() const noexcept { return 1.36 * type_size_; }
    [[nodiscard]] double heading_height() const noexcept { return 1.9 * type_size_; }

    /// The first `inset_lines` lines leave `inset` free on their left.
    [[nodiscard]] std::vector<Line> lines_of(std::string_view text, double inset = 0,
                                             std::size_t inset_lines = SIZE_MAX) const {
        const Font font = {.size = type_size_};
        std::vector<Line> lines;
        const auto margin = [&] { return lines.size() < inset_lines ? inset : 0; };
        while (!text.empty()) {
            const std::string_view paragraph = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(paragraph.size() + 1, text.size()));
            const auto spaces = static_cast<double>(paragraph.find_first_not_of(' '));
            const double indent = std::min(0.4 * type_size_ * spaces, (room_.width - margin()) / 3);
            const double hanging = indent > 0 ? indent + type_size_ : 0;
            const auto width = [&] { return room_.width - margin() - hanging; };
            const std::size_t first = lines.size();
            const std::string plain = plain_text(with_brackets_bound(paragraph, font, width()));
            for (std::string_view rest = plain; !rest.empty();) {
                for (std::string& line : wrap(rest, font, width())) {
                    rest.remove_prefix(line.size());
                    rest.remove_prefix(rest.starts_with(' ') ? 1 : 0);
                    lines.push_back(
                        {margin() + (lines.size() == first ? indent : hanging), std::move(line)});
                    if (lines.size() == inset_lines) {
                        break;
                    }
                }
            }
        }
        return lines;
    }

    /// The cell at which as many such figures fill a page as can have one of `clear` or more.
    [[nodiscard]] double cell_to_fill_page(const Figure& figure, double clear) const {
        for (int count = most_to_a_page_;; --count) {
            const double cell = ((room_.height + gap()) / count - gap() - 1) / figure.extent.height;
            if (cell >= clear || count == 1) {
                return cell;
            }
        }
    }

    void add(const Walkthrough::Step& step) {
        const Figure& figure = step.figure;
        const double clear = 1.15 * figure.cells.least;
        const double beside = std::min({figure_share * room_.width / figure.extent.width,
                                        cell_to_fill_page(figure, clear), figure.cells.natural});
        const bool is_strip = figure.grid.height == 1;
        if (beside >= clear && !is_strip) {
            add_beside(step, beside);
        } else {
            add_stacked(step);
        }
    }

    void add_beside(const Walkthrough::Step& step, double cell) {
        const Size size = step.figure.size_at(cell);
        const double inset = size.width + 1.7 * type_size_;
        std::vector<Line> lines = lines_of(step.text, inset);
        make_room(size.height, heading_height() + height_of(lines));
        const std::size_t page = pages_.size();
        const double figure_end = y_ + size.height;
        put(step.figure, cell);
        y_ += std::min(0.5 * cell, type_size_);
        put_heading(step.heading, room_.x + inset);
        if (y_ + height_of(lines) > room_.bottom()) {
            // Words that outrun the page take its whole width once they are past the figure.
            const double beside =
                std::min(std::ceil((figure_end + type_size_ / 2 - y_) / leading()),
                         std::floor((room_.bottom() - y_) / leading()));
            lines = lines_of(step.text, inset, static_cast<std::size_t>(std::max(beside, 0.0)));
        }
        put(lines);
        y_ = pages_.size() == page ? std::max(y_, figure_end) : y_;
    }

    void add_stacked(const Walkthrough::Step& step) {
        const Figure& figure = step.figure;
        const double cell = std::min(figure.cell_in({room_.width, room_.height - 8 * leading()}),
                                     figure.cells.natural);
        if (cell < figure.cells.least) {
            cramped_ = std::min(cramped_.value_or(cell), cell);
        }
        const std::vector<Line> lines = lines_of(step.text);
        const double height = figure.size_at(cell).height + (lines.empty() ? 0 : type_size_ / 2);
        make_room(heading_height() + height, heading_height() + height + height_of(lines));
        put_heading(step.heading, room_.x);
        put(figure, cell);
        y_ += height;
        put(lines);
    }

    [[nodiscard]] double height_of(const std::vector<Line>& lines) const noexcept {
        return static_cast<double>(lines.size()) * leading();
    }

    /// A step is split only if it is longer than a page, and never within its first `whole` points.
    void make_room(double whole, double wanted) {
        if (pages_.back().empty()) {
            return;
        }
        const double needed = wanted > room_.height ? whole : std::max(whole, wanted);
        if (y_ + gap() + needed > room_.bottom()) {
            turn_page();
            return;
        }
        pages_.back().emplace_back([rule = Box{room_.x, y_ + gap() / 2, room_.width, 0.5}](
                                       Scene& scene) { scene.fill(rule, 0xC8C8C8); });
        y_ += gap();
    }

    void turn_page() {
        pages_.emplace_back();
        y_ = room_.y;
    }

    void put(const Figure& figure, double cell) {
        const Size size = figure.size_at(cell);
        pages_.back().emplace_back([=, box = Box{room_.x, y_, size.width, size.height}](
                                       Scene& scene) { figure.draw(scene, box, cell); });
    }

    void put_line(const std::string& text, double left, const Font& font) {
        pages_.back().emplace_back([=, baseline = Point{left, y_ + font.size}](Scene& scene) {
            scene.write(baseline, text, font);
        });
    }

    void put_heading(const std::string& heading, double left) {
        put_line(heading, left,
                 shrunk_to_fit(heading, {1.15 * type_size_, true}, room_.right() - left));
        y_ += heading_height();
    }

    void put(const std::vector<Line>& lines) {
        for (const Line& line : lines) {
            if (y_ + leading() > room_.bottom()) {
                turn_page();
            }
            put_line(line.text, room_.x + line.indent, {.size = type_size_});
            y_ += leading();
        }
    }

    Box room_;
    double type_size_;
    int most_to_a_page_;
    double y_;
    std::vector<Drawings> pages_;
    std::optional<double> cramped_;
};

/// Wide enough for each figure at its natural size, with the words beside all but large ones.
double natural_width(const Walkthrough& walkthrough) {
    double widest = 0;
    for (const Walkthrough::Step& step : walkthrough.steps) {
        widest = std::max(widest, step.figure.size_at(step.figure.cells.natural).width);
    }
    return widest > 480 ? widest : std::max(widest / figure_share + 1, 480.0);
}

Scene picture_of(const Walkthrough& walkthrough, const std::string& title) {
    constexpr double type_size = 12.5;
    const double width = natural_width(walkthrough);
    const Paragraph heading = fit_paragraph(title, {.size = 18, .bold = true}, {width, 50});
    const double top = picture_margin + (heading.lines.empty() ? 0 : heading.height() + 8);
    Flow flow(walkthrough, {picture_margin, top, width, endless}, type_size);
    const double bottom = flow.end() + key_height(walkthrough.key, type_size);
    Scene scene({width + 2 * picture_margin, bottom + picture_margin});
    heading.draw(scene, {picture_margin, picture_margin});
    draw_all(flow.pages().front(), scene);
    draw_key(scene, walkthrough.key, {picture_margin, 0, width, bottom}, type_size);
    return scene;
}

void add_pages(const std::vector<Walkthrough>& walkthroughs, const Paper& paper,
               Document& document) {
    const PageFrame frame(paper, document.title);
    const double type_size = std::max(4 + 6.5 * paper.scale(), paper.least_type);
    const auto page_count = std::make_shared<std::size_t>(document.pages.size());
    std::optional<double> cramped;
    for (const Walkthrough& walkthrough : walkthroughs) {
        Box room = frame.body();
        room.height -= key_height(walkthrough.key, type_size);
        Flow flow(walkthrough, room, type_size);
        for (Drawings& page : flow.pages()) {
            document.pages.emplace_back([=, drawings = std::move(page),
                                         subject = walkthrough.subject, key = walkthrough.key,
                                         number = ++*page_count] {
                Scene scene = frame.begin(subject, number, *page_count);
                draw_all(drawings, scene);
                draw_key(scene, key, frame.body(), type_size);
                return scene;
            });
        }
        cramped = cramped ? cramped : flow.cramped();
    }
    if (cramped) {
        document.warnings.push_back(
            core::format("The board is hard to read on {}, with cells of {}.", paper.described(),
                         in_millimetres(*cramped)));
    }
}

}  // namespace

void add_walkthroughs(const std::vector<Walkthrough>& walkthroughs,
                      const std::optional<Paper>& paper, const std::string& title,
                      Document& document) {
    if (paper) {
        add_pages(walkthroughs, *paper, document);
        return;
    }
    for (const Walkthrough& walkthrough : walkthroughs) {
        document.pages.emplace_back([=] { return picture_of(walkthrough, title); });
    }
}

}  // namespace gridwright::draw
