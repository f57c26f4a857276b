import { packageExtension } from './editor/vsix';

void packageExtension();
