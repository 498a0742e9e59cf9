import {
  HEAD_START,
  score,
  sharedRanks,
  status,
  TARGET,
  tellShared,
  titleWith,
} from '../../kit/scored/hooks.js';
import { SCORED_DE, SCORED_EN, SCORED_ES } from '../../kit/scored/phrases.js';
import type { BuiltInKit } from '../../kit/types.js';
import { RACE_DE, RACE_EN, RACE_ES } from './phrases.js';
import { race, UNTILS } from './rules.js';
import type { RaceOptions, RaceRules } from './types.js';

const OPTIONS = {
  target: { ...TARGET, question: 'How many points to win?' },
  until: { type: 'choice', help: 'who must finish for the game to end', choices: UNTILS },
  headStart: HEAD_START,
} as const;

const roll = (): 'roll' => 'roll';

/**
 * The Game of Dice for a page, a chat or a terminal. Spread it to adapt it.
 *
 * @example
 * ```ts
 * import { createChat, raceKit } from 'roll-or-hold/chat';
 *
 * createChat({ games: [{ ...raceKit, name: 'dash' }] });
 * ```
 * @category Kits
 */
export const raceKit: BuiltInKit<RaceRules, RaceOptions> = {
  rules: race,
  options: OPTIONS,
  languages: [RACE_EN, RACE_ES, RACE_DE, SCORED_EN, SCORED_ES, SCORED_DE],

  title: (context) => titleWith(context.say('race.title'), OPTIONS, race(), context),
  explain: ({ say, rules: { options } }) => [
    say('race.rules'),
    say('race.luck'),
    say(`race.${options.until}`, options),
  ],
  tell: (event, context) =>
    event.type === 'won' || event.type === 'left'
      ? tellShared(event, context)
      : context.say(
          `race.${event.type}`,
          'rank' in event ? { ...event, count: event.rank } : event,
        ),
  board: () => [],
  score,
  status(state, seat, context) {
    if (state.turn === null || state.left.includes(seat)) return status(state, seat, context);
    if (state.finished.includes(seat)) return context.say('race.hasFinished');
    return state.ones[seat] === 2 ? context.say('race.missesTurn') : undefined;
  },

  // There is nothing to decide, so the levels are alike.
  opponents: { easy: roll, normal: roll, hard: roll },
  idle: roll,
  ranks: (state, rules) => sharedRanks(state, rules, [state.winner, ...state.finished]),
};
