export * from './message'
export * from './translate'
