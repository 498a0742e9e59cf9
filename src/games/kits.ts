// Our games. A line here gives one its commands, its model in the lab, its phrases and its tests.

export { farkleKit } from './farkle/kit.js';
export { hogKit } from './hog/kit.js';
export { pigKit } from './pig/kit.js';
export { raceKit } from './race/kit.js';
