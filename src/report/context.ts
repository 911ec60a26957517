/** Where a report is shown. */
export interface ReportContext {
  /** Such as https://github.com/owner/name. Links to code start with it. */
  repositoryUrl: string;
  runUrl: string | null;
  mode: 'gating' | 'advisory';
}
