// Bundled to measure what ./match adds.
export * from '../dist/index.js';
export * from '../dist/match.js';
