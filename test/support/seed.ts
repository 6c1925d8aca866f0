import fc from 'fast-check';

// A fixed seed keeps CI repeatable; set SEED to explore.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
