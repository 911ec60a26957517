export interface Slice {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

const MAX_PAGE = 100;

/** The resolver of a paginated field. Like GitHub's, it needs `first` or `last` to list anything. */
export function connection<T>(list: () => T[], toNode: (item: T) => object) {
  return ({ first, last, after, before }: Slice) => {
    const items = list();
    let start = after ? Number(atob(after)) + 1 : 0;
    let end = before ? Number(atob(before)) : items.length;
    if (first) end = Math.min(end, start + first);
    if (last) start = Math.max(start, end - last);
    const size = first ?? last ?? undefined;
    if (size !== undefined && size > MAX_PAGE)
      throw new Error(
        `Requesting ${size} records on the connection exceeds the limit of ${MAX_PAGE} records.`,
      );
    const nodes = () => {
      if (size === undefined)
        throw new Error(
          'You must provide a `first` or `last` value to properly paginate the connection.',
        );
      return items.slice(start, end).map(toNode);
    };
    const cursor = (index: number) => (start < end ? btoa(String(index)) : null);
    return {
      totalCount: items.length,
      nodes,
      edges: () => nodes().map((node, index) => ({ node, cursor: cursor(start + index) })),
      pageInfo: {
        hasNextPage: end < items.length,
        hasPreviousPage: start > 0,
        startCursor: cursor(start),
        endCursor: cursor(end - 1),
      },
    };
  };
}
