/** As much of a socket.io socket as the guard needs. */
export interface Socket {
  use(filter: (packet: readonly unknown[], pass: () => void) => void): void;
}

interface Action {
  readonly type?: unknown;
  readonly payload?: { readonly playerID?: unknown };
}

/**
 * Drops every update but a move in the sender's own name. boardgame.io 0.50.2 checks the credentials of the
 * packet's `playerID`, yet hands the move another from inside the action. It also runs any other action
 * that a client sends, such as `endGame`.
 */
export function guard(socket: Socket): void {
  socket.use(([event, sent, _stateID, _matchID, playerID], pass) => {
    const action = sent as Action | null | undefined;
    const ownMove = action?.type === "MAKE_MOVE" && action.payload?.playerID === playerID;
    if (event !== "update" || ownMove) pass();
  });
}
