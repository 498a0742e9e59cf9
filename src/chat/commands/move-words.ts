// The words that a game's moves start with, whether or not they are legal now. Rules list only the
// legal ones, so these are met in some seeded games at random, and a very rare move may be missed.

import { diceFor, moveStep, openingStep } from '../../core/move.js';
import { seeded } from '../../core/rng.js';
import type { Ruleset } from '../../core/ruleset.js';
import { hashSeed } from '../../core/seed.js';
import { throwDice } from '../../core/step.js';
import { attempt, type Scene } from '../../kit/call-hooks.js';
import { actionLabel } from '../../kit/choices.js';
import { wordsOf } from '../../kit/typed-text.js';
import { randomStream } from '../../lab/strategies/streams.js';

/** It keeps a message quick, however many actions the rules offer. */
const ACTIONS_SEEN = 3000;
/** Play that changes its mind at every move would never get far into a turn. */
const SAME_AGAIN = 0.75;

const known = new WeakMap<Ruleset, Set<string>>();

function gather(scene: Scene, words: Set<string>): void {
  const { rules, players, translator } = scene;
  const random = randomStream(hashSeed(rules.id));
  const { state: start } = openingStep(rules, players.length);
  const labelled = new Set<string>();
  let [state, rng, place] = [start, seeded(rules.id), 0];
  for (let seen = 0; seen < ACTIONS_SEEN;) {
    const actions = rules.actions(state);
    seen += actions.length + 1;
    for (const action of actions) {
      const json = JSON.stringify(action);
      if (labelled.has(json)) continue;
      labelled.add(json);
      words.add(translator.toEnglish(wordsOf(actionLabel(scene, action, state))[0] ?? ''));
    }
    if (place >= actions.length || random() > SAME_AGAIN)
      place = Math.floor(random() * actions.length);
    const faces: number[] = [];
    rng = throwDice(diceFor(rules, state, actions[place]), rng, faces);
    ({ state } = moveStep(rules, players.length, state, actions[place], faces));
    if (state.turn === null) state = start;
  }
}

/** A kit with a `read` says for itself what was meant as a move. */
export function isMoveWord(scene: Scene, word: string): boolean {
  if (scene.kit.read) return false;
  const words = known.get(scene.rules) ?? new Set<string>();
  if (!known.has(scene.rules)) {
    known.set(scene.rules, words);
    attempt(scene, () => {
      gather(scene, words);
    });
  }
  return words.has(scene.translator.toEnglish(word));
}
