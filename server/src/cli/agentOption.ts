import { AGENT_IDS, type AgentId } from '../core/agents/types';
import { oneOf } from './command';

/** `--agent` may be given several times, each with a list. */
export function agentsFrom(lists: readonly string[] | undefined): AgentId[] | undefined {
  return lists?.flatMap((list) => list.split(',')).map((id) => oneOf('--agent', id.trim(), AGENT_IDS));
}
