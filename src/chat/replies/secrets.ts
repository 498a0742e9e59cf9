// What one player is told that the channel is not.

import { sameJson } from '../../core/json.js';
import type { BaseState } from '../../core/ruleset.js';
import { sightOf } from '../../core/sight.js';
import { sceneOf, type Scene } from '../../kit/call-hooks.js';
import { boardOf } from '../../kit/describe-game.js';
import { tellSecrets, type Happening } from '../../kit/tell-moves.js';
import { isPresent, matchFor, namesIn, sceneIn, seatFor, type Match } from '../game/room.js';
import { say, whisper, type Command, type Draft } from './draft.js';

/** The lines of the viewer's board that are not on a watcher's. */
function ownLines(scene: Scene, state: BaseState): string[] {
  const shared = boardOf(sceneOf({ ...scene, viewer: null }), state);
  return boardOf(scene, state).filter((line) => !shared.includes(line));
}

/** Computers may play a whole round within one answer, and its hand must not pass for the present one. */
function ownEvents(scene: Scene, moves: readonly Happening[]): string[] {
  const hasSecret = (state: BaseState): boolean =>
    !sameJson(scene.see(state), sightOf(scene.rules, state, null));
  const shown = moves.findLastIndex(
    ({ before, after }) => before && hasSecret(before) && !hasSecret(after),
  );
  const earlier = tellSecrets(scene, moves.slice(0, Math.max(0, shown)));
  return [
    ...earlier.map(({ text }) => scene.context.say('earlierSecret', { text })),
    ...tellSecrets(scene, moves.slice(Math.max(0, shown))).map(({ text }) => text),
  ];
}

/** Tells each player their own events, or else their own lines if the moves have changed those. */
export function whisperNews(draft: Draft, match: Match, moves: readonly Happening[]): void {
  const names = namesIn(draft, match.room);
  const before = moves[0]?.before;
  match.room.players.forEach((player, viewer) => {
    if (!isPresent(player)) return;
    whisper(draft, player.id, (most) => {
      const scene = sceneIn(draft, match, names, { viewer, most, recap: true });
      const told = ownEvents(scene, moves);
      if (told.length > 0) return told;
      const known = before ? ownLines(scene, before) : [];
      return ownLines(scene, match.state).filter((line) => !known.includes(line));
    });
  });
}

export const look: Command = (draft, sender, typed) => {
  const match = matchFor(draft, typed);
  const viewer = seatFor(draft, match.room, sender);
  const names = namesIn(draft, match.room);
  whisper(draft, sender.id, (most) => {
    const own = ownLines(sceneIn(draft, match, names, { viewer, most, recap: true }), match.state);
    return own.length > 0 ? own : [say(draft, 'noSecrets')];
  });
};
