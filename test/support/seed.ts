import fc from 'fast-check';

// One commit must get one verdict. Another SEED looks for faults in other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
