// Draws a game in progress.

import { eventLog, type Game, type PigRules } from 'roll-or-hold';
import { narrate } from 'roll-or-hold/chat';
import { byId, make } from './dom.js';
import { RULES } from './setup.js';

/** The cells of a 3 by 3 grid that each face fills. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function die(face: number, className: string): HTMLElement {
  const cells = Array.from({ length: 9 }, (_, cell) =>
    make('span', PIPS[face - 1].includes(cell) ? 'pip' : ''),
  );
  const label = className === 'waiting' ? 'The die, not yet rolled' : `A die showing ${face}`;
  return Object.assign(make('div', `die ${className}`, ...cells), {
    role: 'img',
    ariaLabel: label,
  });
}

export function playerCards({ players, state, rules }: Game<PigRules>): HTMLElement[] {
  function bar(points: number): HTMLElement {
    const span = make('span', '');
    span.style.width = `${(100 * points) / rules.options.target}%`;
    return span;
  }
  return players.map((name, seat) => {
    const track = make(
      'div',
      'track',
      bar(state.scores[seat]),
      bar(seat === state.turn ? state.turnTotal : 0),
    );
    const card = make(
      'div',
      `player seat-${seat}`,
      make('bdi', '', name),
      make('strong', '', String(state.scores[seat])),
      track,
    );
    card.ariaCurrent = String(seat === (state.turn ?? state.winner));
    return card;
  });
}

export function drawBoard(game: Game<PigRules>, turn: number): void {
  const { players, state, rules, events } = game;
  const { variant, target, sides } = rules.options;
  const busted = events.some(({ type }) => type === 'busted');
  const news = narrate(events, players).join(' ');
  const thrown = eventLog(game).findLast((event) => 'faces' in event);
  const justThrown = thrown !== undefined && events.includes(thrown);

  byId('players').replaceChildren(...playerCards(game));
  byId('board').className = `card board seat-${turn}${busted ? ' busted' : ''}`;
  byId('turn').replaceChildren(make('bdi', '', players[turn]), '’s turn');
  const faces = justThrown
    ? thrown.faces
    : rules.dice(state, 'roll').map((_, i) => thrown?.faces[i] ?? sides);
  byId('dice').replaceChildren(
    ...faces.map((face) => die(face, justThrown ? 'thrown' : 'waiting')),
  );

  byId('bust').replaceChildren(
    ...(busted ? [make('strong', '', 'Bust!'), news.replace(/^Bust!/, '')] : []),
  );
  byId('at-stake').hidden = busted;
  byId('total').textContent = String(state.turnTotal);
  byId('throws').replaceChildren(...state.throws.map((each) => make('li', '', each.join('+'))));
  const next = state.throws.length === 0 ? `${players[turn]} to roll.` : '';
  byId('news').textContent = `${busted ? '' : news} ${next}`.trim();
  byId('advice').textContent = '';
  byId('rule').textContent = `First to ${target}. ${RULES[variant]}`;
}

export function isWaiting(): boolean {
  return byId('roll').ariaDisabled === 'true';
}

export function setWaiting(waiting: boolean): void {
  // Not `disabled`, which would drop the keyboard's focus at every change of turn.
  for (const id of ['roll', 'hold', 'hint']) byId(id).ariaDisabled = String(waiting);
}
