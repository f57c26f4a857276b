// Custom requests and their types: all that the client knows of the server.
export * from './changes';
export * from './inspection';
export * from './installed';
export * from './messageTypes';
export * from './refactoring';
export * from './packing';
export * from './scaffolding';
