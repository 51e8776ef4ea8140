// The other puzzles of the input, what the readers had to say, and the choices that they leave open.

import type { Puzzle } from "gridwright";
import type { ComponentChildren, JSX } from "preact";
import { Runner } from "../engine/runner";
import { report, withoutFlags } from "../state/notices";
import { Callout } from "../ui/callout";
import { Stepper } from "../ui/stepper";
import { counted } from "../ui/words";
import { history, show } from "./open-puzzle";
import { puzzlesOf, read, type Part } from "./input";

const mostRemarks = 5;
const runner = new Runner(report);

/** What a file may leave in doubt. A reader's notice that matches `sign` says that it does. */
interface Ambiguity {
  option: "encoding" | "format" | "box";
  label: string;
  sign: RegExp;
  choices: (puzzle: Puzzle) => Record<string, string>;
}

const ambiguities: Ambiguity[] = [
  {
    option: "encoding",
    label: "Encoding",
    sign: /--encoding/,
    choices: () => ({
      "windows-1252": "Western European",
      "windows-1250": "Central European",
      "windows-1251": "Cyrillic",
      "windows-1253": "Greek",
      "windows-1254": "Turkish",
      shift_jis: "Japanese",
      gbk: "Simplified Chinese",
      big5: "Traditional Chinese",
      "euc-kr": "Korean",
    }),
  },
  {
    option: "format",
    label: "Format",
    sign: /--from/,
    choices: () => ({
      meier: "width, height, columns, rows",
      nin: "width, height, rows, columns",
      mk: "height, width, rows, columns",
    }),
  },
  {
    option: "box",
    label: "Boxes",
    sign: /assumed boxes/,
    choices: (puzzle) => {
      const [a, b] = puzzle.kind === "sudoku" ? [puzzle.box_height, puzzle.box_width] : [0, 0];
      const [short, long] = [Math.min(a, b), Math.max(a, b)];
      return { [`${short}x${long}`]: "wide", [`${long}x${short}`]: "tall" };
    },
  },
];

interface ChooserProps {
  ambiguity: Ambiguity;
  parts: readonly Part[];
  part: Part;
  index: number;
}

function Chooser({ ambiguity, parts, part, index }: ChooserProps): JSX.Element {
  const { puzzle } = history.present.value;
  const choose = (select: HTMLSelectElement): void => {
    const options = {
      ...part.options,
      kind: puzzle.kind,
      [ambiguity.option]: select.value || undefined,
    };
    // It shows the new choice only once the file has been read with it.
    select.value = part.options[ambiguity.option] ?? "";
    void runner.run("Reading", async (engine) => {
      const again = await read(engine, part.source, options);
      show(parts.with(parts.indexOf(part), again), index);
    });
  };
  return (
    <label class="field">
      {ambiguity.label}
      <select
        value={part.options[ambiguity.option] ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget)}
      >
        <option value="">Not chosen</option>
        {Object.entries(ambiguity.choices(puzzle)).map(([value, words]) => (
          <option key={value} value={value}>
            {value}: {words}
          </option>
        ))}
      </select>
    </label>
  );
}

interface RemarksProps {
  title: string;
  remarks: string[];
  children?: ComponentChildren;
}

function Remarks({ title, remarks, children }: RemarksProps): JSX.Element {
  const further = remarks.length - mostRemarks;
  return (
    <Callout tone="info" title={title}>
      {remarks.slice(0, mostRemarks).map((remark, index) => (
        <p key={index}>{remark}</p>
      ))}
      {further > 0 && <p>And {further.toLocaleString("en")} more.</p>}
      {children}
    </Callout>
  );
}

export function PuzzleStepper(): JSX.Element | null {
  const { parts = [], index = 0 } = history.present.value.from ?? {};
  const count = puzzlesOf(parts).length;
  return count < 2 ? null : (
    <div class="bar">
      <Stepper noun="Puzzle" index={index} count={count} onChange={(next) => show(parts, next)} />
    </div>
  );
}

export function InputNotes(): JSX.Element | null {
  const { parts = [], index = 0 } = history.present.value.from ?? {};
  const puzzles = puzzlesOf(parts);
  const part = puzzles[index]?.part;
  if (!part) {
    return null;
  }
  const errors = parts.flatMap(({ errors }) => errors.map(({ message }) => withoutFlags(message)));
  const notices = part.notices.map((notice) => withoutFlags(notice, "choose its encoding"));
  if (part.more) {
    notices.unshift(`Only the first ${counted(part.puzzles.length, "puzzle")} were read.`);
  }
  const said = [...part.notices, ...part.errors.map(({ cause }) => cause)].join();
  const open = ambiguities.filter(({ option, sign }) => part.options[option] ?? sign.test(said));
  return (
    <>
      {parts.length > 1 && <p class="aside">From {part.options.file}</p>}
      {errors.length > 0 && (
        <Remarks title={`${counted(errors.length, "puzzle")} could not be read`} remarks={errors} />
      )}
      {notices.length + open.length > 0 && (
        <Remarks title="About the input" remarks={notices}>
          {open.map((ambiguity) => (
            <Chooser
              key={ambiguity.option}
              ambiguity={ambiguity}
              parts={parts}
              part={part}
              index={index}
            />
          ))}
        </Remarks>
      )}
    </>
  );
}
