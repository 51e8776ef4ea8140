import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { GridwrightError, load } from "gridwright";
import { command, commandJson, example } from "./command.js";

const { read, sudoku, nonogram, version } = await load();
const house = nonogram.parse(example("house.non"));
const pick = (object, keys) => keys.split(" ").map((key) => object[key]);
const refusal = (message) => (error) =>
  error instanceof GridwrightError && message.test(error.message);

describe("as the command", () => {
  test("has the same version", () => {
    assert.ok(command("--version").includes(` ${version}`));
  });

  for (const [flags, options] of [
    ["--seed 1", { seed: 1 }],
    ["--seed 18446744073709551615", { seed: 2n ** 64n - 1n }],
    ...["easy", "medium", "hard", "expert", "extreme"].map((level) => [
      `--seed 2 --level ${level}`,
      { seed: 2, level },
    ]),
    ...[4, 6, 12].map((size) => [`--seed 3 --size ${size}`, { seed: 3, size }]),
    [
      "--seed 4 --symmetry mirror --clues 26:32",
      { seed: 4, symmetry: "mirror", minClues: 26, maxClues: 32 },
    ],
    ["--seed 4 --level easy --minimal", { seed: 4, level: "easy", minimal: true }],
    ["--seed 4 --level hard --size 6", { seed: 4, level: "hard", size: 6 }],
    ["--seed 5 --rating 3:4", { seed: 5, rating: { low: 3, high: 4 } }],
    ["--seed 6 --technique hidden-pair", { seed: 6, technique: "hidden-pair" }],
  ]) {
    test(`makes the same Sudoku with ${flags}`, () => {
      const made = sudoku.generate(2, options).map(({ puzzle }) => `${puzzle}\n`);
      assert.equal(made.join(""), command(`sudoku generate -n 2 ${flags}`));
    });
  }

  for (const [flags, options] of [
    ...["easy", "medium", "hard", "expert"].map((level) => [`--level ${level}`, { level }]),
    ["--colours 3", { colours: 3 }],
    ["--no-cluster --fill 0.6", { cluster: false, fill: 0.6 }],
  ]) {
    test(`makes the same nonograms with ${flags}`, () => {
      const keys = "rows columns palette row_colours column_colours";
      assert.deepEqual(
        [0, 1].map((index) =>
          pick(nonogram.generate(24, 20, { seed: 7, index, ...options }), keys),
        ),
        commandJson(`nonogram generate -n 2 --size 24x20 --seed 7 ${flags}`).map((made) =>
          pick(made, keys),
        ),
      );
    });
  }

  test("solves, rates and explains Sudoku alike", () => {
    const verdicts = read(example("three.txt")).puzzles.map((puzzle) => sudoku.solve(puzzle));
    const keys = "status solution other";
    assert.deepEqual(
      verdicts.map((result) => pick(result, keys)),
      commandJson("sudoku solve", example("three.txt")).map((result) => pick(result, keys)),
    );
    const [{ puzzle }] = sudoku.generate(1, { level: "expert" });
    const [expected] = commandJson("sudoku explain", puzzle);
    const stepOf = (step) =>
      pick(
        step,
        "technique rating text premises placements eliminations houses links focus eureka",
      );
    const { steps, solution } = sudoku.explain(puzzle);
    assert.deepEqual(
      [steps.map(stepOf), solution],
      [expected.steps.map(stepOf), expected.solution],
    );
    const figures = "rating level effort";
    assert.deepEqual(pick(sudoku.rate(puzzle), figures), pick(expected, figures));
    const prices = sudoku
      .explain(puzzle, { ladder: "explainer" })
      .steps.map(({ rating }) => rating);
    assert.equal(Math.max(...prices), expected.rating);
  });

  test("disguises and analyses Sudoku alike", () => {
    const text = example("puzzle.sdk");
    const equivalent = sudoku.shuffle(text, { seed: 5 });
    assert.equal(`${equivalent}\n`, command("sudoku shuffle --seed 5", text));
    assert.equal(`${sudoku.canonicalForm(equivalent)}\n`, command("sudoku canon", text));
    const keys = "status clues symmetry automorphisms minimal depth backdoor";
    assert.deepEqual(
      pick(sudoku.analyze(text), keys),
      pick(commandJson("sudoku analyze", text)[0], keys),
    );
    assert.throws(() => sudoku.shuffle("1.3434122143432."), refusal(/classic 9x9/));
  });

  test("lists a nonogram's solutions alike", () => {
    const text = "3x3:1/1/1/1/1/1";
    const { solutions, complete } = nonogram.solutions(text);
    assert.deepEqual([solutions.length, complete], [6, true]);
    assert.equal(
      solutions.map((rows) => `${rows.join("/")}\n`).join(""),
      command("nonogram solutions", text),
    );
    assert.equal(nonogram.solutions(text, { limit: 2 }).complete, false);
  });

  test("counts alike", () => {
    const keys = "status count";
    assert.deepEqual(
      read(example("three.txt")).puzzles.map((puzzle) => pick(sudoku.count(puzzle), keys)),
      commandJson("sudoku count", example("three.txt")).map((result) => pick(result, keys)),
    );
    assert.equal(sudoku.count(".".repeat(81), { limit: 5 }).count, ">=5");
    const stairs = nonogram.fromPicture(["#..", ".#.", "..#"]);
    assert.deepEqual(nonogram.count(stairs), { status: "multiple", count: "6" });
  });

  test("solves, explains and repairs nonograms alike", () => {
    const text = command("nonogram generate --any --no-cluster --fill 0.4 --size 12x12 --seed 1");
    const keys = "status solution other";
    assert.equal(nonogram.nearestSolution(text).status, "partial");
    assert.deepEqual(
      pick(nonogram.solve(text), keys),
      pick(commandJson("nonogram solve", text)[0], keys),
    );
    const { puzzle } = nonogram.repair(text, { seed: 2 });
    assert.deepEqual(puzzle.rows, commandJson("nonogram repair --seed 2", text)[0].rows);
    assert.equal(nonogram.nearestSolution(puzzle).status, "unique");
    const [expected] = commandJson("nonogram explain", example("house.non"));
    assert.deepEqual(
      nonogram.explain(house).steps.map(({ text }) => text),
      expected.steps.map(({ text }) => text),
    );
  });
});

describe("read", () => {
  const stated = (puzzle) => pick(puzzle, "kind puzzle rows columns");

  for (const [api, puzzles] of [
    [sudoku, [4, 6, 9, 12].map((size) => sudoku.generate(1, { size })[0])],
    [
      nonogram,
      [
        house,
        ...[4, 9].map((side) => nonogram.generate(side, side)),
        nonogram.generate(8, 6, { colours: 3 }),
      ],
    ],
  ]) {
    test(`tells the kind of every ${puzzles[0].kind} format that is written`, () => {
      for (const puzzle of puzzles) {
        assert.ok(api.formats(puzzle).length > 1);
        for (const { name, extension } of api.formats(puzzle)) {
          const text = api.toText(puzzle, name);
          assert.deepEqual(
            stated(read(text, { file: `a${extension}` }).puzzles[0]),
            stated(puzzle),
            `${name}\n${text}`,
          );
          assert.equal(read(text).puzzles[0].kind, puzzle.kind, `${name}\n${text}`);
        }
      }
    });
  }

  test("takes gzip, UTF-16 and a typed picture", () => {
    const text = example("house.non");
    for (const bytes of [gzipSync(text), Buffer.from(`\ufeff${text}`, "utf16le")]) {
      assert.deepEqual(read(bytes).puzzles, [house]);
    }
    assert.deepEqual(read("#.#\n###\n").puzzles[0].rows, [[1, 1], [3]]);
  });

  test("takes an encoding, and asks for one that it lacks", () => {
    const text = `title "Bob’s"\n${example("house.non").replace(/^title .*\n/m, "")}`;
    const bytes = Buffer.from(text.replace("’", "\x92"), "latin1");
    const { puzzles, notices } = read(bytes);
    assert.deepEqual(puzzles[0].rows, house.rows);
    assert.match(notices.join(), /not UTF-8/);
    assert.equal(nonogram.parse(bytes, { encoding: "windows-1252" }).title, "Bob’s");
    assert.throws(() => read(bytes, { encoding: "runes" }), refusal(/unknown encoding/));

    const xml = nonogram
      .toText(nonogram.parse(text), "xml")
      .replace(/^<\?xml.*?\?>/, '<?xml version="1.0" encoding="windows-1252"?>');
    for (const data of [xml, Buffer.from(xml.replace("’", "\x92"), "latin1")]) {
      assert.equal(nonogram.parse(data).title, "Bob’s");
    }
  });

  test("reads its own puzzles as JSON, and says if a text holds both kinds", () => {
    const tall = sudoku.parse("....3.6.51.............4...2...4..56", { box: "3x2" });
    for (const puzzle of [tall, house]) {
      assert.deepEqual(read(JSON.stringify([puzzle, puzzle])).puzzles, [puzzle, puzzle]);
    }
    const both = sudoku.toText(tall, "line") + nonogram.toText(house, "pattern");
    assert.match(read(both).notices.join(), /left out what reads as a/);
  });

  test("goes on past a bad puzzle, and stops at the limit", () => {
    const [good] = example("three.txt").match(/^[\d.]{81}/m);
    const { puzzles, errors } = read(`${good}\n${good.slice(2)}\n${good}\n`, { file: "a.txt" });
    assert.deepEqual(
      [puzzles.length, errors.map(({ file, line }) => [file, line])],
      [2, [["a.txt", 2]]],
    );
    assert.equal(read(example("three.txt"), { limit: 2 }).more, true);
    assert.equal(read(example("three.txt"), { limit: 3 }).more, false);
  });
});

describe("variants", () => {
  for (const [size, ...rules] of [
    [9, "diagonal"],
    [5, "jigsaw"],
    [7, "jigsaw"],
    [6, "jigsaw", "diagonal"],
    [9, "killer"],
    [6, "thermo"],
  ]) {
    test(`keep their rules through every call: ${rules.join(" ")} at ${size}`, () => {
      const [{ solution, ...puzzle }] = sudoku.generate(1, { size, rules, seed: 1 });
      assert.deepEqual([puzzle.rules, puzzle.box_height * puzzle.box_width], [rules, size]);
      assert.deepEqual(sudoku.solve(puzzle), { status: "unique", solution });
      assert.equal(sudoku.count(puzzle).count, "1");
      assert.equal(sudoku.check(puzzle, solution).solved, true);
      const [{ row, column, digit }] = sudoku.hint(puzzle).steps.at(-1).placements;
      assert.equal(solution[(row - 1) * size + column - 1], String(digit));
      assert.ok(sudoku.formats(puzzle).some(({ name }) => name === "json"));
      for (const { name } of sudoku.formats(puzzle)) {
        assert.deepEqual(read(sudoku.toText(puzzle, name)).puzzles, [puzzle], name);
      }
      assert.deepEqual(read(JSON.stringify(puzzle)).puzzles, [puzzle]);
      assert.equal(sudoku.toSvg(puzzle), command("sudoku print --to svg", JSON.stringify(puzzle)));
      assert.throws(() => sudoku.toText(puzzle, "sdk"), GridwrightError);
      const { rating, level, effort } = sudoku.rate(puzzle);
      assert.ok(rating === undefined && sudoku.names().levels.includes(level) && effort > 0);
      assert.equal(sudoku.explain(puzzle).solution, solution);
    });
  }

  const caged = (sum, puzzle = ".".repeat(16)) =>
    sudoku.parse(
      JSON.stringify({
        puzzle,
        rules: ["diagonal"],
        constraints: [{ kind: "killer", cells: ["r1c1", "r1c2"], values: [sum] }],
      }),
    );

  test("are listed, and have exact candidates", () => {
    const { solutions, complete } = sudoku.solutions(caged(3));
    assert.deepEqual([new Set(solutions).size, complete], [8, true]);
    assert.deepEqual(sudoku.solutions(caged(3), { limit: 2 }), {
      solutions: solutions.slice(0, 2),
      complete: false,
    });
    assert.equal(sudoku.exactCandidates(caged(3)).candidates.slice(0, 16), "12..12....34..34");
    assert.equal(sudoku.count({ ...caged(3), rules: undefined }).count, "48");
    assert.match(sudoku.toText(caged(3), "cnf"), /^p cnf /m);
  });

  test("are diagnosed", () => {
    const several = sudoku.diagnose(caged(3));
    const [stated] = commandJson("sudoku diagnose", JSON.stringify(caged(3)));
    assert.deepEqual([several.best_givens, several.solutions_left], [stated.best_givens, 2]);
    const { contradiction } = sudoku.diagnose(caged(3, "4..............3"));
    assert.equal(contradiction.puzzle, "4...............");
    assert.equal(sudoku.solve(contradiction).status, "none");
  });

  test("are minimized", () => {
    const full = caged(3, sudoku.solve(caged(3)).solution);
    assert.equal(sudoku.minimize(full, { keepGivens: true }).minimal_puzzle.constraints, undefined);
    const { minimal_puzzle: left } = sudoku.minimize(full, { keepConstraints: true });
    assert.deepEqual(
      [left.constraints, sudoku.solve(left).solution],
      [full.constraints, full.puzzle],
    );
  });

  test("are added by name, and listed", () => {
    assert.equal(sudoku.count(sudoku.parse(".".repeat(16), { rules: ["diagonal"] })).count, "48");
    assert.ok(sudoku.names().variants.includes("jigsaw"));
    assert.throws(() => sudoku.generate(1, { size: 5 }), GridwrightError);
    assert.throws(() => sudoku.generate(1, { rules: ["silly"] }), refusal(/silly/));
  });
});

describe("hints", () => {
  for (const size of [4, 6, 9, 12]) {
    test(`lead to the solution of a ${size}x${size} Sudoku, and name a mistake`, () => {
      const [puzzle] = sudoku.generate(1, { size, seed: 1 });
      const state = [...puzzle.puzzle];
      const blank = state.indexOf(".");
      const wrong = state.with(blank, puzzle.solution[blank] === "1" ? "2" : "1").join("");
      assert.deepEqual(pick(sudoku.hint(puzzle, wrong).mistakes[0], "row column"), [
        Math.floor(blank / size) + 1,
        (blank % size) + 1,
      ]);
      while (state.includes(".")) {
        assert.equal(sudoku.check(puzzle, state.join("")).solved, false);
        const { placements, focus } = sudoku.hint(puzzle, state.join("")).steps.at(-1);
        const [{ row, column, digit }] = placements;
        assert.ok(focus.length > 0 && focus.every((area) => area.row + area.height <= size + 1));
        state[(row - 1) * size + column - 1] = digit.toString(36).toUpperCase();
      }
      assert.equal(state.join(""), puzzle.solution);
      assert.deepEqual(sudoku.check(puzzle, puzzle.solution), { solved: true, clashes: [] });
    });
  }

  test("take a lone mark for a digit only in a state of one text", () => {
    const puzzle = "1.3.341221434321";
    const marks = "1234" + "...4" + "1234".repeat(14);
    const mistake = (digit) => [{ row: 1, column: 2, digit }];
    assert.deepEqual(sudoku.hint(puzzle, marks).mistakes, mistake(4));
    for (const spelling of [marks, Array(16).fill("").with(1, "4")]) {
      assert.deepEqual(sudoku.hint(puzzle, { marks: spelling }).mistakes, mistake(2));
    }
  });

  test("give a lesson's answer for its state", () => {
    const [lesson] = sudoku.lessons(1, { technique: "skyscraper", seed: 1 });
    assert.deepEqual(
      lesson.step.links.map(({ strong }) => strong),
      [true, false, true],
    );
    assert.deepEqual(sudoku.hint(lesson.puzzle, lesson.state).steps, [lesson.step]);
    assert.deepEqual(sudoku.findLesson(lesson.puzzle, "skyscraper"), lesson);
    assert.equal(
      sudoku.findLesson(lesson.puzzle, "skyscraper", { ladder: "explainer" }),
      undefined,
    );
  });

  test("cross off only the runs that are tied to an end", () => {
    const puzzle = nonogram.fromPicture(["#.##..#"]);
    const finished = (row) => nonogram.check(puzzle, [row]).rows[0];
    assert.deepEqual(["#.?????", "??##???", "#.??.?#", "#?##??#", "#.#..??"].map(finished), [
      [0],
      [],
      [0, 2],
      [0, 1, 2],
      [0],
    ]);
    assert.equal(nonogram.check(puzzle, ["#?##??#"]).solved, true);
  });
});

test("turns pixels into a fair puzzle", () => {
  const picture = ["#..", ".#.", "..#"];
  const data = Uint8Array.from(
    [...picture.join("")].flatMap((cell) => (cell === "#" ? [0, 0, 0, 255] : [255, 255, 255, 255])),
  );
  const [pixels, options] = [
    { width: 3, height: 3, data },
    { width: 3, invert: false },
  ];
  assert.deepEqual(nonogram.pixelate(pixels, options).puzzle.solution, picture);
  const { puzzle, edits } = nonogram.fromImage(pixels, options);
  assert.equal(nonogram.solve(puzzle).status, "unique");
  assert.ok(edits.length > 0);
});

test("keeps to an effort, whose band may be open", () => {
  const effortIn = (effort) => sudoku.rate(sudoku.generate(1, { effort })[0]).effort;
  assert.ok(effortIn({ high: 10 }) <= 10 && effortIn({ low: 50 }) >= 50);
});

test("repeats no puzzle in a run", () => {
  const made = sudoku.generate(200, { size: 4, symmetry: "quarter-turn", seed: 3 });
  assert.equal(new Set(made.map(({ puzzle }) => puzzle)).size, 200);
});

test("escapes a title in SVG", () => {
  for (const svg of [
    sudoku.toSvg(example("puzzle.sdk"), { title: "<b>" }),
    nonogram.toSvg(house, { title: "<b>" }),
  ]) {
    assert.match(svg, /<svg[^]*&lt;b/);
  }
});

test("stops at a time-out", () => {
  const hard = command("nonogram generate --any --no-cluster --fill 0.3 --size 80x80 --seed 1");
  assert.equal(nonogram.rate(hard, { timeout: 0 }).status, "unknown");
});

test("refuses bad arguments, and works afterwards", () => {
  assert.throws(() => read("hello"), refusal(/found no Sudoku and no nonogram/));
  assert.throws(() => sudoku.solve(example("three.txt")), refusal(/more than one puzzle/));
  assert.throws(() => sudoku.generate(1, { level: "silly" }), refusal(/level must be easy, /));
  assert.throws(() => sudoku.generate(1, { seed: -1 }), refusal(/seed must be a whole number/));
  assert.throws(() => sudoku.lessons(1), refusal(/needs a technique/));
  assert.throws(() => sudoku.hint(example("puzzle.sdk"), { marks: "12" }), refusal(/729/));
  assert.throws(
    () => sudoku.explain(example("puzzle.sdk"), { ladder: "rope" }),
    refusal(/ladder must be players/),
  );
  assert.throws(() => nonogram.hint(house, ["##"]), refusal(/8 rows of 10 cells/));
  assert.throws(() => nonogram.generate(0, 5), GridwrightError);
  assert.throws(
    () => nonogram.pixelate({ width: 9, height: 9, data: new Uint8Array(4) }, { width: 3 }),
    GridwrightError,
  );
  assert.equal(nonogram.solve(house).status, "unique");
});
