// Custom requests and their types: all that the client knows of the server.
export * from './changes';
export * from './inspection';
export * from './installed';
export * from './messageTypes';
export * from './refactoring';
export * from './packing';
export * from './scaffolding';
export { groupBy } from '../core/text/groupBy';
// Both sides word numbers and failures alike.
export { figure, messageOf, shorten } from '../core/text/wording';
