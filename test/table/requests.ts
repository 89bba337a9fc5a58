// Helpers for tests that send requests to a table.
import { submit } from "cardshed/table";

const REQUESTS = ["resign", "undo", "nextDeal", "leave", "join"];

/** The answer to a request written as "0 play 7H" or "1 leave", which is sent at the table's own revision. */
export function answerTo(game, table, line) {
  const [first, ...words] = line.split(" ");
  const [seat, text] = [Number(first), words.join(" ")];
  const request = REQUESTS.includes(text) ? { type: text } : game.parseMove(text, seat);
  return submit(game, table, seat, request, { revision: table.revision });
}

/** The table after some requests, all of which must be accepted. */
export function afterRequests(game, table, ...lines) {
  return lines.reduce((now, line) => {
    const answer = answerTo(game, now, line);
    if (!answer.ok) throw new Error(`"${line}" was refused: ${answer.message}`);
    return answer.table;
  }, table);
}

/** One item of a list, picked by a seeded generator. */
export const pick = (list, random) => list[Math.floor(random() * list.length)];
