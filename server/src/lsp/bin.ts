import { launch } from '../node/launch';

const WARM_MS = 3000;

setTimeout(launch('server.main'), WARM_MS).unref();
