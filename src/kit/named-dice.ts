// Dice with names, in words and on the table. The numbers in their moves mean nothing to a player.

import { isWhole } from '../core/check.js';
import type { NamedDie } from '../core/turn.js';
import type { KitContext, TableDie } from './types.js';

const COLOURS =
  /^(?:black|blue|brown|gold|gr[ae]y|green|orange|pink|purple|red|silver|white|yellow)$/i;

const faceName = ({ face }: NamedDie, { word }: KitContext): string => word(String(face));

/** "green brain", or just "brain" in a game with one kind. */
export function dieName(die: NamedDie, context: KitContext): string {
  const { say, word, rules } = context;
  const face = faceName(die, context);
  const isOnlyKind = Object.keys(rules.model?.turns?.kinds ?? {}).length === 1;
  return isOnlyKind ? face : say('namedDie', { kind: word(die.kind), face });
}

/** A face that is a text has the number of the first side that shows it. */
export function dieOnTable(die: NamedDie, context: KitContext): TableDie {
  const { kind, face } = die;
  const faces = context.rules.model?.turns?.kinds?.[kind] ?? [face];
  const hasPips = faces.every((each) => isWhole(each, 1, 6));
  return {
    face: typeof face === 'number' ? face : faces.indexOf(face) + 1,
    ...(!hasPips && { text: faceName(die, context) }),
    kind: context.word(kind),
    ...(COLOURS.test(kind) && { colour: kind.toLowerCase() }),
  };
}
