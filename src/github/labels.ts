import type { GitHub } from './client.js';

export async function addLabel(github: GitHub, number: number, label: string): Promise<void> {
  await github.send({ to: `add the label "${label}"`, needs: 'pull-requests: write' }, ({ rest }) =>
    rest.issues.addLabels({ ...github.repository, issue_number: number, labels: [label] }),
  );
}
