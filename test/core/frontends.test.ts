// @vitest-environment happy-dom
import { configureStore, createSlice } from "@reduxjs/toolkit";
import { applyMove } from "cardshed";
import { isDraft, setAutoFreeze } from "immer";
import { act, createElement, StrictMode, useReducer } from "react";
import { createRoot } from "react-dom/client";
import { describe, expect, test, vi } from "vitest";
import { computed, isReactive, reactive } from "vue";
import { GAMES, viaJson, walk } from "../support/games";

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

describe.each(GAMES)("$id", (game) => {
  const moments = [...walk(game, { deal: { players: 3, seed: "frontends" } }, 60)];
  const start = moments[0].before;

  test("applyMove is a reducer for React, in strict mode too", async () => {
    let dispatch = () => {};
    function Table() {
      const [state, send] = useReducer(applyMove, start);
      dispatch = send;
      return JSON.stringify(state);
    }
    const element = document.createElement("div");
    await act(() => createRoot(element).render(createElement(StrictMode, null, createElement(Table))));
    for (const { move, after } of moments) {
      await act(() => dispatch(move));
      expect(element.textContent).toBe(JSON.stringify(after));
    }
  });

  test("a Redux Toolkit slice can pass its draft, and keep the state and the events", () => {
    const slice = createSlice({
      name: "table",
      initialState: { game: start, events: [], view: null },
      reducers: {
        moved(table, { payload }) {
          expect(isDraft(table.game)).toBe(true);
          const { state, events } = game.step(table.game, payload);
          Object.assign(table, { view: game.viewFor(table.game, 0), game: state, events });
        },
      },
    });
    const store = configureStore({ reducer: slice.reducer });
    for (const { before, move, after, events } of moments) {
      store.dispatch(slice.actions.moved(move));
      expect(store.getState()).toEqual({ game: after, events, view: game.viewFor(before, 0) });
    }
  });

  test("Vue's proxies work, and stay reactive", () => {
    const table = reactive({ game: viaJson(start) });
    const moves = computed(() => game.legalMoves(table.game));
    for (const [i, { move, after }] of moments.entries()) {
      expect(isReactive(table.game)).toBe(i % 2 === 0);
      const next = game.applyMove(table.game, reactive(viaJson(move)));
      table.game = i % 2 === 0 ? next : viaJson(next);
      expect([next, moves.value]).toEqual([after, game.legalMoves(after)]);
    }
  });

  test("states are frozen even if the host has turned immer's freezing off", () => {
    setAutoFreeze(false);
    try {
      const { state, events } = game.step(game.parseState(viaJson(start)), moments[0].move);
      const parts = [
        state,
        state.stock,
        events[0],
        ...state.players,
        ...state.players.map(({ hand }) => hand),
      ];
      expect(parts.filter((part) => !Object.isFrozen(part))).toEqual([]);
    } finally {
      setAutoFreeze(true);
    }
  });
});

test.each([true, false])("loading the package leaves immer's freezing at %s", async (freezes) => {
  vi.resetModules();
  const immer = await import("immer");
  immer.setAutoFreeze(freezes);
  try {
    const { palace } = await import("cardshed");
    const state = palace.deal({ players: 2 });
    palace.applyMove(state, palace.legalMoves(state)[0]);
    expect(Object.isFrozen(immer.produce({ n: 0 }, (draft) => void draft.n++))).toBe(freezes);
  } finally {
    immer.setAutoFreeze(true);
  }
});
