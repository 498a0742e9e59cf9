// The commands that explain.

import { fold, wordsOf } from '../../kit/typed-text.js';
import { explanationOf, tipsOf, titleOf } from '../../kit/describe-game.js';
import {
  prefixed,
  refusal,
  reply,
  say,
  spell,
  type Command,
  type Draft,
} from '../replies/draft.js';
import { kitCalled, type ChatKit } from '../chat-kit.js';
import { levelsOf, usageOf } from './request.js';
import { enter, openers, sceneIn, type Lobby } from '../game/room.js';

function howToPlay(draft: Draft, kit: ChatKit): string[] {
  const scene = sceneIn(draft, { kit, rules: kit.usual }, []);
  return tipsOf(scene, (word) => prefixed(draft, word));
}

/** A game's default ending may not be the one that most people know. */
function aboutEnding({ onFault }: Draft, { usual, options, translator }: ChatKit): string[] {
  const phrase = `${usual.id}.usualEnding`;
  return 'ending' in options && translator.has(phrase) ? [translator.say(phrase, {}, onFault)] : [];
}

function kitIn(draft: Draft, text: string): ChatKit | undefined {
  const { kits } = draft.settings;
  const words = wordsOf(text);
  return (
    kitCalled(kits, fold(words.join('-'))) ??
    words.map((word) => kitCalled(kits, word)).find(Boolean)
  );
}

export const rules: Command = (draft, _sender, { rest }) => {
  const { kits } = draft.settings;
  const { room } = draft.channel;
  const asked = kitIn(draft, rest);
  const current = room ? enter(draft, room) : undefined;
  const usual = (kit: ChatKit): Pick<Lobby, 'kit' | 'rules'> => ({
    kit,
    rules: kit.usual,
  });
  const games =
    current && (!asked || asked === current.kit) ? [current] : (asked ? [asked] : kits).map(usual);
  if (games.length > 2)
    throw refusal(draft, 'whichRules', {
      command: spell(draft, 'rules'),
      games: draft.settings.translator.or(
        kits.map(({ name, translator }) => translator.word(name)),
      ),
    });
  reply(draft, 'info', (most) =>
    games.flatMap((game) => {
      const scene = sceneIn(draft, game, [], { most });
      return [`${titleOf(scene)}:`, ...explanationOf(scene), ...howToPlay(draft, game.kit)];
    }),
  );
};

export const help: Command = (draft, _sender, { rest }) => {
  const { kits, translator } = draft.settings;
  const asked = kitIn(draft, rest);
  if (asked) {
    reply(draft, 'info', () => [
      usageOf(draft, asked),
      ...aboutEnding(draft, asked),
      ...howToPlay(draft, asked),
    ]);
    return;
  }
  const spelt = (...commands: string[]): string[] =>
    commands.map((command) => spell(draft, command));
  const nameOf = (kit: ChatKit): string => kit.translator.word(kit.name);
  const versus = kits.find((kit) => levelsOf(kit).length > 0);
  const [dice, odds, stats] = spelt('dice', 'odds', 'stats');
  const lines = [
    say(draft, 'helpOpen', {
      commands: openers(draft),
      command: `${spell(draft, 'help')} ${nameOf(kits[0]!)}`,
    }),
    ...(versus
      ? [
          say(draft, 'helpComputer', {
            command: `${prefixed(draft, nameOf(versus))} ${translator.word('computer')}`,
            levels: translator.or(levelsOf(versus).map(versus.translator.word)),
          }),
        ]
      : []),
    say(draft, 'helpLobby', { commands: spelt('join', 'start', 'cancel', 'rematch').join(', ') }),
    say(draft, 'helpDuring', {
      commands: spelt('score', 'moves', 'hint', 'rules', 'leave').join(', '),
    }),
    say(draft, 'helpDice', { commands: `${dice!} 4d6kh3, ${odds!} 2d6 7, ${stats!}` }),
  ];
  const { room } = draft.channel;
  const playing = (room && enter(draft, room)?.kit) ?? kits[0]!;
  const name = prefixed(draft, nameOf(playing));
  reply(draft, 'info', () => [
    ...lines,
    ...(playing.usual.sight ? [say(draft, 'howToLook', { command: spell(draft, 'look') })] : []),
    ...howToPlay(draft, playing).map((text) => `${name}: ${text}`),
  ]);
};
