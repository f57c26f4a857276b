#!/usr/bin/env node
import { launch } from '../node/launch';

const storeCode = launch('cli.main');
// Only code that has run is stored, and the other commands share most of a check's.
if (process.argv[2] === 'check') process.on('exit', (code) => code !== 2 && storeCode());
