// Custom requests and their types: all that the client knows of the server.
export * from './protocol/changes';
export * from './protocol/inspection';
export * from './protocol/installed';
export * from './protocol/messageTypes';
export * from './protocol/refactoring';
export * from './protocol/packing';
export * from './protocol/scaffolding';
