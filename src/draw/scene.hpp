#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// What a picture shows, for any back end. Lengths are in points, from the top left.

namespace gridwright::draw {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

inline constexpr Rgb black = 0x000000;
inline constexpr Rgb white = 0xFFFFFF;
inline constexpr Rgb grey = 0x555555;

/// The least that a printer promises to show, by the rules of Amazon KDP.
inline constexpr double thinnest_line = 0.75;
inline constexpr double smallest_type = 7;

/// The names of font families. An empty one is Helvetica, or a font of the same widths.
struct Typefaces {
    std::string text = {};
    /// For all that is written within a puzzle.
    std::string digits = {};
};

struct Point {
    double x = 0;
    double y = 0;
};

struct Size {
    double width = 0;
    double height = 0;

    friend bool operator==(Size, Size) = default;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const noexcept { return x + width; }
    [[nodiscard]] double bottom() const noexcept { return y + height; }
    [[nodiscard]] Point centre() const noexcept { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Box inset(double margin) const noexcept {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
};

struct Pen {
    double width = 0;
    Rgb colour = black;
    /// Whether its lines have round ends. Others are square, so that two make a sharp corner.
    bool round = false;

    friend bool operator==(Pen, Pen) = default;
};

/// The part of a text that stands at its place.
enum class Anchor : std::uint8_t { start, middle, end };

struct Font {
    double size = 10;
    bool bold = false;
    Rgb colour = black;
    Anchor anchor = Anchor::start;
    /// The scene sets these two. Turned text reads upwards.
    bool is_in_figure = false;
    bool is_turned = false;

    friend bool operator==(Font, Font) = default;
};

/// Filled as one area, so that no seam shows between neighbours.
struct Fill {
    Rgb colour;
    std::vector<Box> boxes;
};

struct Lines {
    struct Segment {
        Point from;
        Point to;
    };
    Pen pen;
    std::vector<Segment> segments;
};

/// A box with round corners, and at the most a circle.
struct Outline {
    Box box;
    double radius = 0;
    /// Of width 0 for no border.
    Pen pen = {};
    std::optional<Rgb> fill = {};
    bool dashed = false;

    [[nodiscard]] double dash_length() const noexcept { return 2 * pen.width; }
};

struct Texts {
    struct Label {
        /// On the baseline.
        Point place;
        /// As `plain_text` leaves it.
        std::string text;
    };
    Font font;
    std::vector<Label> labels;
};

/// For the press no line is thinner than it can print, and dark grey lines and text are black.
enum class Medium : std::uint8_t { screen, press };

/// Things on white, each over those before it. Adding one past the limit throws Error.
class Scene {
public:
    using Item = std::variant<Fill, Lines, Outline, Texts>;

    /// Boxes, segments and labels together, which bounds the memory for one picture.
    static constexpr std::size_t max_marks = 2'000'000;

    explicit Scene(Size size, Medium medium = Medium::screen) : size_(size), medium_(medium) {}

    [[nodiscard]] Medium medium() const noexcept { return medium_; }
    [[nodiscard]] Size size() const noexcept { return size_; }
    [[nodiscard]] const std::vector<Item>& items() const noexcept { return items_; }

    void fill(Box box, Rgb colour);
    void line(Point from, Point to, Pen pen);
    void frame(Box box, Pen pen);
    void add(Outline outline);
    /// One line, which may hold any bytes.
    void write(Point baseline, const std::string& text, Font font);
    /// The same, with digits and capitals reaching equally far above and below `place`.
    void write_level(Point place, const std::string& text, Font font);
    /// The same, and also as far to either side.
    void write_centred(Point centre, const std::string& text, Font font);
    /// Says whether the text that follows belongs to a figure.
    void set_in_figure(bool is_inside) noexcept { is_in_figure_ = is_inside; }

    /// Moves all that it has to the right.
    void shift(double distance);
    /// Adds a scene of its own size on its side, with the top at the left.
    void add_turned(Scene other);

private:
    void count_mark();
    [[nodiscard]] Rgb ink_for(Rgb colour) const noexcept;
    [[nodiscard]] Pen pen_for(Pen pen) const noexcept;

    Size size_;
    Medium medium_;
    bool is_in_figure_ = false;
    std::size_t marks_ = 0;
    std::vector<Item> items_;
};

}  // namespace gridwright::draw
