/** A circuit in words, for the guide's wiring table and the lab's handouts. */
import { isJoint, type Net } from './parts/component.js';
import type { Piece, Section } from './sections.js';
import { type LegPath, tracePieces } from './leg-paths.js';

/** Where one leg goes. */
export interface LegConnection {
  /** "long leg (+)" */
  leg: string;
  /** "to", or "through the 150 Ω resistor to" */
  way: string;
  /** A pin of the board or a supply. Absent if it ends at another part's leg. */
  net?: Net;
  /** That leg: "QA of the 74HC595 shift register". */
  otherLeg?: string;
}

/** A chip or a digit: nothing on it names its legs. */
export const hasNumberedLegs = ({ look }: Piece): boolean =>
  look.mount.style === 'plugged' && !look.legWords;

function legWords(piece: Piece, leg: string): string {
  if (hasNumberedLegs(piece)) return `${leg} (leg ${Object.keys(piece.legs).indexOf(leg) + 1})`;
  return piece.look.legWords?.[leg] ?? leg;
}

/** Every connection of a section, each once. `all` is the whole toy. */
export function connectionsOf(section: Section, all: readonly Section[]): LegConnection[] {
  const earlier = all.slice(0, all.indexOf(section)).flatMap((other) =>
    tracePieces(other, all).flatMap(({ centre, paths }) =>
      paths.map(({ leg, end }) => ({
        end,
        words: `${legWords(centre, leg)} of the ${other.title}`,
      })),
    ),
  );
  const tracedPieces = tracePieces(section, all);
  const step = ({ piece, leg }: LegPath['through'][number]): string =>
    `the ${piece.look.noun}${piece.shape === 'resistor' ? '' : ` (${legWords(piece, leg)} first)`}`;

  return tracedPieces.flatMap(({ centre, paths }, i) =>
    paths.flatMap(({ leg: name, through, end }): LegConnection[] => {
      const words = legWords(centre, name);
      const leg = i === 0 && centre.shape !== 'npn' ? words : `${words} of the ${centre.look.noun}`;
      const way = through.length > 0 ? `through ${through.map(step).join(' and ')} to` : 'to';
      if (!isJoint(end)) return [{ leg, way, net: end }];
      // A joint between two sections is told once, by the later one.
      const source = earlier.find((path) => path.end === end);
      return source ? [{ leg, way, otherLeg: source.words }] : [];
    }),
  );
}
