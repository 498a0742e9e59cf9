export { hogKit as default } from 'roll-or-hold/kit';
