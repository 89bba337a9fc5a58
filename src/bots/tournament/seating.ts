function isCoprime(one: number, other: number): boolean {
  return other === 0 ? one === 1 : isCoprime(other, one % other);
}

/**
 * The order of the bots round the table for a deal. The first bot stays first, since the seats are rotated
 * afterwards, and deal 0 has the order of the list. Each order comes once in every (bots - 1)! deals.
 */
export function orderFor(deal: number, bots: number): number[] {
  const waiting = Array.from({ length: bots - 1 }, (_, i) => i + 1);
  const orders = waiting.reduce((product, count) => product * count);
  // Stepping through the orders by the golden ratio mixes neighbours even in a run too short to have them all.
  let step = Math.round(orders * 0.618);
  while (!isCoprime(step, orders)) step++;
  let index = ((deal % orders) * step) % orders;
  const order = [0];
  while (waiting.length > 0) {
    const choices = waiting.length;
    order.push(...waiting.splice(index % choices, 1));
    index = Math.floor(index / choices);
  }
  return order;
}
