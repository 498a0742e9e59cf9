import { mustBe } from '../core/check.js';
import type { GameError } from '../core/error.js';
import type { Limits } from './limits.js';
import { narrow } from './narrow.js';
import { HOW_TO_WRITE, refuse, tooLarge } from './refusal.js';

/** Text as notation reads it. Up to the first letter that is not notation, nothing in it moves. */
export function simplify(text: string): string {
  return (
    /[^ -~]/.test(text) ? narrow(text).replace(/−/g, '-').replace(/×/g, '*') : text
  ).toLowerCase();
}

/** A place in typed text. It never rests on a space, since spaces may stand between any two parts. */
export class Scanner {
  /** Where the next part starts. */
  at = 0;
  /** Where the last part started and ended. */
  last = 0;
  end = 0;
  /** The next character, or `''` at the end. */
  next = '';
  readonly text: string;

  constructor(
    readonly source: string,
    readonly limits: Limits,
  ) {
    if (typeof source !== 'string') throw mustBe('The dice', 'text', source, 'invalid-dice');
    if (source.length > limits.length)
      throw tooLarge(source, { start: 0, end: source.length }, limits, 'length', 'characters');
    this.text = simplify(source);
    this.skip(0);
  }

  /** Moves past a part of this length. */
  skip(length: number): void {
    this.last = this.at;
    this.end = this.at += length;
    for (; this.at < this.text.length; this.at++) {
      this.next = this.text[this.at]!;
      if ((this.next > ' ' && this.next <= '~') || this.next.trim()) return;
    }
    this.next = '';
  }

  take(character: string): boolean {
    if (this.next !== character) return false;
    this.skip(1);
    return true;
  }

  /** Takes what a sticky pattern matches here. */
  match(pattern: RegExp): string | undefined {
    if (!this.next) return undefined;
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return undefined;
    const found = this.text.slice(this.at, pattern.lastIndex);
    this.skip(found.length);
    return found;
  }

  number(): number | undefined {
    const { at: start, text } = this;
    let end = start;
    let value = 0;
    for (; end < text.length; end++) {
      const digit = text.charCodeAt(end) - 48;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (end === start) return undefined;
    if (value > this.limits.total)
      throw tooLarge(this.source, { start, end }, this.limits, 'total', 'for a total');
    this.skip(end - start);
    return value;
  }

  /** Refuses the word that starts here, or the last part if the text ends too soon. */
  unreadable(start = this.next ? this.at : this.last, why = HOW_TO_WRITE): GameError {
    const end = start + this.source.slice(start).search(/\s|$/);
    return refuse(this.source, { start, end }, 'unreadable', why);
  }
}
