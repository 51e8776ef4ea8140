import type { JSX } from "preact";
import { Legend } from "../board/legend";
import { StepText } from "../board/step-text";
import type { Mistake } from "../engine/puzzles";
import { Button } from "../ui/button";
import { Activity, Callout } from "../ui/callout";
import { Tray } from "../ui/tray";
import { counted, placeText } from "../ui/words";
import type { Advice, Coach } from "./coach";

/** The words never give the right digit away. */
function wordsFor(mistakes: readonly Mistake[]): string[] {
  if (mistakes.length <= 3) {
    return mistakes.map(
      (mistake) =>
        placeText(mistake) + (mistake.missing ? ": the notes leave out the right digit." : "."),
    );
  }
  const inNotes = mistakes.filter(({ missing }) => missing).length;
  return [
    "They are marked on the board.",
    ...(inNotes > 0
      ? [`In ${counted(inNotes, "cell")}, the notes leave out the right digit.`]
      : []),
  ];
}

function AdviceCallout({ coach, advice }: { coach: Coach; advice: Advice }): JSX.Element {
  const onClose = (): void => {
    coach.dismiss();
  };
  if (advice.kind === "sound") {
    return <Callout tone="good" title="No mistakes so far" onClose={onClose} />;
  }
  if (advice.kind === "mistakes") {
    const { mistakes } = advice;
    return (
      <Callout tone="bad" title={counted(mistakes.length, "mistake")} onClose={onClose}>
        <p>{wordsFor(mistakes).join(" ")}</p>
        <Button
          label={mistakes.length > 1 ? "Erase them" : "Erase it"}
          icon="erase"
          onClick={() => coach.eraseMistakes(mistakes)}
        />
      </Callout>
    );
  }
  const { step, detail, rest } = advice;
  return (
    <Callout tone="bulb" title={detail === "nudge" ? "Hint" : step.title} onClose={onClose}>
      {detail === "step" ? <StepText step={step} /> : <p>{step.nudge}</p>}
      {detail === "technique" && <p class="aside">{step.description}</p>}
      <Legend overlay={coach.overlay} />
      {detail === "step" && rest.length > 0 && (
        <p class="aside">{counted(rest.length, "more step")} to decide a cell.</p>
      )}
    </Callout>
  );
}

/** One button leads through a hint, so that it can be pressed again without moving. */
export function CoachPanel({ coach }: { coach: Coach }): JSX.Element {
  const advice = coach.advice.value;
  const labels = { nudge: "Tell me more", technique: "Show the step", step: "Apply" };
  const label = advice?.kind === "hint" ? labels[advice.detail] : "Hint";
  return (
    <Tray topic={advice}>
      <div class="pair">
        <Button label="Check" icon="tick" onClick={() => coach.check()} />
        <Button label={label} icon="bulb" look="primary" onClick={() => coach.next()} />
      </div>
      <Activity runner={coach.runner} />
      <div class="live advice" role="status">
        {advice && <AdviceCallout coach={coach} advice={advice} />}
      </div>
    </Tray>
  );
}
