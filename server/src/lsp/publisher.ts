import { join } from 'pathe';
import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Finding } from '../core/lint/lint';
import { packageRoot } from '../node/packageRoot';
import { CLIENT_COMMANDS } from '../protocol';
import type { Session } from './session';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
} as const;

export function toDiagnostic(session: Session, { rule, severity, message, file, span }: Finding): Diagnostic {
  const href = session.options.isOwnClient
    ? `command:${CLIENT_COMMANDS.explainRule}?${encodeURIComponent(JSON.stringify([rule]))}`
    : URI.file(join(packageRoot, 'docs/rules.md')).with({ fragment: rule }).toString();
  return {
    range: session.rangeOf(file, span),
    severity: SEVERITIES[severity],
    message,
    source: 'skillwright',
    code: rule,
    codeDescription: { href },
  };
}

/** Sends findings as diagnostics, and takes back those that are gone. */
export class Publisher {
  readonly #session: Session;
  readonly #marked = new Map<string, readonly string[]>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Replaces all that `owner`, a skill or a config file, has reported. Files in `answered` hear even if they are clean. */
  publish(owner: string, findings: readonly Finding[], answered: readonly string[] = []): void {
    const byPath = new Map(
      [...answered, ...(this.#marked.get(owner) ?? [])].map((path) => [path, [] as Diagnostic[]]),
    );
    for (const finding of findings) {
      const diagnostics = byPath.get(finding.file.path) ?? [];
      byPath.set(finding.file.path, diagnostics);
      diagnostics.push(toDiagnostic(this.#session, finding));
    }
    for (const [path, diagnostics] of byPath) {
      const version = this.#session.openDocument(path)?.version;
      void this.#session.connection.sendDiagnostics({ uri: this.#session.uriOf(path), version, diagnostics });
    }
    if (findings.length === 0) this.#marked.delete(owner);
    else this.#marked.set(owner, [...new Set(findings.map(({ file }) => file.path))]);
  }
}
