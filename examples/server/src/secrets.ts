// Invitations and tokens. Only their hashes are stored, so a copy of the database lets nobody move.
import { createHash, createHmac, randomBytes } from "node:crypto";

/** What is stored for a seat that has neither a token nor an invitation. */
export const NO_HASH = "";

/** What is stored for a seat while it belongs to this token. */
export function tokenHash(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** What is stored for a seat until this invitation is used. The prefix keeps it from working as a token. */
export function invitationHash(invitation: string): string {
  return `invitation:${tokenHash(invitation)}`;
}

/** A random invitation. */
export function newInvitation(): string {
  return randomBytes(24).toString("base64url");
}

/**
 * The token that an invitation is exchanged for. A client that lost the answer gets the same token by sending the
 * same `retryKey`. Whoever passed the invitation on does not know that key, and so cannot work the token out.
 */
export function tokenFor(invitation: string, retryKey: string): string {
  return createHmac("sha256", invitation).update(retryKey).digest("base64url");
}
