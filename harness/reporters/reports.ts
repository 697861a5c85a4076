import type { Evidence } from '../evidence/schema.ts';
import type { Exhibits } from './exhibit.ts';
import { renderHtml } from './html/page.ts';
import { renderJunit } from './junit.ts';
import { renderMarkdown } from './markdown.ts';

/** Each uses no clock and no locale, since `verify` renders it again and expects the same bytes. */
const renderers: Record<string, (evidence: Evidence, exhibits: Exhibits) => string> = {
  'report.html': renderHtml,
  'junit.xml': renderJunit,
  'summary.md': renderMarkdown,
};

export const reportFiles = Object.keys(renderers);

export function renderReports(evidence: Evidence, exhibits: Exhibits): Record<string, string> {
  return Object.fromEntries(Object.entries(renderers).map(([name, render]) => [name, render(evidence, exhibits)]));
}
