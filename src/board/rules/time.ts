export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export const timeOf = (milliseconds: number): string => new Date(milliseconds).toISOString();
