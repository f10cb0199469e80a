/**
 * A long computation that yields every fraction of a millisecond, so that whoever runs it can let
 * other players' ticks through. Its result never depends on how it was sliced.
 */
export type Work<Value> = Generator<void, Value, void>;

export function finish<Value>(work: Work<Value>): Value {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

/** Lets due ticks and keys go first. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** A slice each turn of the event loop, for work that must go on even if its player leaves. */
export async function finishInSlices<Value>(work: Work<Value>): Promise<Value> {
  for (let slice = work.next(); ; slice = work.next()) {
    if (slice.done) return slice.value;
    await nextTurn();
  }
}
