export type { Dice } from './plain.js';
