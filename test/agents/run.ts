import { spawn } from 'node:child_process';
import { installAgents } from './install';
import { readOptions } from './options';

// Installs the agents, which needs the network, then measures where there is none.
readOptions();
if (process.platform !== 'linux')
  throw new Error('The agents are run in a network namespace, which needs Linux.');
installAgents();

// Only root may make a network namespace, and others are root in a user namespace of their own.
const namespaces = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
const withLoopback = ['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'];
const measure = [process.execPath, ...process.execArgv, 'test/agents/measure.ts', ...process.argv.slice(2)];
const child = spawn('unshare', [...namespaces, ...withLoopback, ...measure], { stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (status) => (process.exitCode = status ?? 1));
