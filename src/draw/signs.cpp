#include "draw/signs.hpp"

#include <algorithm>

namespace gridwright::draw {

void ring(Scene& scene, Box box, Rgb colour) {
    const Pen pen = {std::max(box.width / 18, 0.6), colour};
    scene.add({.box = box, .radius = box.width / 2, .pen = pen});
}

void emphasise(Scene& scene, Box box) {
    const double width = 0.11 * box.width;
    scene.frame(box.inset(width / 2), {width, conclusion_ink});
}

void strike(Scene& scene, Box box) {
    scene.line({box.x, box.bottom()}, {box.right(), box.y},
               {std::max(box.height / 14, 0.7), denial_ink});
}

}  // namespace gridwright::draw
