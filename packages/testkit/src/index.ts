export * from './cosmo';
export * from './duel';
export * from './tennis';
