// Asking a person for a move.

import type { Game } from '../../core/game.js';
import type { Scene } from '../../kit/call-hooks.js';
import { choicesOf } from '../../kit/choices.js';
import { hintFor } from '../../kit/computer.js';
import { tipsOf } from '../../kit/describe-game.js';
import { readMove, type Reading } from '../../kit/read-move.js';
import { readNumber, readWord } from '../../kit/typed-text.js';
import type { StrategyContext } from '../../lab/strategies/strategy.js';
import { withProgress } from '../progress.js';
import { ask, colour, Mistake, QUIT_WORDS, say } from '../terminal.js';
import { tellIfUnplanned } from '../unplanned.js';
import { isNumbered, listOf, questionOf, spell, type Menu } from './menu.js';
import { refusalOf } from './refusal.js';
import { showBoard, showLines, showRanks, showRules, showSheet } from './show.js';

type TypedMove = Exclude<Reading, { type: 'illegal' }>;

const HELP = [
  'Type a move as the question shows it, or one of these:',
  '  ?      a hint',
  '  moves  every move that you can play',
  '  score  where the game stands',
  '  rules  the rules',
  '  q      quit',
];

function showHint({ scene, choices }: Menu, game: Game, context: StrategyContext): void {
  if (choices.length === 1) {
    say(colour.cyan('There is no choice to make.'));
    return;
  }
  const { text } = withProgress('Thinking', () =>
    hintFor(scene, game.state, context, choices, spell),
  );
  tellIfUnplanned(game.rules);
  showLines([text], colour.cyan);
}

/** What can be typed besides a move. */
const COMMANDS = new Map<string, (menu: Menu, game: Game, context: StrategyContext) => void>([
  ['hint', showHint],
  [
    'help',
    ({ scene }) => {
      showLines([...tipsOf(scene, (word) => word), ...HELP]);
    },
  ],
  [
    'moves',
    (menu) => {
      say(listOf(menu).join('\n'));
    },
  ],
  [
    'rules',
    ({ scene }) => {
      showRules(scene);
    },
  ],
  [
    'score',
    ({ scene, state }, game) => {
      showSheet(scene, game);
      showRanks(scene, state);
      showBoard(scene, state, true);
    },
  ],
]);

function isTaken([word = '', ...rest]: readonly string[]): boolean {
  return rest.length === 0 && (COMMANDS.has(word) || QUIT_WORDS.includes(word));
}

function readAnswer(menu: Menu, answer: string): TypedMove {
  const { scene, state, choices } = menu;
  const place = isNumbered(menu) ? readNumber(answer) : undefined;
  const choice =
    answer === '' && choices.length === 1
      ? choices[0]
      : choices.find(({ number }) => number === place);
  if (choice) return { type: 'choice', choice };
  const reading = readMove(scene, state, choices, answer);
  if (reading && reading.type !== 'illegal') return reading;
  // A number that is past the end of a list is no move at all.
  const isMove = reading !== undefined && typeof place !== 'number';
  const why = isMove ? (reading.why ?? 'That cannot be played now.') : undefined;
  throw new Mistake(refusalOf(menu, answer, why));
}

export async function askMove(
  scene: Scene,
  game: Game,
  context: () => StrategyContext,
  recap: boolean,
): Promise<TypedMove> {
  const { state } = game;
  const menu = { scene, state, choices: choicesOf(scene, state, isTaken) };
  const { list, question } = questionOf(menu);
  // A kit that details its choices has said there what is at stake.
  showBoard(scene, state, recap || !scene.kit.detail);
  if (list.length > 0) say(...list);
  for (;;) {
    const asked = await ask(
      question,
      (answer) => COMMANDS.get(readWord(answer)) ?? readAnswer(menu, answer),
    );
    if (typeof asked !== 'function') return asked;
    asked(menu, game, context());
  }
}
