export { liarsDiceKit as default } from 'roll-or-hold/kit';
