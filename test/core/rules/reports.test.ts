import { describe, expect, test } from 'vitest';
import reports from '../../cases/reports.json';
import { project } from '../../support/project';

function findingsOf({ files, agent, executable = [] }) {
  const skills = project(files, { agents: agent && [agent] });
  for (const path of executable) skills.fs.executable.add(`/project/${path}`);
  return skills.findings().map(({ severity, file, span }) => ({
    line: file.lines.lineAt(span.start) + 1,
    isProblem: severity !== 'info',
  }));
}

const expecting = (outcome) => reports.filter((report) => report.expect === outcome);

describe('skills modelled on public bug reports', () => {
  test.each(expecting('problem'))('$case is one problem', (report) => {
    expect(findingsOf(report)).toEqual([{ line: report.line, isProblem: true }]);
  });
  test.each(expecting('advice'))('$case is one finding', (report) => {
    expect(findingsOf(report).map(({ line }) => line)).toEqual([report.line]);
  });
  test.each(expecting('quiet'))('$case is quiet', (report) => {
    expect(findingsOf(report)).toEqual([]);
  });
});
