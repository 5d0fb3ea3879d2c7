// Espruino's stack frames, rewritten as places in the source. It also runs in a browser.

/** A place in the TypeScript source: `main.ts:12:5`, and the text of that line. */
export interface Place {
  where: string;
  text: string;
  /** It lies in code that the compiler added, which tells the user little. */
  isHelper?: boolean;
}

/** Finds the source of a position in the bundle. Espruino counts lines and columns from 1. */
export type Locate = (line: number, column: number) => Place | undefined;

/** How the first line of a frame begins: since 2v27, and in the two ways of 2v25 and 2v26. */
export const FRAME_STARTS = ['    at ', ' at line ', 'in function '];
export const FRAME_START = new RegExp(`^(${FRAME_STARTS.join('|')})`, 'm');
const NEW_FORM = String.raw` {4}at (?:.* \()?\.bootcde:(\d+):(\d+)\)?`;
const OLD_FORM = String.raw`(?: at|in function .*called from) line (\d+) col (\d+) in \.bootcde`;
/** A frame that lies in the bundle: the place, a piece of the bundle, and a caret. */
const FRAME = new RegExp(
  String.raw`^(?:${NEW_FORM}|${OLD_FORM})(\r?\n|$)(?:[^\r\n]*\r?\n *\^(?:\r?\n|$))?`,
  'gm',
);

function placeOf([, ...groups]: (string | undefined)[], locate: Locate): Place | undefined {
  const [line = 1, column = 1] = groups.slice(0, 4).filter(Boolean).map(Number);
  // Espruino takes a line off where it sees the letters of "Modules.addCached" in order, however
  // far apart. A long bundle has them, and its one line is then line 0.
  return locate(Math.max(1, line), column);
}

/** The place of each frame in the text that lies in the bundle. */
export const placesIn = (text: string, locate: Locate): Place[] =>
  [...text.matchAll(FRAME)].flatMap((frame) => placeOf(frame, locate) ?? []);

/** Rewrites each frame that lies in the bundle as its TypeScript place and line. */
export function mapFrames(text: string, locate: Locate): string {
  return text.replace(FRAME, (...frame: string[]) => {
    const place = placeOf(frame, locate);
    const newline = frame[5] || '\n';
    return place ? `    at ${place.where}${newline}        ${place.text}${newline}` : `${frame[0]}`;
  });
}

/** A message that ends in a stack, cut down to its first frame in the user's source. */
export function withPlace(message: string, locate: Locate): string {
  const [head = message] = message.split(new RegExp(`\\n(?:${FRAME_STARTS.join('|')})`));
  const place = placesIn(message, locate).find(({ isHelper }) => !isHelper);
  return place ? `${head}\n    at ${place.where}: ${place.text}` : head;
}

/** The same for a console's lines as they come. It returns the function to give them to. */
export function frameMapper(
  locate: Locate,
  onLine: (line: string) => void,
): (line: string) => void {
  /** What has come since a frame was rewritten: its piece of the bundle, if a caret follows. */
  let held: string[] | undefined;
  return (line) => {
    if (held?.length === 1 && /^ *\^$/.test(line)) return void (held = undefined);
    const mapped = mapFrames(line, locate);
    if (held?.length === 0 && mapped === line) return void held.push(line);
    for (const shown of [...(held ?? []), ...mapped.replace(/\n$/, '').split('\n')]) onLine(shown);
    held = mapped === line ? undefined : [];
  };
}
