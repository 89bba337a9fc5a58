/** A mistake of the user's, to be shown without a stack trace. */
export class UsageError extends Error {}

/** Throws a {@link UsageError}. */
export function refuse(message: string): never {
  throw new UsageError(message);
}
