// Five dice in words, for a page, a terminal or a chat: roll-or-hold play examples/five-dice-kit.js

import { BONUS, BONUS_AT, BOXES, fiveDice, upperTotal } from './five-dice.js';
import { LANGUAGES } from './five-dice-words.js';

const JOKER_BONUS = 100;

/**
 * @typedef {ReturnType<typeof fiveDice>} Rules
 * @typedef {import('roll-or-hold/kit').SheetRow<import('./five-dice.js').Action>} Row
 * @typedef {{ result: import('./five-dice.js').Result, points: number }} Written
 */

/** One player's column. A turn's points include its bonuses, which have rows of their own. @param {Written[]} turns */
function sheetOf(turns) {
  /** @type {(number | null)[]} */
  const boxes = BOXES.map(() => null);
  let [upper, bonus, jokers, total] = [0, 0, 0, 0];
  for (const { result, points } of turns) {
    const forJoker = result.alike > 0 && boxes[BOXES.indexOf('five-alike')] ? JOKER_BONUS : 0;
    if (result.box < 6) upper += result.points;
    const forUpper = upper >= BONUS_AT && bonus === 0 ? BONUS : 0;
    boxes[result.box] = points - forJoker - forUpper;
    jokers += forJoker;
    bonus += forUpper;
    total += points;
  }
  return { boxes, upper, bonus: bonus || null, jokers: jokers || null, total };
}

/** @type {import('roll-or-hold/kit').GameKit<Rules>} */
export default {
  rules: fiveDice,
  options: {
    joker: {
      type: 'choice',
      help: 'where a second five alike may go',
      choices: ['forced', 'free'],
    },
  },
  languages: LANGUAGES,
  explain: ({ say, rules }) => [
    say('five-dice.rules'),
    say('five-dice.bonuses'),
    say(`five-dice.${rules.options.joker}`),
  ],
  tell(event, { say }) {
    if (event.type === 'banked')
      return say('five-dice.writes', { ...event, box: say(BOXES[event.result.box]) });
    if (event.type !== 'rolled') return undefined;
    const facts = { ...event, kept: event.kept.join(' '), faces: event.faces.join(' ') };
    return say(facts.kept ? 'five-dice.keeps' : 'five-dice.rolls', facts);
  },
  board({ turn, current: { dice, throwsLeft }, cards }, { say }) {
    if (turn === null || dice.length === 0) return [];
    const upper = upperTotal(cards[turn]);
    return [say('five-dice.table', { dice: dice.join(' '), count: throwsLeft, upper })];
  },
  prompt({ roundsPlayed, current: { dice, throwsLeft } }, { say }) {
    const round = say('scored.round', { round: roundsPlayed + 1, rounds: BOXES.length });
    return dice.length > 0
      ? `${round}, ${say('five-dice.rollsLeft', { count: throwsLeft })}`
      : round;
  },
  label(action, _state, { say }) {
    if (action === 'roll') return say('five-dice.roll');
    if ('box' in action) return say(action.box);
    return action.keep.length > 0
      ? say('five-dice.keep', { dice: action.keep.join(' ') })
      : say('five-dice.rollAll');
  },
  detail(action, state, { say, rules }) {
    if (action === 'roll' || 'keep' in action) return undefined;
    const [event] = rules.apply(state, action, []).events;
    return event.type === 'banked' ? say('five-dice.points', { count: event.points }) : undefined;
  },
  // The dice to keep may come in any order, and without the word: `6 6 3` is `keep 3 6 6`.
  read(words, { current }, { means }) {
    const faces = words.filter((word) => !means(word, 'keep')).join('');
    if (means(faces, 'roll') && current.dice.length > 0) return { keep: [] };
    return /^[1-6]+$/.test(faces) ? { keep: Array.from(faces, Number).sort() } : undefined;
  },

  // The kept dice lie first, apart from the new ones.
  diceOnTable: ({ current }, [last]) =>
    (last?.type === 'rolled' ? [...last.kept, ...last.faces] : current.dice).map((face) => ({
      face,
    })),
  diceUsed: (action) => (action !== 'roll' && 'keep' in action ? action.keep : undefined),
  sheet(log, { say, players }) {
    const written = log.filter((event) => event.type === 'banked');
    const bySeat = players.map((_, seat) => written.filter((event) => event.seat === seat));
    const sheets = bySeat.map(sheetOf);
    /** @type {(phrase: string, part: 'upper' | 'bonus' | 'jokers' | 'total') => Row} */
    const sum = (phrase, part) => ({
      label: say(phrase),
      points: sheets.map((sheet) => sheet[part]),
    });
    const rows = BOXES.map((box, i) => ({
      label: say(box),
      action: { box },
      points: sheets.map(({ boxes }) => boxes[i]),
    }));
    return [
      ...rows.slice(0, 6),
      sum('five-dice.upper', 'upper'),
      sum('five-dice.bonus', 'bonus'),
      ...rows.slice(6),
      sum('five-dice.jokers', 'jokers'),
      sum('five-dice.total', 'total'),
    ];
  },
};
