// Between a board's console, which carries bytes and cursor movements, and plain text.

/**
 * A console's bytes as text: UTF-8 where they are valid, and Latin-1 where not. A board without
 * Unicode prints "é" as one byte.
 */
export function fromBytes(bytes: string): string {
  return bytes.replace(/[\x80-\xff]+/g, (run) => {
    try {
      return decodeURIComponent([...run].map((c) => `%${c.charCodeAt(0).toString(16)}`).join(''));
    } catch {
      return run;
    }
  });
}

/** Text as UTF-8 with a character for each byte, which is how a board's console takes it. */
export function toBytes(text: string): string {
  return text.replace(/[^\0-\x7f]+/gu, (run) =>
    encodeURIComponent(run.replace(/\p{Surrogate}/gu, '\ufffd')).replace(/%(..)/g, (_, hex) =>
      String.fromCharCode(parseInt(hex as string, 16)),
    ),
  );
}

/** Text that is safe to print on one line of a terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');

/**
 * A line as a terminal would leave it. Before Espruino prints, it takes back the prompt with
 * backspaces or a carriage return.
 */
function asShown(line: string): string {
  // eslint-disable-next-line no-control-regex
  const text = line.replace(/\x1b\[[\d;?]*[A-Za-z]/g, '').replace(/\r+$/, '');
  const shown: string[] = [];
  for (const character of text.slice(text.lastIndexOf('\r') + 1)) {
    if (character === '\b') shown.pop();
    else shown.push(character);
  }
  return shown.join('');
}

/** What a board printed, without its prompts or any control character but tab and newline. */
export function plainText(text: string): string {
  const lines = text.split('\n').map((line) => asShown(line).replace(/(?!\t)\p{Cc}/gu, ''));
  return lines
    .map((line) => line.replace(/^>+$/, ''))
    .join('\n')
    .trimEnd();
}

/** The same, from a string of bytes. */
export const plainBytes = (bytes: string): string => plainText(fromBytes(bytes));

/** A program that never ends its line must not fill the memory. */
const LONGEST_LINE = 16_384;

/** Returns a function that takes console output in any pieces, and reports each whole line. */
export function lineReader(onLine: (line: string) => void): (bytes: string) => void {
  let rest = '';
  return (bytes) => {
    const lines = (rest + bytes).split('\n');
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) [lines[lines.length], rest] = [rest, ''];
    for (const line of lines) onLine(printable(fromBytes(asShown(line))));
  };
}

/**
 * Espruino's report of an uncaught error, from its first word, if this line has one. It follows any
 * text that the program has printed without a newline.
 */
export const uncaughtIn = (line: string): string | undefined =>
  /(?:^[>:]?\s*(?=Uncaught\b)|(?=Uncaught \w*Error: ))(.*)/.exec(line)?.[1];
