// The words that a game's moves start with, whether or not they are legal now. Rules list only the
// legal ones, so these are met in some seeded games at random, and a very rare move may be missed.

import { openingStep } from '../../core/move.js';
import type { Ruleset } from '../../core/ruleset.js';
import { attempt, type Scene } from '../../kit/call-hooks.js';
import { actionLabel } from '../../kit/choices.js';
import { wordsOf } from '../../kit/typed-text.js';
import { samplePlay } from '../../lab/model/sample-play.js';

/** It keeps a message quick, however many actions the rules offer. */
const ACTIONS_SEEN = 3000;

const known = new WeakMap<Ruleset, Set<string>>();

function gather(scene: Scene, words: Set<string>): void {
  const { rules, players, translator } = scene;
  const { state: start } = openingStep(rules, players.length);
  const labelled = new Set<string>();
  let seen = 0;
  for (const { before: state } of samplePlay(rules, players.length, start, Infinity)) {
    const actions = rules.actions(state);
    for (const action of actions) {
      const json = JSON.stringify(action);
      if (labelled.has(json)) continue;
      labelled.add(json);
      words.add(translator.toEnglish(wordsOf(actionLabel(scene, action, state))[0] ?? ''));
    }
    if ((seen += actions.length + 1) >= ACTIONS_SEEN) return;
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
