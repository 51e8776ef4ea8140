/** What is wrong with an input, and where. */
export interface Fault {
  /** `FILE:LINE: cause`, less the parts that are not known. */
  readonly message: string;
  /** Empty when the input did not come from a file. */
  readonly file: string;
  /** Counted from 1; 0 when the cause has no line. */
  readonly line: number;
  readonly cause: string;
}

/** Bad input or a bad argument. A puzzle with no solution is a result, not an error. */
export class GridwrightError extends Error implements Fault {
  override readonly name = "GridwrightError";
  readonly file: string;
  readonly line: number;
  override readonly cause: string;

  constructor({ message, file, line, cause }: Fault) {
    super(message);
    this.file = file;
    this.line = line;
    this.cause = cause;
  }
}
