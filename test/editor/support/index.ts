export * from './editor';
export * from './files';
export * from './until';
