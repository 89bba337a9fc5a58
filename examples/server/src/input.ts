import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";

/** The most that a request's body may hold. */
export const MAX_BODY_BYTES = 16_384;

/** Ends a request with this error as its answer. */
export function refuseWith(status: ContentfulStatusCode, error: object): never {
  const headers = status === 401 ? { "WWW-Authenticate": "Bearer" } : undefined;
  throw new HTTPException(status, { res: Response.json(error, { headers }) });
}

/** Ends a request with an error. `path` names the field that is wrong, if one is. */
export function refuse(status: ContentfulStatusCode, code: string, message: string, path?: string): never {
  refuseWith(status, { ok: false, code, message, path });
}

/** An object with these fields and no others. */
function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected, received }) => {
    if (expected === "Object") return "must be an object";
    return received === "undefined" ? "is missing" : `is not one of ${Object.keys(entries).join(", ")}`;
  });
}

const Seat = v.pipe(v.number("must be a seat's number"), v.integer("must be a seat's number"));

/** The body that opens a table: a setup's text, or its fields with `emptySeats` beside them. `checkSetup` checks the setup. */
export const NewTable = v.lazy((body) =>
  typeof body === "string"
    ? v.pipe(
        v.string(),
        v.transform((setup) => ({ setup, emptySeats: undefined })),
      )
    : v.pipe(
        v.looseObject({ emptySeats: v.optional(v.array(Seat, "must be a list")) }, "must be an object"),
        v.transform(({ emptySeats, ...setup }) => ({ setup, emptySeats })),
      ),
);

/** The body that asks for an invitation. */
export const NewInvitation = fields({ seat: Seat });

/** The body that exchanges an invitation for a token. */
export const TakeSeat = fields({
  invitation: v.pipe(v.string("must be a string"), v.trim()),
  retryKey: v.pipe(v.string("must be a random UUID"), v.uuid("must be a random UUID")),
});

/** The body of a seat's request. `submit` checks both values. */
export const SeatRequest = fields({ revision: v.unknown(), request: v.unknown() });

/** The query of a snapshot. */
export const SnapshotQuery = v.object({
  since: v.optional(v.pipe(v.string(), v.digits("must be a whole number"), v.transform(Number))),
});

/** The input, if it fits the schema. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  const path = v.getDotPath(issues[0]) ?? undefined;
  return refuse(400, "invalid-request", `${path ?? "The body"} ${issues[0].message}`, path);
}

/** The request's body, parsed. */
export function jsonOf(c: Context): Promise<unknown> {
  return c.req
    .json()
    .catch((error: Error) => refuse(400, "invalid-json", `The body is not JSON: ${error.message}`));
}
