// Draws a game in progress.

import { eventLog, pig, type Game, type PigRules } from 'roll-or-hold';
import { narrate } from 'roll-or-hold/chat';
import type { Answer } from './answers.js';
import { byId, make, percent } from './dom.js';
import { canWinFrom, explain } from './rules.js';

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

function prompt({ players, state, rules }: Game<PigRules>, turn: number): string {
  const { target, opening = 0 } = rules.options;
  const inTheRunning = state.scores.map((score) => canWinFrom(score, rules));
  if (!inTheRunning.includes(true)) return `Nobody can reach exactly ${target} now. It is a draw.`;
  if (!inTheRunning[turn]) return `${players[turn]} can no longer reach exactly ${target}.`;
  if (!rules.actions(state).includes('hold')) return `${players[turn]} needs ${opening} to hold.`;
  return state.throws.length === 0 ? `${players[turn]} to roll.` : '';
}

export function drawBoard(game: Game<PigRules>, turn: number): void {
  const { players, state, rules, events } = game;
  const busted = events.some(({ type }) => type === 'busted');
  const news = narrate(events, players, { game: pig }).join(' ');
  const thrown = eventLog(game).findLast((event) => 'faces' in event);
  const justThrown = thrown !== undefined && events.some((event) => 'faces' in event);

  byId('players').replaceChildren(...playerCards(game));
  byId('board').className = `card board seat-${turn}${busted ? ' busted' : ''}`;
  byId('turn').replaceChildren(make('bdi', '', players[turn]), '’s turn');
  const faces = justThrown
    ? thrown.faces
    : rules.dice(state, 'roll').map((_, i) => thrown?.faces[i] ?? rules.options.sides);
  byId('dice').replaceChildren(
    ...faces.map((face) => die(face, justThrown ? 'thrown' : 'waiting')),
  );

  byId('bust').replaceChildren(
    ...(busted ? [make('strong', '', 'Bust!'), news.replace(/^Bust!/, '')] : []),
  );
  byId('at-stake').hidden = busted;
  byId('total').textContent = String(state.turnTotal);
  byId('throws').replaceChildren(...state.throws.map((each) => make('li', '', each.join('+'))));
  byId('news').textContent = `${busted ? '' : news} ${prompt(game, turn)}`.trim();
  byId('advice').textContent = '';
  byId('rule').textContent = explain(rules);
}

export function hintInWords(hint: Answer<'hint'>): string {
  const best = hint.action === 'roll' ? 'Roll' : 'Hold';
  if (!('roll' in hint)) return `${best}, by rule of thumb. This game is too long to solve.`;
  const holding = hint.hold === null ? '' : `, and ${percent(hint.hold)} by holding`;
  return `${best}. You win ${percent(hint.roll)} by rolling${holding}.`;
}
