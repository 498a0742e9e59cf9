// A line of text as a move, for a front end that has no commands of its own.

import type { BaseState } from '../core/ruleset.js';
import { listUpTo, type Scene } from './call-hooks.js';
import { choicesOf } from './choices.js';
import { isLeadIn, readMove, type Reading } from './read-move.js';

const LONGEST_LINE = 1000;
const CHOICES_NAMED = 20;

export function readLine(scene: Scene, state: BaseState, text: string): Reading | undefined {
  if (state.turn === null || text.length > LONGEST_LINE) return undefined;
  const reading = readMove(
    scene,
    state,
    choicesOf(scene, state, () => false),
    text,
  );
  // As typed in a chat, unless the mark belongs to a label.
  const [, unmarked] = /^\s*[!/]+(.*)/s.exec(text) ?? [];
  if (unmarked !== undefined && reading?.type !== 'choice') return readLine(scene, state, unmarked);
  const [, first = '', rest] = /^\s*([^\s,]+)[\s,]+(\S.*)/s.exec(text) ?? [];
  const isLedIn = rest !== undefined && isLeadIn(scene.translator, first);
  return reading ?? (isLedIn ? readLine(scene, state, rest) : undefined);
}

/** The kit's reason, or else what could be played. */
export function whyNotRead(scene: Scene, state: BaseState, text: string): string {
  const { say } = scene.context;
  if (state.turn === null) return say('refusal.game-over');
  const reading = readLine(scene, state, text);
  if (reading?.type === 'illegal' && reading.why) return reading.why;
  const labels = choicesOf(scene, state, () => false).map(({ label }) => label);
  return say('refusal.not-a-move', { choices: listUpTo(CHOICES_NAMED, say, labels) });
}
