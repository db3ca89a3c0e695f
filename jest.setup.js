import fc from 'fast-check';

// A fixed seed keeps property tests repeatable, and so cacheable.
fc.configureGlobal({ seed: 108 });
