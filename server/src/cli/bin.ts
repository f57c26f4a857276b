#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { launch } from '../node/launch';

// A run ends before inlining repays its compile time. Set before the launch, as stored code is tied to V8's flags.
setFlagsFromString('--no-turbo-inlining');
const storeCode = launch('cli.main');
// Only code that has run is stored, and the other commands share most of a check's.
if (process.argv[2] === 'check') process.on('exit', (code) => code !== 2 && storeCode());
