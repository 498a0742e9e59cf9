import fc from 'fast-check';

const maybe = (part) => fc.oneof(fc.constant(''), part);
const join = (...parts) => fc.tuple(...parts).map((all) => all.join(''));
const int = (min, max) => fc.integer({ min, max });
const test = join(fc.constantFrom('<', '<=', '>', '>=', '='), int(0, 4));

const listed = fc.array(int(-2, 5), { minLength: 2, maxLength: 4 }).map((faces) => `d{${faces}}`);

/** Small pools. With `endless`, they may re-roll or explode any number of times. */
export const pool = (endless) =>
  join(
    int(1, 3),
    fc.oneof(fc.constantFrom('d2', 'd3', 'd4', 'd5', 'dF'), listed),
    maybe(join(endless ? fc.constantFrom('r', 'ro') : fc.constant('ro'), test)),
    maybe(join(fc.constantFrom('kh', 'kl', 'dh', 'dl'), int(1, 2))),
    maybe(join(test, maybe(join(fc.constant('f'), fc.oneof(int(1, 3), test))))),
    endless ? maybe(join(fc.constantFrom('!', '!!'), maybe(test))) : fc.constant(''),
  );

/** Well-written expressions, of which some cannot be rolled. */
export function expression(endless) {
  const operator = fc.constantFrom('+', '-', '*', '/', '+-', 'x', '÷');
  const term = fc.oneof(pool(endless), int(0, 4), fc.constant(1000));
  const pair = join(pool(endless), operator, term);
  const call = (names, ...inside) => join(fc.constantFrom(...names), ...inside, fc.constant(')'));
  const another = join(fc.constant(','), term);
  const quotient = join(term, fc.constantFrom('/', '/-'), fc.oneof(int(2, 4), pool(endless)));
  return fc.oneof(
    call(['max(', 'min(', '-max('], pool(endless), another, maybe(another)),
    call(['ceil(', 'floor(', 'round('], quotient, maybe(join(operator, term))),
    pool(endless),
    pair,
    join(pair, test),
    join(call(['('], pool(endless)), test, maybe(join(operator, term))),
    join(call(['(', 'max(0,'], pair, test), operator, term),
    join(term, operator, pair),
    join(fc.constantFrom('(', '-(', '7/('), pair, fc.constant(')'), operator, int(1, 3)),
  );
}

/** What `act` returns, or `undefined` if it refuses. */
export function unlessRefused(act) {
  try {
    return act();
  } catch (error) {
    if (error.name === 'GameError') return undefined;
    throw error;
  }
}
