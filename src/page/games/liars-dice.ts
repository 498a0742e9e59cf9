import type { LiarsDiceEvent, LiarsDiceRules } from 'roll-or-hold';
import { liarsDiceKit, type GameKit, type KitContext } from 'roll-or-hold/kit';
import type { Look } from '../kind.js';

/** The page draws the hands, so they need no words. */
function withoutHands(context: KitContext<LiarsDiceRules>): KitContext<LiarsDiceRules> {
  const isDrawn = (phrase: string): boolean => /^liars-dice\.hands?$/.test(phrase);
  return {
    ...context,
    say: (phrase, facts) => (isDrawn(phrase) ? '' : context.say(phrase, facts)),
  };
}

const kit: GameKit<LiarsDiceRules> = {
  ...liarsDiceKit,
  tell: (event, context) => liarsDiceKit.tell!(event, withoutHands(context)),
  board: (sight, context) => liarsDiceKit.board!(sight, withoutHands(context)),
};

export default kit;

export const page: Look = {
  handsShown(event: LiarsDiceEvent, { options: { sides } }: LiarsDiceRules) {
    if (event.type !== 'called') return undefined;
    const { bid, hands, found } = event;
    const onesCounted = found > hands.flat().filter((face) => face === bid.face).length;
    const counts = (face: number): boolean => face === bid.face || (onesCounted && face === 1);
    return hands.map((hand) => hand.map((face) => ({ face, sides, kept: counts(face) })));
  },
};
