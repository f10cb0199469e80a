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
