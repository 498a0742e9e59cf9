export { raceKit as default } from 'roll-or-hold/kit';
