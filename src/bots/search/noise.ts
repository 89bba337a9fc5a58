// Telling a real difference between two moves from the luck of the samples.

/** The mean of some numbers. */
export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The standard error of the mean of some rewards. One reward shows no spread, so its error is taken to be as large as itself. */
export function errorOf(rewards: readonly number[]): number {
  const mean = meanOf(rewards);
  if (rewards.length === 1) return Math.max(1, Math.abs(mean));
  if (rewards.every((reward) => reward === rewards[0])) return 0;
  return Math.sqrt(meanOf(rewards.map((reward) => (reward - mean) ** 2)) / (rewards.length - 1));
}

/** Whether one move did better than another, on the same samples, by more than so many standard errors. */
export function leadsBy(errors: number, rewards: readonly number[], others: readonly number[]): boolean {
  const leads = rewards.map((reward, sample) => reward - others[sample]!);
  // A few samples tend to understate their own spread. This is close to Student's correction.
  return meanOf(leads) > errors * (1 + 2 / leads.length) * errorOf(leads);
}
