export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

/** An error answer of GitHub's. `violation` marks a request that no correct client sends. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: { errors?: unknown[]; violation?: string } = {},
  ) {
    super(message);
  }

  get reply(): Reply {
    const { status, message, details } = this;
    const documentation_url = 'https://docs.github.com/rest';
    return {
      status,
      body: { message, errors: details.errors, documentation_url, status: String(status) },
    };
  }
}

export const ok = (body: unknown): Reply => ({ status: 200, body });
export const created = (body: unknown): Reply => ({ status: 201, body });
export const forbidden = () => new Refusal(403, 'Resource not accessible by integration');

export function invalid(resource: string, field: string, message: string): Refusal {
  return new Refusal(422, 'Validation Failed', {
    errors: [{ resource, code: 'custom', field, message }],
    violation: message,
  });
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, 'Not Found');
  return value;
}

/** Characters as GitHub counts them: code points. */
export const characters = (text: string) => Array.from(text).length;

/** The page of `items` that `url` asks for, with its Link header. */
export function paged<T>(url: URL, items: T[], wrap = (page: T[]): unknown => page): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page')) || 30, 100);
  const page = Number(url.searchParams.get('page')) || 1;
  const last = Math.ceil(items.length / size);
  const link = Object.entries({
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < last && { next: page + 1, last }),
  })
    .map(([relation, number]) => {
      const target = new URL(url);
      target.searchParams.set('page', String(number));
      return `<${target.href}>; rel="${relation}"`;
    })
    .join(', ');
  return {
    ...ok(wrap(items.slice((page - 1) * size, page * size))),
    headers: link ? { link } : {},
  };
}
