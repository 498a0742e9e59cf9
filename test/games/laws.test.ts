// The general laws live in roll-or-hold/testing. Here they meet every ruleset, with laws of its own.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statistics } from '../../src/entries/index.js';
import { checkRuleset } from '../../src/entries/testing.js';
import { cases, pigRules, raceRules, rollerRules } from '../helpers.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const total = (events, seat, field) =>
  sum(events.filter((event) => event.seat === seat).map((event) => event[field] ?? 0));
const seatsAfter = (seat, count) =>
  Array.from({ length: 2 * count + 1 }, (_, i) => (seat + 1 + i) % count);

function checkAll(arbitrary, count, laws) {
  fc.sample(arbitrary, count).forEach((rules, seed) =>
    checkRuleset(rules, { laws, runs: 12, maxMoves: 100, seed }),
  );
}

const ranking = {
  'ranks are 1 to n, with leavers last and the latest highest': ({ rules, after }) => {
    const ranks = rules.ranks(after);
    expect(ranks.toSorted((a, b) => a - b)).toEqual(ranks.map((_, i) => i + 1));
    return after.left.every((seat, i) => ranks[seat] === ranks.length - i);
  },
  'a win is announced once': ({ before, after, events }) =>
    events.filter(({ type }) => type === 'won').length === Number(before.winner !== after.winner),
};

test('Pig', () => {
  checkAll(pigRules({ target: 40 }), cases(15), {
    ...ranking,
    'scores fall only by a wipe': ({ before, after, events }) =>
      after.scores.every(
        (score, seat) => score >= before.scores[seat] || total(events, seat, 'wiped') > 0,
      ),
    'points are conserved': ({ before, after, events }) => {
      const owned = (state, seat) =>
        state.scores[seat] + (state.turn === seat ? state.turnTotal : 0);
      const rolled = events.filter(({ type }) => type === 'rolled');
      const byDefault = after.turn === null && events[0].type === 'left';
      return after.scores.every((score, seat) =>
        byDefault
          ? score === before.scores[seat]
          : owned(after, seat) ===
            owned(before, seat) +
              total(rolled, seat, 'points') -
              total(events, seat, 'lost') -
              total(events, seat, 'wiped'),
      );
    },
    'the turn passes to the next seat that has not left': ({
      before,
      after,
      events: [{ type, seat }],
    }) => {
      const stays = type === 'rolled' || seat !== before.turn;
      const next = seatsAfter(before.turn, after.scores.length).find(
        (other) => !after.left.includes(other),
      );
      return after.turn === null || after.turn === (stays ? before.turn : next);
    },
    'a winner leads with the target, or is the last one left': ({
      rules,
      after: { winner, scores, left },
    }) => {
      const others = scores.filter((_, seat) => seat !== winner && !left.includes(seat));
      if (winner === null || others.length === 0) return true;
      // A last round may end in a tie, or after the player with the target has left.
      if (rules.options.ending === 'last-round') return scores[winner] >= Math.max(...others);
      return scores[winner] >= rules.options.target && scores[winner] > Math.max(...others);
    },
  });
});

test('the race', () => {
  checkAll(raceRules, cases(7), {
    ...ranking,
    'every face is added, and nothing else': ({ before, move, after }) =>
      after.scores.every(
        (score, seat) =>
          score === before.scores[seat] + (seat === move.seat ? sum(move.faces ?? []) : 0),
      ),
    'the turn passes in order, through skips, leavers and finishers': ({
      before,
      move,
      after,
      events,
    }) => {
      if (after.turn === null) return true;
      const racing = (seat) => !after.left.includes(seat) && !after.finished.includes(seat);
      if (racing(before.turn) && (move.type === 'left' || move.faces[0] === 6))
        return after.turn === before.turn;
      const due = new Set(
        [...before.ones.keys()].filter(
          (seat) => before.ones[seat] + (seat === move.seat && move.faces?.[0] === 1 ? 1 : 0) === 2,
        ),
      );
      const queue = seatsAfter(before.turn, after.scores.length).filter(racing);
      const skips = queue.findIndex((seat) => !due.delete(seat));
      expect(events.filter(({ type }) => type === 'skipped').map(({ seat }) => seat)).toEqual(
        queue.slice(0, skips),
      );
      return after.turn === queue[skips];
    },
  });
});

test('the roller', () => {
  checkAll(rollerRules, cases(3), {
    'every die is counted': ({ before, after, events: [{ faces }] }) =>
      after.counts.every(
        (count, i) => count === before.counts[i] + faces.filter((face) => face === i + 1).length,
      ),
    'the total is the sum and the modifier': ({ rules, events: [event] }) =>
      event.total === sum(event.faces) + rules.options.modifier,
    'statistics count the dice': ({ rules, after }) =>
      statistics(after).dice === after.throws * rules.options.count,
  });
});
