import type { Language } from '../../kit/languages/language.js';

function ordinal(rank: number): string {
  const teen = Math.floor(rank / 10) % 10 === 1;
  return `${rank}${(teen ? undefined : ['th', 'st', 'nd', 'rd'][rank % 10]) ?? 'th'}`;
}

export const RACE_EN: Language = {
  locale: 'en',
  commands: { race: ['race'], all: ['all'] },
  phrases: {
    'race.name': 'The Game of Dice',
    'option.until': 'Play until',
    'option.until.first': 'One player finishes',
    'option.until.all': 'All have finished',
    'race.title': 'The Game of Dice',
    'title.until.all': 'until all finish',
    'race.rules': 'Roll one die and add it to your score.',
    'race.luck': 'A 6 earns another roll. Two 1s in a row cost your next turn.',
    'race.first': 'The first to reach {target} wins.',
    'race.all': 'The first to reach {target} wins, and the others play on for their places.',
    'race.howToPlay': 'Use {prefix}roll, or {prefix}r for short.',
    'race.rolled': '{name} rolls {faces}. Score: {score}.',
    'race.rolled.quiet': '{name}: {faces} ({score})',
    'race.rewarded': 'A 6 earns {name} another roll.',
    'race.rewarded.quiet': 'Roll again!',
    'race.penalised': 'Two 1s in a row: {name} will miss a turn.',
    'race.skipped': '{name} skips this turn, after two 1s in a row.',
    'race.skipped.quiet': '{name} skips',
    'race.finished': ({ name, rank }: { name: string; rank?: number }) =>
      rank === undefined ? `${name} finishes.` : `${name} finishes ${ordinal(rank)}.`,
    'race.hasFinished': 'finished',
    'race.missesTurn': 'misses a turn',
  },
};

export const RACE_ES: Language = {
  locale: 'es',
  commands: { race: ['carrera'], all: ['todos'] },
  phrases: {
    'race.name': 'La carrera de dados',
    'option.until': 'Jugar hasta que',
    'option.until.first': 'Llegue alguien',
    'option.until.all': 'Lleguen todos',
    'race.title': 'La carrera de dados',
    'title.until.all': 'hasta que lleguen todos',
    'race.rules': 'Tira un dado y súmalo a tus puntos.',
    'race.luck': 'Un 6 da otra tirada. Dos unos seguidos cuestan el siguiente turno.',
    'race.first': 'Gana quien llegue antes a {target}.',
    'race.all': 'Gana quien llegue antes a {target}, y el resto sigue jugando por su puesto.',
    'race.howToPlay': 'Usa {prefix}tirar, o solo {prefix}t.',
    'race.rolled': '{name} saca {faces}. Puntos: {score}.',
    'race.rolled.quiet': '{name}: {faces} ({score})',
    'race.rewarded': 'Un 6 le da a {name} otra tirada.',
    'race.rewarded.quiet': '¡Otra vez!',
    'race.penalised': 'Dos unos seguidos: {name} perderá un turno.',
    'race.skipped': '{name} pierde este turno, por dos unos seguidos.',
    'race.skipped.quiet': '{name} no tira',
    'race.finished': '{name} llega en el puesto {rank}.',
    'race.hasFinished': 'ha llegado',
    'race.missesTurn': 'pierde un turno',
  },
};

export const RACE_DE: Language = {
  locale: 'de',
  commands: { race: ['rennen'], all: ['alle'] },
  phrases: {
    'race.name': 'Das Würfelrennen',
    'option.until': 'Spielen, bis',
    'option.until.first': 'Jemand im Ziel ist',
    'option.until.all': 'Alle im Ziel sind',
    'race.title': 'Das Würfelrennen',
    'title.until.all': 'bis alle im Ziel sind',
    'race.rules': 'Wirf einen Würfel und zähle ihn zu deinen Punkten.',
    'race.luck': 'Eine 6 bringt einen weiteren Wurf. Zwei Einsen in Folge kosten den nächsten Zug.',
    'race.first': 'Wer zuerst {target} erreicht, gewinnt.',
    'race.all': 'Wer zuerst {target} erreicht, gewinnt, und die anderen spielen um ihre Plätze.',
    'race.howToPlay': 'Nutze {prefix}werfen, kurz {prefix}w.',
    'race.rolled': '{name} würfelt {faces}. Stand: {score}.',
    'race.rolled.quiet': '{name}: {faces} ({score})',
    'race.rewarded': 'Eine 6: {name} darf noch einmal.',
    'race.rewarded.quiet': 'Noch einmal!',
    'race.penalised': 'Zwei Einsen in Folge: {name} muss einmal aussetzen.',
    'race.skipped': '{name} setzt nach zwei Einsen in Folge aus.',
    'race.skipped.quiet': '{name} setzt aus',
    'race.finished': '{name} kommt auf Platz {rank} ins Ziel.',
    'race.hasFinished': 'im Ziel',
    'race.missesTurn': 'setzt aus',
  },
};
