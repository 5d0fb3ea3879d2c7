/** The text of an object, with a line for each member. Its keys and values are text already. */
export function objectText(members: [key: string, value: string][]): string {
  const lines = members.map(([key, value]) => `\n${key}: ${value}`.replaceAll('\n', '\n  '));
  return lines.length > 0 ? `{${lines.join()}\n}` : '{}';
}

/** A module of the firmware whose text depends on the toy. */
export interface GeneratedModule {
  /** JavaScript that Espruino can run as it is. */
  text: string;
  /** The TypeScript files that it imports, by their absolute paths. They are checked with the rest. */
  files: string[];
}
