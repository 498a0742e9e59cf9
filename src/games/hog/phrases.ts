import type { Language } from '../../kit/languages/language.js';

export const HOG_EN: Language = {
  locale: 'en',
  commands: { hog: ['hog'], 'max-dice': ['max-dice', 'maxdice'] },
  phrases: {
    'hog.name': 'Hog',
    'option.max-dice': 'Most dice in a throw',
    'hog.title': 'Hog',
    'title.max-dice': { one: 'one die', other: 'up to {value} dice' },
    'hog.rules': 'A turn is one throw of as many dice as you dare, from 1 to {maxDice}.',
    'hog.scoring': 'If any shows a 1 you score nothing. Otherwise you bank their sum.',
    'hog.howToPlay': 'Say how many dice to throw, as in {prefix}roll 4.',
    'hog.prospect': '{percent}% chance of about {points} points',
    'hog.scored': {
      one: '{name} rolls one die: {faces}. Score: {score}.',
      other: '{name} rolls {count} dice: {faces}. That banks {points}. Score: {score}.',
    },
    'hog.scored.quiet': '{name}: {faces} banks {points} ({score})',
    'hog.busted': {
      one: 'Bust! {name} rolls one die: {faces}. That scores nothing.',
      other: 'Bust! {name} rolls {count} dice: {faces}. That scores nothing.',
    },
    'hog.busted.quiet': '{name}: {faces}, bust!',
  },
};

export const HOG_ES: Language = {
  locale: 'es',
  commands: { hog: ['jabali'], 'max-dice': ['máx-dados'] },
  phrases: {
    'hog.name': 'Jabalí',
    'option.max-dice': 'Máximo de dados por tirada',
    'hog.title': 'Jabalí',
    'title.max-dice': { one: 'un dado', other: 'hasta {value} dados' },
    'hog.rules':
      'Un turno es una sola tirada con tantos dados como te atrevas a tirar, de 1 a {maxDice}.',
    'hog.scoring': 'Si sale algún 1, no anotas nada. Si no, anotas su suma.',
    'hog.howToPlay': 'Di cuántos dados tiras, como en {prefix}tirar 4.',
    'hog.prospect': '{percent} % de anotar unos {points} puntos',
    'hog.scored': {
      one: '{name} tira un dado: {faces}. Puntos: {score}.',
      other: '{name} tira {count} dados: {faces}. Anota {points}. Puntos: {score}.',
    },
    'hog.scored.quiet': '{name}: {faces} anota {points} ({score})',
    'hog.busted': {
      one: '¡Fallo! {name} tira un dado: {faces}. No anota nada.',
      other: '¡Fallo! {name} tira {count} dados: {faces}. No anota nada.',
    },
    'hog.busted.quiet': '{name}: {faces}, ¡fallo!',
  },
};

export const HOG_DE: Language = {
  locale: 'de',
  commands: { hog: ['keiler'], 'max-dice': ['max-Würfel', 'max-wuerfel'] },
  phrases: {
    'hog.name': 'Keiler',
    'option.max-dice': 'Höchstzahl der Würfel',
    'hog.title': 'Keiler',
    'title.max-dice': { one: 'ein Würfel', other: 'bis zu {value} Würfel' },
    'hog.rules': 'Ein Zug ist ein Wurf mit so vielen Würfeln, wie du wagst, von 1 bis {maxDice}.',
    'hog.scoring': 'Ist eine 1 dabei, bekommst du nichts. Sonst sicherst du die Augensumme.',
    'hog.howToPlay': 'Sage, wie viele Würfel du wirfst, etwa {prefix}werfen 4.',
    'hog.prospect': 'zu {percent} % etwa {points} Punkte',
    'hog.scored': {
      one: '{name} wirft einen Würfel: {faces}. Stand: {score}.',
      other: '{name} wirft {count} Würfel: {faces}. Das sichert {points}. Stand: {score}.',
    },
    'hog.scored.quiet': '{name}: {faces} sichert {points} ({score})',
    'hog.busted': {
      one: 'Fehlwurf! {name} wirft einen Würfel: {faces}. Das zählt nichts.',
      other: 'Fehlwurf! {name} wirft {count} Würfel: {faces}. Das zählt nichts.',
    },
    'hog.busted.quiet': '{name}: {faces}, Fehlwurf!',
  },
};
