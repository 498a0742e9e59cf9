import fc from 'fast-check';

// Set SEED to explore further than the pinned run does.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
