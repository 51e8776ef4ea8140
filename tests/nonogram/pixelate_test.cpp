#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "core/random.hpp"
#include "nonogram/pixelate/specks.hpp"
#include "nonogram/pixelate/view.hpp"
#include "nonogram/support.hpp"

namespace gridwright::nonogram {
namespace {

/// `paint` gives 0xRRGGBBAA.
Pixels painted(int width, int height, const std::function<std::uint32_t(int x, int y)>& paint) {
    Pixels pixels = {width, height};
    for (int place = 0; place < width * height; ++place) {
        const std::uint32_t rgba = paint(place % width, place / width);
        for (const int shift : {24, 16, 8, 0}) {
            pixels.rgba.push_back(static_cast<std::uint8_t>(rgba >> shift));
        }
    }
    return pixels;
}

constexpr std::uint32_t grey_paint(int shade) {
    return 0x01010100U * shade | 255;
}

constexpr std::uint32_t black_paint = grey_paint(0);
constexpr std::uint32_t white_paint = grey_paint(255);

/// An L that is 20 pixels wide and 30 high, off the middle of a wide margin.
Pixels letter_l(std::uint32_t ink, std::uint32_t ground) {
    return painted(61, 47, [&](int x, int y) {
        return x >= 7 && y >= 5 && y < 35 && x < (y < 25 ? 17 : 27) ? ink : ground;
    });
}

std::string cells_from(const Pixels& pixels, const ImageOptions& options) {
    return pixelate(pixels, options).picture.to_string();
}

TEST(Pixelate, ScalesByAreaAsTinyPixelsWould) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        core::Rng rng(seed);
        const int width = 1 + rng.below(9);
        const int height = 1 + rng.below(9);
        const Pixels pixels =
            painted(width, height, [&](int, int) { return grey_paint(rng.below(256)); });
        const View view(pixels,
                        {.width = 1 + rng.below(6), .height = 1 + rng.below(6), .crop = false});
        const auto first_channel = [&](int x, int y) { return view.colour(x, y)[0]; };
        std::vector<int> means(std::size_t{1} * view.columns() * view.rows());
        for (int y = 0; y < height * view.rows(); ++y) {
            for (int x = 0; x < width * view.columns(); ++x) {
                means[y / height * view.columns() + x / width] +=
                    first_channel(x / view.columns(), y / view.rows());
            }
        }
        for (int& sum : means) {
            sum = static_cast<int>(std::lround(1.0 * sum / (width * height)));
        }
        ASSERT_EQ(view.means(first_channel).values, means) << seed;
    }
}

TEST(Pixelate, KeepsPixelArtExactlyAtAnyWholeMultiple) {
    for (std::uint64_t seed = 0; seed < 48; ++seed) {
        const int colours = seed % 2 == 0 ? 1 : 5;
        const int scale = 1 + static_cast<int>(seed % 3);
        const std::uint32_t ground = seed / 2 % 2 == 0 ? white_paint : 0;
        const Nonogram art = Nonogram::random(
            9, 7,
            {.seed = seed, .fill = seed < 24 ? 0.1 : 0.9, .cluster = false, .colours = colours});
        const auto paint_on = [&](const Nonogram& board) {
            return painted(9 * scale, 7 * scale, [&](int x, int y) {
                const auto cell = static_cast<std::size_t>(board.get(x / scale, y / scale));
                return cell == 0                 ? ground
                       : board.palette().empty() ? black_paint
                                                 : board.palette()[cell - 1].rgb << 8 | 255;
            });
        };
        const Pixels pixels = paint_on(art);
        EXPECT_EQ(paint_on(pixelate(pixels, {.width = 9, .colours = colours}).picture), pixels)
            << seed;
    }
}

TEST(Pixelate, FindsTheSubjectOnAnyGround) {
    for (const auto& [ink, ground] : {std::pair{black_paint, white_paint},
                                      {white_paint, black_paint},
                                      {grey_paint(200), grey_paint(230)},
                                      {0xFF0000FF, 0x008200FF},  // equally bright
                                      {black_paint, 0},
                                      {white_paint, 0xFFFFFF00}}) {
        EXPECT_EQ(cells_from(letter_l(ink, ground), {.width = 2}), "#./#./##") << std::hex << ink;
    }
}

TEST(Pixelate, FollowsItsOptions) {
    const Pixels pixels = letter_l(black_paint, white_paint);
    EXPECT_EQ(cells_from(pixels, {.height = 3}), "#./#./##");
    EXPECT_EQ(cells_from(pixels, {.width = 4, .height = 3}), "##../##../####");
    EXPECT_DOUBLE_EQ(pixelate(pixels, {.width = 4, .height = 3}).stretch, 2);
    EXPECT_EQ(cells_from(pixels, {.width = 4, .height = 3, .pad = true}), ".#../.#../.##.");
    EXPECT_EQ(cells_from(pixels, {.width = 2, .invert = true}), ".#/.#/..");
    EXPECT_EQ(cells_from(letter_l(white_paint, black_paint), {.width = 2, .invert = false}),
              ".#/.#/..");
    EXPECT_EQ(cells_from(pixels, {.width = 2, .height = 1, .threshold = 250, .crop = false}), "#.");
    const Pixels ramp = painted(4, 1, [](int x, int) { return grey_paint(60 * x); });
    EXPECT_EQ(cells_from(ramp, {.width = 4, .threshold = 60}), "#...");
    EXPECT_EQ(cells_from(ramp, {.width = 4, .threshold = 61}), "##..");
}

TEST(Pixelate, KeepsLinesFarThinnerThanACell) {
    const Pixels envelope = painted(100, 100, [](int x, int y) {
        return x % 99 == 0 || y % 99 == 0 || x == y + 1 ? black_paint : white_paint;
    });
    for (const int colours : {1, 3}) {
        EXPECT_EQ(cells_from(envelope, {.width = 7, .colours = colours}),
                  "#######/###...#/#.##..#/#..##.#/#...###/#....##/#######");
    }
}

TEST(Pixelate, KeepsAHairlineThatLiesBetweenTwoCells) {
    const Pixels bar = painted(80, 60, [](int x, int y) {
        return (x == 39 || x == 40) && y >= 20 ? black_paint : white_paint;
    });
    EXPECT_EQ(cells_from(bar, {.width = 8, .height = 3, .crop = false}),
              "......../...##.../...##...");
    const Nonogram in_colour = pixelate(bar, {.width = 8, .colours = 2, .crop = false}).picture;
    EXPECT_EQ(std::ranges::count(in_colour.rows(), "........"), 2);
}

TEST(Pixelate, OutlinesThePalePartsOfAnIcon) {
    const Pixels icon = painted(61, 61, [](int x, int y) {
        return std::min({x, y, 55 - x, 55 - y}) < 6 ? 0 : y < 36 ? grey_paint(220) : black_paint;
    });
    EXPECT_EQ(cells_from(icon, {.width = 6}), "######/#....#/#....#/#....#/######/######");
}

/// A face of 9x9 cells, a little off their grid. Its eyes are darker, and its mouth of another hue.
Pixels face(std::uint32_t skin, std::uint32_t ground) {
    return painted(111, 111, [=](int x, int y) -> std::uint32_t {
        const int column = x / 10 - 1;
        const int row = y / 10 - 1;
        if (std::min(column, row) < 0 || std::max(column, row) > 8) {
            return ground;
        }
        if (row == 2 && (column == 2 || column == 6)) {
            return black_paint;
        }
        return row == 6 && column >= 3 && column <= 5 ? 0xE02020FF : skin + (x + y) % 2 * 0x0100;
    });
}

TEST(Pixelate, KeepsInnerEdgesOnAnyPlainGround) {
    const std::string drawn =
        "#########/#.......#/#.#...#.#/#.......#/#.......#/#.......#/#..###..#/#.......#/#########";
    for (const std::uint32_t ground : {0U, white_paint}) {
        EXPECT_EQ(cells_from(face(0xF0B020FF, ground), {.width = 9}), drawn);
        EXPECT_EQ(cells_from(face(0x30A0A0FF, ground), {.width = 9, .style = Style::outline}),
                  drawn);
    }
    const Pixels icon = letter_l(0xF0B020FF, 0);
    EXPECT_EQ(cells_from(icon, {.width = 2, .style = Style::silhouette}), "#./#./##");
}

TEST(Pixelate, TakesAnAreaAFitAPaletteAndATitle) {
    const Pixels letter = letter_l(black_paint, white_paint);
    EXPECT_EQ(cells_from(letter, {.width = 8, .height = 3, .fit = true}), "#./#./##");
    EXPECT_EQ(cells_from(letter, {.width = 2, .area = Area{0, 15, 40, 30}}), "#./##");
    const Nonogram inked =
        pixelate(letter, {.width = 2, .palette = {"#00f"}, .title = "L"}).picture;
    EXPECT_EQ(inked.shades().ink, 0x0000FF);
    EXPECT_EQ(inked.details().title, "L");

    const Nonogram painted_face =
        pixelate(face(0xF0B020FF, 0), {.width = 9, .palette = {"yellow", "red", " #000"}}).picture;
    EXPECT_EQ(painted_face.rows()[2] + painted_face.rows()[6],
              "ccacccacc"
              "cccbbbccc");
    EXPECT_EQ(painted_face.palette().at(1).rgb, 0xFF0000);

    for (const ImageOptions& bad :
         std::vector<ImageOptions>{{.width = 2, .area = Area{60, 0, 2, 2}},
                                   {.width = 2, .pad = true, .fit = true},
                                   {.width = 2, .palette = {"reddish"}},
                                   {.width = 2, .palette = {"red", "#f00"}},
                                   {.width = 2, .palette = {"white"}},
                                   {.width = 2, .colours = 2, .style = Style::outline}}) {
        EXPECT_THROW(static_cast<void>(pixelate(letter, bad)), Error);
    }
}

TEST(Pixelate, MergesShadesThatLookAlike) {
    const Pixels bands = painted(101, 101, [](int x, int y) -> std::uint32_t {
        return y > 80 ? 0 : x > 80 ? 0xE02020FF : 0x406080FFU + x / 20 * 0x14141400U;
    });
    const std::vector<Colour> palette =
        pixelate(bands, {.width = 10, .colours = 5}).picture.palette();
    EXPECT_LE(palette.size(), 3);
    EXPECT_EQ(std::ranges::count(palette, 0xE02020U, &Colour::rgb), 1);
}

TEST(Pixelate, DropsSpecksThatDoNotStandOut) {
    Shading shading = {.palette = {{.rgb = 0x808080}, {.rgb = 0xB0B0B0}, {.rgb = 0}}};
    for (const char cell : std::string("11111"
                                       "12131"
                                       "11111")) {
        shading.add(static_cast<Cell>(cell - '0'), 255);
    }
    const std::vector<Cell> cells = without_specks(shading, 5).cells;
    EXPECT_EQ(cells[6], Cell{1});
    EXPECT_EQ(cells[8], Cell{3});
}

TEST(Pixelate, SeesDetailInBothLightAndShadow) {
    const Pixels stripes =
        painted(120, 30, [](int x, int y) { return grey_paint(x + y + (x / 10 % 2) * 100); });
    EXPECT_EQ(pixelate(stripes, {.width = 12}).picture.rows()[1], "#.#.#.#.#.#.");
}

TEST(Pixelate, ReducesNoisyColoursToTheirMeans) {
    core::Rng rng(1);
    const std::array<std::uint32_t, 3> bands = {0x101080, 0xC01010, 0xF0F0F0};
    const Pixels flag = painted(
        61, 20, [&](int x, int) { return (bands[x * 3 / 61] << 8) + grey_paint(rng.below(9)); });
    const Nonogram picture = pixelate(flag, {.width = 6, .colours = 2, .crop = false}).picture;
    EXPECT_EQ(picture.to_string(), "aabb../aabb..");
    EXPECT_EQ(picture.palette(), (std::vector<Colour>{{'a', 0x141484}, {'b', 0xC41414}}));
}

TEST(Pixelate, FindsADrawingOnUnevenlyLitPaper) {
    const auto drawing = [](int fall, bool is_chalk) {
        return painted(161, 123, [=](int x, int y) {
            const int ring = std::max(std::abs(x - 70), std::abs(y - 60));
            const int shade = (ring == 35 ? 60 : 240) * (255 - fall * (x + y) / 284) / 255;
            return grey_paint(is_chalk ? 255 - shade : shade);
        });
    };
    for (const int colours : {1, 3}) {
        for (const bool is_chalk : {false, true}) {
            for (const int fall : {0, 30, 110}) {
                EXPECT_EQ(cells_from(drawing(fall, is_chalk), {.width = 5, .colours = colours}),
                          cells_from(drawing(0, is_chalk), {.width = 5, .colours = colours}))
                    << colours << ' ' << is_chalk << ' ' << fall;
            }
        }
    }
    EXPECT_EQ(cells_from(drawing(110, false), {.width = 5}), "#####/#...#/#...#/#...#/#####");
    EXPECT_EQ(cells_from(drawing(110, false), {.width = 2, .height = 1, .threshold = 187}), ".#");
}

TEST(Pixelate, KeepsInkBlackWhereThePaperChangesItsTint) {
    // The brightest paper has the least blue, so evening the light takes blue from the ink.
    const Pixels drawing = painted(192, 192, [](int x, int y) {
        const bool is_ink = (y > 20 && y < 170 && x % 40 >= 30 && x % 40 <= 32) ||
                            (x > 20 && x < 170 && y >= 90 && y <= 92);
        const auto paper = 0x01010000U * (250 - x * 70 / 192) + 0x100U * (200 + x * 30 / 192);
        return is_ink ? black_paint : paper | 255;
    });
    const Nonogram picture = pixelate(drawing, {.width = 20, .colours = 3}).picture;
    EXPECT_TRUE(picture.palette().empty());
    EXPECT_GT(std::ranges::count(picture.cells(), Cell::filled), 40);
}

TEST(Pixelate, LeavesTheLightOfAPhotograph) {
    const Pixels ball = painted(161, 123, [](int x, int y) {
        const int from_middle = (x - 80) * (x - 80) + (y - 60) * (y - 60);
        return grey_paint(60 + x / 3 + std::max(140 - from_middle / 6, 0));
    });
    const View view(ball, {.width = 10});
    EXPECT_EQ(view.colour(150, 0), view.own_colour(150, 0));
}

TEST(Pixelate, MakesNoColoursOfNoiseOrSoftEdges) {
    core::Rng rng(1);
    const Pixels disc = painted(151, 151, [&](int x, int y) {
        const int shade =
            std::clamp(((x - 75) * (x - 75) + (y - 75) * (y - 75) - 3000) / 2, 0, 255);
        return grey_paint(std::abs(shade - (rng.chance(0.1) ? 21 : 0)));
    });
    EXPECT_TRUE(pixelate(disc, {.width = 15, .colours = 5}).picture.palette().empty());
}

TEST(Pixelate, KeepsAGreyLineThatIsNoSoftEdge) {
    const Pixels pixels = painted(101, 50, [](int x, int) {
        return x < 40 ? black_paint : x == 75 ? grey_paint(128) : white_paint;
    });
    const ImageOptions options = {.width = 10, .colours = 3, .crop = false};
    EXPECT_EQ(pixelate(pixels, options).picture.rows()[2], "aaaa...b..");
}

TEST(Pixelate, KeepsAGapThinnerThanACell) {
    const Pixels halves =
        painted(51, 30, [](int x, int) { return x >= 24 && x < 28 ? 0 : black_paint; });
    for (const int colours : {1, 3}) {
        EXPECT_EQ(cells_from(halves, {.width = 5, .colours = colours}), "##.##/##.##/##.##");
    }
}

TEST(Pixelate, OpensNoGapWhereALineNarrows) {
    const Pixels bar = painted(50, 50, [](int x, int y) {
        return x >= 20 && x < (y / 10 == 2 ? 26 : 30) ? black_paint : white_paint;
    });
    for (const int colours : {1, 3}) {
        EXPECT_EQ(cells_from(bar, {.width = 5, .colours = colours, .crop = false}),
                  "..#../..#../..#../..#../..#..");
    }
}

TEST(Pixelate, KeepsAlikeColoursOfPixelArt) {
    const Pixels art = painted(3, 1, [](int x, int) { return grey_paint(x == 2 ? 255 : 5 * x); });
    EXPECT_EQ(cells_from(art, {.width = 3, .colours = 2}), "ab.");
}

TEST(Pixelate, FindsATranslucentSubject) {
    for (const int colours : {1, 3}) {
        EXPECT_EQ(cells_from(letter_l(0x0000004D, 0), {.width = 4, .colours = colours}),
                  "##../##../##../##../####/####");
    }
}

TEST(Pixelate, SaysWhatToChange) {
    const auto refusal = [](const Pixels& pixels, const ImageOptions& options) {
        return error_of([&] { return pixelate(pixels, options); });
    };
    for (const int colours : {1, 4}) {
        for (const std::uint32_t paint : {white_paint, black_paint, 0U}) {
            EXPECT_TRUE(refusal(letter_l(paint, paint), {.width = 5, .colours = colours})
                            .ends_with("all transparent; use one with a subject that stands out"));
        }
    }
    const Pixels faint = letter_l(grey_paint(100), grey_paint(200));
    EXPECT_EQ(refusal(faint, {.width = 20, .threshold = 50}),
              "the puzzle would be blank; try a threshold from 101 to 200, or a larger size");
    EXPECT_EQ(refusal(faint, {}), "the puzzle needs a width, a height or both");
    EXPECT_EQ(refusal(faint, {.width = 5, .colours = 27}),
              "the colours must be from 1 to 26, not 27");
    EXPECT_TRUE(refusal(faint, {.width = 1000}).ends_with("1000 cells a side; give both sides"));
    EXPECT_EQ(refusal({2, 1, {0}}, {.width = 2}),
              "a picture of 2 pixels needs four bytes for each, not 1 in all");
}

TEST(FromImage, RepairsWhereThePictureWasInDoubt) {
    const std::array<int, 4> shades = {0, 255, 130, 0};
    const Pixels pixels =
        painted(2, 2, [&](int x, int y) { return grey_paint(shades[2 * y + x]); });
    EXPECT_EQ(from_image(pixels, {.width = 2, .threshold = 128}).edits,
              (std::vector<Mark>{{0, 1, Cell::filled}}));
}

}  // namespace
}  // namespace gridwright::nonogram
