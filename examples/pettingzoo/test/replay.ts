// Plays the actions that Python chose through `applyMove`, and prints what Python should have seen.
import { gameById } from "cardshed";
import { createEnvironment } from "cardshed/learn";

const { game: id, players, preset, seed, actions } = JSON.parse(process.argv[2]!);
const game = gameById(id);
const options = { players, rules: new Map(Object.entries(game.presets)).get(preset)! };
const env = createEnvironment(game, options);
const legal = new Uint16Array(env.actionCount);
const observation = new Float32Array(env.observationSize);

let state = game.deal({ ...options, seed });
const moves: object[] = [];
const turns = (actions as number[]).map((action) => {
  env.load(state);
  const seat = env.seat();
  const observations = Array.from({ length: players }, (_, viewer) => {
    env.observe(viewer, observation);
    return [...observation];
  });
  const turn = { seat, observations, legal: [...legal.slice(0, env.legalActions(legal)).sort()] };
  const view = game.viewFor(state, seat);
  const move = env.moveOf(view, action);
  const own = view.game === "palace" ? [...view.hand, ...view.players[seat]!.faceUp] : [];
  moves.push({ text: game.formatMove(move), own });
  state = game.applyMove(state, move);
  return turn;
});
console.log(JSON.stringify({ turns, moves, places: game.score(state).places }));
